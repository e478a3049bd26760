// JSON in localStorage, which may be blocked, full or damaged. A value that cannot be stored lasts as long as the page.

/**
 * @param {string} key
 * @returns {any} null when there is nothing readable
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Stores only the fields given, so that it does not undo what another tab has set.
 * @param {string} key
 * @param {object} fields
 */
export function remember(key, fields) {
  try {
    localStorage.setItem(key, JSON.stringify({ ...recall(key), ...fields }));
  } catch {
    // See the note at the top.
  }
}
