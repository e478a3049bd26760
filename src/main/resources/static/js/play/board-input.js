// Listens to the board. This loads ahead of the page's other scripts, which take a while on a slow first visit. Until
// they are ready it moves the tiles itself, and then hands them those moves with their time stamps.
import { BoardView } from "../site/board.js";
import { listen } from "../site/input.js";
import { find } from "../site/page.js";
import { move, solved } from "../site/rules.js";

/** @typedef {(moves: string, at: number) => void} SlideHandler */

const page = find("main", HTMLElement);
export const view = BoardView.of(find("#game", HTMLElement));
/** @type {import("../site/input.js").InputOptions} */
export const inputOptions = { pageKeys: true };

const served = view.board;
/** @type {Parameters<SlideHandler>[]} */
const early = [];

/** @type {SlideHandler} */
let handler = (moves, at) => {
  if (page.matches(".paused, [data-offline]") || solved(view.board, view.goal)) return;
  early.push([moves, at]);
  view.show(move(view.board, moves));
};

listen(view, (moves, at) => handler(moves, at), inputOptions);

/**
 * @param {SlideHandler} next gets all input from now on
 * @returns {{ from: import("../site/rules.js").Board, slides: Parameters<SlideHandler>[] }} what was played till now
 */
export function takeOverInput(next) {
  handler = next;
  return { from: served, slides: early };
}
