// Shows a draft's photo beside its board.
import { find } from "../ui/page.js";
import { imageUrl } from "./draft/images.js";

/**
 * @param {import("./draft/draft.js").Photo | undefined} photo none to take it away
 * @returns {boolean} whether there is one to show
 */
export function showPhotoBeside(photo) {
  const url = imageUrl(photo?.read?.straightened);
  if (url) find("#seen > img", HTMLImageElement).src = url;
  find("#seen", HTMLElement).hidden = !url;
  return Boolean(url);
}
