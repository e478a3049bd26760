// A board that is being tapped in. Drafts are immutable, so undo is a list of them.

/**
 * @typedef {object} Draft
 * @property {number} columns
 * @property {string} tileSet "numbers", "left-out" (1 to the number of cells, but for one) or "letters"
 * @property {string[]} faces for each cell: what its tile bears, GAP, ANY, or "" until it is entered
 * @property {number} cursor the cell that the next key fills
 * @property {string[]} [start] when the draft is a goal, the faces of its board, which are the tiles to place
 */

export const GAP = "0";
export const ANY = "?";

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/**
 * @param {{ columns: number, rows: number }} size
 * @param {string} tileSet
 * @param {string[]} [start]
 * @returns {Draft}
 */
export function emptyDraft({ columns, rows }, tileSet, start) {
  return { columns, tileSet, start, faces: Array(columns * rows).fill(""), cursor: 0 };
}

/** @param {Draft} draft */
export const sizeOf = ({ columns, faces }) => ({ columns, rows: faces.length / columns });

/** @param {Draft} draft */
export const isWhole = ({ faces }) => !faces.includes("");

/** @param {Draft} draft */
export const isEmpty = ({ faces }) => faces.every((face) => face === "");

/**
 * The keypad's keys, in order.
 * @param {Draft} draft
 */
export function keysOf({ tileSet, faces, start }) {
  if (start) {
    const tiles = [...new Set(start)].filter((face) => face !== GAP);
    return [...tiles.sort((first, second) => first.localeCompare(second, "en", { numeric: true })), GAP, ANY];
  }
  if (tileSet === "letters") return [...LETTERS, GAP];
  const highest = tileSet === "left-out" ? faces.length : faces.length - 1;
  return [...Array.from({ length: highest }, (_, index) => String(index + 1)), GAP];
}

/**
 * Whether a key may still be pressed.
 * @param {Draft} draft
 * @param {string} key
 */
export function isFree({ tileSet, faces, start }, key) {
  /** @param {readonly string[]} among */
  const count = (among) => among.filter((face) => face === key).length;
  if (key === ANY) return true;
  if (start) return count(faces) < count(start);
  // The last empty cell is kept for the gap, if there is none yet.
  if (key !== GAP && !faces.includes(GAP) && faces.filter((face) => face === "").length === 1) return false;
  return (tileSet === "letters" && key !== GAP) || count(faces) === 0;
}

/**
 * Fills the cursor's cell and moves on to the next empty one. A last cell that only one key could fill is filled too.
 * @param {Draft} draft
 * @param {string} key
 * @returns {Draft}
 */
export function entered(draft, key) {
  const faces = draft.faces.map((face, cell) => (cell === draft.cursor ? key : face));
  const ahead = faces.indexOf("", draft.cursor);
  const next = { ...draft, faces, cursor: ahead >= 0 ? ahead : faces.indexOf("") };
  if (next.cursor < 0 || next.cursor !== faces.lastIndexOf("") || next.cursor !== faces.indexOf("")) return next;
  const free = keysOf(next).filter((other) => other !== ANY && isFree(next, other));
  return free.length === 1 ? entered(next, free[0]) : next;
}

/**
 * Puts the cursor on a cell, whose tile goes back to the keypad.
 * @param {Draft} draft
 * @param {number} cursor
 * @returns {Draft}
 */
export function reopened(draft, cursor) {
  return { ...draft, cursor, faces: draft.faces.map((face, cell) => (cell === cursor ? "" : face)) };
}

/**
 * Faces as a link writes them, such as `1.2.3-4.5.6-7.0.8`.
 * @param {readonly string[]} faces
 * @param {number} columns
 */
export function written(faces, columns) {
  return faces.map((face, cell) => (cell === 0 ? "" : cell % columns === 0 ? "-" : ".") + face).join("");
}
