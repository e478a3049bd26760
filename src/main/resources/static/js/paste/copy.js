// Writes the page's board and route in the common forms. The server's readers take each of them back.
import { copyText, find } from "../site/page.js";
import { ARROWS, DIRECTION_WORDS, format, GAP, gapLast, OPPOSITE, parse, same } from "../site/rules.js";
import { walk } from "../solve/walk.js";

/** @typedef {import("../site/rules.js").Board} Board */
/** @typedef {{ board: Board, goal: Board, moves: string, links: URL }} Subject */
/** @typedef {Record<string, (subject: Subject) => string>} Forms */

/** @param {Board} board */
const rowsOf = ({ columns, rows, tiles }) =>
  Array.from({ length: rows }, (_, row) => tiles.slice(row * columns, (row + 1) * columns));

/** @param {Board} board */
const inLink = (board) => format(board).replaceAll(" ", ".").replaceAll("/", "-");

/** @param {Board} board */
function grid(board) {
  const width = String(board.tiles.length - 1).length;
  const lines = rowsOf(board).map((row) =>
    row.map((tile) => String(tile === GAP ? "_" : tile).padStart(width)).join(" "),
  );
  return lines.join("\n");
}

/**
 * @param {string} moves
 * @param {Readonly<Record<string, string>>} names
 */
const named = (moves, names) => [...moves].map((direction) => names[direction]);

/** @type {Record<string, Forms>} */
const FORMS = {
  board: {
    "On one line": ({ board }) => format(board),
    "As a grid": ({ board }) => grid(board),
    "As a list": ({ board: { columns, rows, tiles } }) =>
      (columns === rows ? "" : `${columns}x${rows}:`) + tiles.join(","),
    "As nested lists": ({ board }) => JSON.stringify(rowsOf(board)).replaceAll(",", ", "),
    "For a spreadsheet": ({ board }) => format(board).replaceAll(" ", "\t").replaceAll("/", "\n"),
    "As JSON, with the goal": ({ board, goal }) => JSON.stringify({ board: format(board), goal: format(goal) }),
    "As a link": ({ board, goal, links }) =>
      links + inLink(board) + (same(goal, gapLast(goal.columns, goal.rows)) ? "" : `?goal=${inLink(goal)}`),
  },
  route: {
    "Tile numbers": ({ board, goal, moves }) =>
      walk(board, goal, moves)
        .steps.map((step) => step.tile)
        .join(" "),
    "The way each tile goes": ({ moves }) => moves,
    "The same, with counts": ({ moves }) => moves.replace(/(.)\1+/g, (run) => `${run[0]}${run.length}`),
    "The way the gap goes": ({ moves }) => named(moves, OPPOSITE).join(""),
    Arrows: ({ moves }) => named(moves, ARROWS).join(""),
    Words: ({ moves }) => named(moves, DIRECTION_WORDS).join(", "),
    "Numbered steps": ({ board, goal, moves }) =>
      walk(board, goal, moves)
        .steps.map(({ tile, direction }, at) => `${at + 1}. ${tile} ${DIRECTION_WORDS[direction]}`)
        .join("\n"),
  },
};

/** @param {HTMLElement} panel */
export function offerCopies(panel) {
  const links = new URL(panel.dataset.link ?? "", location.href);
  const held = (/** @type {string} */ name) => find(`#puzzle-${name}`, HTMLInputElement).value;
  for (const [what, forms] of Object.entries(FORMS)) {
    const part = find(`[data-copy="${what}"]`, HTMLElement, panel);
    const select = find("select", HTMLSelectElement, part);
    const box = find("textarea", HTMLTextAreaElement, part);
    const button = find("button", HTMLButtonElement, part);
    const write = () => {
      const subject = { board: parse(held("board")), goal: parse(held("goal")), moves: held("moves"), links };
      part.hidden = what === "route" && !subject.moves;
      box.value = forms[select.value]?.(subject) ?? "";
    };
    select.append(...Object.keys(forms).map((name) => new Option(name)));
    select.addEventListener("change", write);
    button.addEventListener("click", () => copyText(box.value, button));
    document.addEventListener("puzzle:change", write);
    write();
  }
}
