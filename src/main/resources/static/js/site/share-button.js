// A button that sends its `data-share` text and `data-link` address by the phone's share sheet, or else copies them.
import { copyText } from "./page.js";

export function offerShareButtons() {
  for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-share]"))) {
    const text = `${button.dataset.share}\n${new URL(button.dataset.link ?? "", location.href)}`;
    button.addEventListener("click", () => {
      // Closing the sheet without a choice counts as a failure.
      if (typeof navigator.share === "function") navigator.share({ text }).catch(() => undefined);
      else copyText(text, button);
    });
  }
}
