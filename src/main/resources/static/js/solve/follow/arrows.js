// Draws the next steps on a board as numbered arrows. One unit of the drawing is one cell.
import { find } from "../../site/page.js";
import { shape } from "../../site/svg.js";

/** An arrow runs this far to one side of its tiles' middles, clear of their numbers and of an arrow going back. */
const ASIDE = 0.3;
/** It starts this far past its first cell's middle and ends this far short of its last's, so no two numbers meet. */
const TAIL = 0.38;
const TIP = 0.12;

/** @param {import("../../site/board.js").BoardView} view */
export function createArrows(view) {
  const { columns, rows } = view.board;
  const layer = shape("svg", { class: "step-arrows", viewBox: `0 0 ${columns} ${rows}`, "aria-hidden": "true" });
  find(".board-cells", HTMLElement, view.element).append(layer);
  // On a large board the cells are too small to size an arrow by.
  const scale = Math.max(1, Math.max(columns, rows) / 5.5);

  /**
   * @param {number} from a cell
   * @param {number} to another in its row or column
   * @param {number} number
   */
  function arrow(from, to, number) {
    const [x, y] = [(from % columns) + 0.5, Math.floor(from / columns) + 0.5];
    const [across, down] = [(to % columns) + 0.5 - x, Math.floor(to / columns) + 0.5 - y];
    const degrees = (Math.atan2(down, across) * 180) / Math.PI;
    const [tail, tip] = [TAIL / scale ** 2, Math.abs(across + down) - TIP / scale];
    const head = 0.13 * Math.min(scale, 2);
    const d = `M${tail} 0H${tip}M${tip - head} ${-head}L${tip} 0L${tip - head} ${head}`;
    const group = shape("g", {
      "data-step": number,
      transform: `translate(${x} ${y}) rotate(${degrees}) translate(0 ${ASIDE})`,
    });
    const disc = shape("g", { transform: `translate(${tail} 0) rotate(${-degrees}) scale(${Math.min(scale, 2.4)})` });
    disc.append(shape("circle", { r: 0.14 }), shape("text", { transform: "scale(0.01)", y: 7 }, String(number)));
    const width = 0.07 * Math.min(scale, 2);
    group.append(
      shape("path", { class: "edge", d, "stroke-width": width * 1.7 }),
      shape("path", { d, "stroke-width": width }),
      disc,
    );
    return group;
  }

  /**
   * @param {readonly import("./steps.js").Step[]} steps
   * @param {boolean} ofGap whether arrows show the way the gap goes
   */
  return (steps, ofGap) => {
    const arrows = steps.map(({ moves }, index) => {
      const [pushed, gap] = [moves[moves.length - 1].from, moves[0].to];
      return ofGap ? arrow(gap, pushed, index + 1) : arrow(pushed, gap, index + 1);
    });
    // The nearest step is drawn last, on top.
    layer.replaceChildren(...arrows.reverse());
  };
}
