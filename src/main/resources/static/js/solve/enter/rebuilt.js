// The screen on which someone confirms, or mends, the picture that was fitted together from the photo's pieces.

import { t } from "../../core/messages.js";
import { parse, same, swap } from "../../core/rules.js";
import { BoardView } from "../../ui/board.js";
import { find } from "../../ui/page.js";
import { straightened } from "../../ui/pieces.js";
import { chooseSwaps } from "../../ui/swap.js";
import { isWhole } from "../draft/grid.js";
import { imageNamed } from "../draft/images.js";
import { current } from "../draft/store.js";
import { rebuiltPuzzle } from "../scanning.js";
import { amendPhoto, useReading } from "./photo.js";
import { goToCheck } from "./screens.js";

/** @typedef {import("../../core/rules.js").Board} Board */

const holder = find("#rebuilt-board", HTMLElement);
const choices = find("#gap-choices", HTMLElement);
const shown = () => BoardView.of(holder);

/** The scan, with its board cut out of the photo. */
async function scrambledPicture() {
  const { photo } = current();
  const found = photo?.scans[0];
  const image = await imageNamed(photo?.image);
  if (found?.kind !== "jigsaw" || !image) return undefined;
  return { found, scrambled: straightened(image, found.corners, parse(found.board)) };
}

/**
 * The board is painted as if the photo were its finished picture, so each tile shows its own piece wherever it goes.
 * @returns {Promise<boolean>} whether the draft has a rebuilt picture to show
 */
export async function showRebuilt() {
  const picture = await scrambledPicture();
  if (!picture) return false;
  const fitted = parse(picture.found.goal);
  const tiles = current().photo?.mended ?? fitted.tiles;
  const view = BoardView.create({ ...fitted, tiles }, parse(picture.found.board), "playable plain centred"); // NON-NLS
  const url = picture.scrambled.toDataURL("image/jpeg", 0.9);
  view.paint(url, { numbers: false });
  chooseSwaps(view, (first, second) => mend(swap(view.board, first, second)), { gap: true });
  holder.replaceChildren(view.element);
  choices.replaceChildren(...(picture.found.gapChoices ?? []).map((choice) => choiceButton(choice, view.goal, url)));
  choices.hidden = choices.childElementCount === 0;
  find("#rebuilt-help", HTMLElement).textContent = choices.hidden
    ? t("solve.photo.rebuilt-help")
    : t("solve.photo.gap-home-help");
  markChoice();
  return true;
}

/**
 * A small picture of one way to finish the puzzle.
 * @param {{ home: number, board: string, goal: string }} choice it numbers the pieces in its own way
 * @param {Board} lying the pieces as they lie in the photo
 * @param {string} url of the photo's board
 */
function choiceButton({ home, board, goal }, lying, url) {
  const own = parse(board).tiles;
  const finished = { ...lying, tiles: parse(goal).tiles.map((tile) => lying.tiles[own.indexOf(tile)]) };
  const view = BoardView.create(finished, lying, "plain");
  view.paint(url, { numbers: false });
  const button = Object.assign(document.createElement("button"), { type: "button", className: "button" });
  const [row, column] = [Math.floor(home / lying.columns) + 1, (home % lying.columns) + 1];
  button.setAttribute("aria-label", t("reader.gap", row, column));
  button.append(view.element);
  button.addEventListener("click", () => mend(finished));
  return button;
}

function markChoice() {
  for (const button of choices.children) {
    button.setAttribute("aria-pressed", `${same(BoardView.of(button).board, shown().board)}`);
  }
}

/** @param {Board} board */
function mend(board) {
  amendPhoto({ mended: [...board.tiles], read: undefined });
  shown().show(board);
  markChoice();
}

/**
 * The edges of a picture often fit each other, so it can come out right but rolled round.
 * @param {Board} board
 * @param {boolean} down whether to roll it a row down, and not a column to the right
 */
function rolled(board, down) {
  const { columns, tiles } = board;
  /** @param {number} cell */
  const source = (cell) => (down ? cell - columns : cell % columns === 0 ? cell + columns - 1 : cell - 1);
  return { ...board, tiles: tiles.map((_, cell) => tiles[(source(cell) + tiles.length) % tiles.length]) };
}

for (const button of document.querySelectorAll("[data-shift]")) {
  button.addEventListener("click", () => mend(rolled(shown().board, button.matches('[data-shift="down"]'))));
}
find("#confirm-picture", HTMLElement).addEventListener("click", async () => {
  const draft = current();
  // The same picture as before leaves the board as it has been corrected since.
  if (draft.photo?.read && isWhole(draft.board)) return goToCheck(draft);
  const picture = await scrambledPicture();
  if (picture) useReading(await rebuiltPuzzle(picture.found, picture.scrambled, shown().board), picture.scrambled);
});
