// The last photo and what was read from it. It stays in this tab, so that the second step can show it by the board.

/**
 * An answer of POST /api/v1/scans.
 * @typedef {object} Scan
 * @property {string} board
 * @property {string} goal
 * @property {string[]} [labels]
 * @property {number[]} doubtful
 * @property {"numbers" | "picture" | "jigsaw"} kind
 * @property {{ x: number, y: number }[]} corners
 * @property {{ x: number, y: number }[]} [pictureCorners]
 * @property {Scan[]} others
 */

/**
 * @typedef {object} PhotoRecord
 * @property {string} photo a data URL
 * @property {Scan[]} scans each board found in it, the one in use first
 * @property {string} [id] the fragment of the one address at which the second step shows it
 * @property {string} [straightened] a data URL of the board alone
 * @property {string[]} [faces] what was read on each cell; "0" is the gap
 */

const KEY = "slidewise.solve.photo";

/** @returns {PhotoRecord | null} */
export function lastPhoto() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}

/** @param {PhotoRecord} record */
export function keepPhoto(record) {
  try {
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, JSON.stringify(record));
  } catch {
    // Storage is blocked or full: the board is checked without its photo.
  }
}
