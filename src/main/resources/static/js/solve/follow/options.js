// How someone likes their steps. The choices are kept for the next puzzle.
import { find } from "../site/page.js";

const KEY = "slidewise.follow";

/** @param {() => void} onChange */
export function createOptions(onChange) {
  const form = find("#options", HTMLFormElement);
  const chosen = () => Object.fromEntries(new FormData(form));
  try {
    const kept = JSON.parse(localStorage.getItem(KEY) ?? "null");
    for (const input of kept ? form.querySelectorAll("input") : []) input.checked = kept[input.name] === input.value;
  } catch {
    // Storage is blocked or damaged: the defaults serve.
  }
  form.addEventListener("change", () => {
    onChange();
    try {
      localStorage.setItem(KEY, JSON.stringify(chosen()));
    } catch {
      // The choice lasts as long as the page.
    }
  });
  return () => {
    const { wording = "number", pace = 3, merged } = chosen();
    return { wording: String(wording), seconds: Number(pace), merged: Boolean(merged) };
  };
}
