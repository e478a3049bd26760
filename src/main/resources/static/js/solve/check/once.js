// A form that starts a search is sent once however often it is tapped, and says that it is at work.

/** @param {HTMLFormElement} form its button's `data-busy` holds the words to show meanwhile */
export function goOnce(form) {
  const button = /** @type {HTMLButtonElement} */ (form.querySelector("[data-busy]"));
  const { textContent } = button;
  const release = () => Object.assign(button, { textContent, ariaDisabled: null });
  form.addEventListener("submit", (event) => {
    if (button.ariaDisabled) return event.preventDefault();
    Object.assign(button, { textContent: button.dataset.busy, ariaDisabled: "true" });
    // The person may stop the page from loading, which no event reports.
    setTimeout(release, 8000);
  });
  addEventListener("pageshow", release);
}
