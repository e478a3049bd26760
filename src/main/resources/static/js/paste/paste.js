// The paste box: shows how the server reads a text or a file, and hands the chosen board to the page.
import { find } from "../site/page.js";

const TYPING_PAUSE = 700;
/** As TextFile.PAGE_LIMIT. The server would refuse a larger file too, but only once it was sent. */
const MOST_BYTES = 1 << 20;

/** @param {Element} panel */
export function readAsTyped(panel) {
  const form = find("form", HTMLFormElement, panel);
  const box = find("textarea", HTMLTextAreaElement, form);
  const file = find('[type="file"]', HTMLInputElement, form);
  const answer = find("#reading", HTMLElement, panel);
  let timer = 0;

  box.addEventListener("input", (event) => {
    clearTimeout(timer);
    // What is shown was read from other text, and must not be chosen now.
    Reflect.get(window, "htmx").trigger(form, "htmx:abort");
    answer.replaceChildren();
    const typed = event instanceof InputEvent && event.inputType !== "insertFromPaste";
    if (box.value.trim()) timer = setTimeout(() => form.requestSubmit(), typed ? TYPING_PAUSE : 0);
  });
  form.addEventListener("submit", () => clearTimeout(timer));

  function readFile() {
    if ((file.files?.[0]?.size ?? 0) <= MOST_BYTES) return form.requestSubmit();
    file.value = "";
    const textContent = "This file is over the limit of 1 MB. The command line reads larger ones.";
    answer.replaceChildren(Object.assign(document.createElement("p"), { className: "notice bad", textContent }));
  }
  file.addEventListener("change", readFile);

  form.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    form.classList.add("dropping");
  });
  form.addEventListener("dragleave", () => form.classList.remove("dropping"));
  form.addEventListener("drop", (event) => {
    form.classList.remove("dropping");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    file.files = event.dataTransfer.files;
    readFile();
  });

  // From here on the box holds the file's text, so that a fault in it can be mended.
  form.addEventListener("htmx:afterRequest", () => {
    file.value = "";
  });
  answer.addEventListener("htmx:afterSwap", () => {
    // The text has one character before it, because an empty attribute is not written.
    box.value = answer.querySelector("[data-file-text]")?.getAttribute("data-file-text")?.slice(1) ?? box.value;
  });

  answer.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a[data-board]");
    if (!(link instanceof HTMLElement) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    document.dispatchEvent(
      new CustomEvent("puzzle:load", { detail: { board: link.dataset.board, goal: link.dataset.goal } }),
    );
  });
}
