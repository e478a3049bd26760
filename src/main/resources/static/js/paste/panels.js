// Brings to life whichever panels of paste/panels.html a page includes.
import { reasonFor } from "../site/page.js";
import { offerCopies } from "./copy.js";
import { readAsTyped } from "./paste.js";

for (const panel of document.querySelectorAll("#paste, #check-solution")) {
  const form = panel.querySelector("form");
  const answer = panel.querySelector(".panel-answer");
  if (form && answer) keepUp(form, answer);
}

const paste = document.querySelector("#paste");
if (paste) readAsTyped(paste);

const copyOut = document.querySelector("#copy-out");
if (copyOut instanceof HTMLElement) offerCopies(copyOut);

/**
 * Keeps a form on the page's puzzle, and says so when it gets no answer.
 * @param {HTMLFormElement} form
 * @param {Element} answer
 */
function keepUp(form, answer) {
  document.addEventListener("puzzle:change", (event) => {
    const puzzle = /** @type {CustomEvent<Record<string, string>>} */ (event).detail;
    for (const input of form.querySelectorAll("input")) {
      const value = puzzle[input.name];
      if (value === undefined || value === input.value) continue;
      input.value = value;
      // A verdict on moves holds only for the puzzle that they were played on.
      if (form.elements.namedItem("board")) answer.replaceChildren();
    }
  });
  for (const failure of ["htmx:responseError", "htmx:sendError"]) {
    form.addEventListener(failure, (event) => {
      const textContent = reasonFor(/** @type {CustomEvent} */ (event).detail.xhr);
      answer.replaceChildren(Object.assign(document.createElement("p"), { className: "notice bad", textContent }));
    });
  }
}
