// Draws the step that is asked for, in large, and lists the next ones for a screen reader.
import { t } from "../../core/messages.js";
import { label } from "../../core/rules.js";
import { find } from "../../ui/page.js";
import { showPiece } from "../../ui/pieces.js";
import { page, progress, view } from "./progress.js";
import { describe, MOST_NAMED, tilesOf } from "./steps.js";

/** @typedef {import("./steps.js").Step} Step */
/** @typedef {{ sign: (Node | string)[], way: string, words: string, brief: string }} Instruction */

const numbered = new Set(view.goal.tiles.map((tile) => label(view.goal, tile))).size === view.goal.tiles.length;

/** @param {number} tile */
const faceOf = (tile) => (view.element.matches(".unnumbered") ? "" : label(view.goal, tile));

/**
 * @param {string} sign
 * @param {string} words
 * @returns {Instruction}
 */
const notice = (sign, words, brief = words) => ({ sign: [sign], way: "", words, brief });

/**
 * @param {Step | undefined} step
 * @param {string} wording
 * @param {string | null} picture its address
 * @returns {Instruction}
 */
function instruction(step, wording, picture) {
  const { made, end, detour } = progress();
  if (detour)
    return detour.failed
      ? notice(t("solve.step.sign.retry"), t("solve.step.no-way"))
      : notice(t("solve.step.sign.wait"), t("solve.step.finding"));
  if (made === end) return notice(t("solve.step.sign.solved"), t("solve.step.well-done"), t("solve.step.sign.solved"));
  if (!step) return notice(t("solve.step.sign.last-tile"), t("solve.step.parked"));
  /** @param {number} tile */
  function miniature(tile) {
    const element = Object.assign(document.createElement("span"), {
      className: "step-tile",
      textContent: faceOf(tile),
    });
    if (picture) showPiece(element, picture, view.goal, view.goal.tiles.indexOf(tile));
    return element;
  }
  const described = describe(step, wording, faceOf, numbered);
  const count = step.moves.length;
  const direction = t("solve.direction", described.way) + (count === 1 ? "" : ` ×${count}`);
  const named = wording === "number" && count <= MOST_NAMED;
  return { ...described, sign: named ? tilesOf(step).map(miniature) : [direction] };
}

/**
 * @param {readonly Step[]} steps all of the route's
 * @param {readonly Step[]} inView the one to make, and a few after it
 * @param {string} wording
 * @param {string | null} picture its address
 * @returns {Instruction}
 */
export function showStep(steps, inView, wording, picture) {
  const { route, made, end, detour } = progress();
  const shown = instruction(inView[0], wording, picture);
  const number = steps.filter(({ start }) => start < made).length + 1;
  const count =
    made === end ? t("solve.step.last") : t("solve.step.number", number, steps.length + end - route.steps.length);
  find("#step-count", HTMLElement).textContent = detour && !detour.failed ? t("solve.step.changing") : count;
  find("#step-sign", HTMLElement).dataset.way = shown.way;
  find("#step-sign span", HTMLElement).replaceChildren(...shown.sign);
  find("#step-words", HTMLElement).textContent = shown.words;
  find("#step", HTMLElement, page).style.setProperty("--done", String(end === 0 ? 1 : made / end));
  const coming = inView.slice(1).map((step) => describe(step, wording, faceOf, numbered).words);
  find("#coming", HTMLElement).replaceChildren(
    ...coming.map((textContent) => Object.assign(document.createElement("li"), { textContent })),
  );
  return shown;
}
