// Turns a route into steps for a person's hands, and puts each into words.
import { ARROWS, DIRECTION_WORDS, OPPOSITE } from "../site/rules.js";

/**
 * @typedef {object} Step
 * @property {number} start how many moves come before it
 * @property {string} direction the way its tiles go
 * @property {number[]} tiles the nearest to the gap first, so the last is the one to push
 */

/**
 * @param {readonly { tile: number, direction: string }[]} moves
 * @param {boolean} merged whether moves in one direction make one step
 * @returns {Step[]}
 */
export function stepsOf(moves, merged) {
  /** @type {Step[]} */
  const steps = [];
  for (const [start, { tile, direction }] of moves.entries()) {
    const last = steps.at(-1);
    if (merged && last?.direction === direction) last.tiles.push(tile);
    else steps.push({ start, direction, tiles: [tile] });
  }
  return steps;
}

/**
 * @param {Step} step
 * @param {string} wording "number", "tile" or "gap"
 * @returns {{ sign: string, way: string, brief: string, words: string }} for the large step and its arrow, for the
 *   row of next ones, and in full
 */
export function describe({ direction, tiles }, wording) {
  const way = wording === "gap" ? (OPPOSITE[direction] ?? direction) : direction;
  const [arrow, word = ""] = [ARROWS[way], DIRECTION_WORDS[way]];
  const count = tiles.length;
  if (wording === "number") {
    const pushed = tiles.at(-1);
    const others = count === 2 ? `, with ${tiles[0]}` : `, with the ${count - 1} before it`;
    const words = count === 1 ? `Slide ${pushed} ${word}` : `Push ${pushed} ${word}${others}`;
    return { sign: String(pushed), way, brief: `${pushed} ${arrow}`, words };
  }
  const times = count === 1 ? "" : ` ×${count}`;
  const words =
    wording === "gap"
      ? `Move the gap ${word}${count === 1 ? "" : ` ${count} squares`}`
      : `Slide ${count === 1 ? "one tile" : `${count} tiles`} ${word}`;
  return { sign: `${word}${times}`, way, brief: `${arrow}${times}`, words };
}
