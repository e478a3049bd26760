// The picture page: choose an image, crop it, and deal a game that shows it.

import { t } from "../../core/messages.js";
import { blank, cropped, openImage, turned } from "../../ui/images.js";
import { takeChosenFile, takeDroppedOrPasted } from "../../ui/intake.js";
import { find } from "../../ui/page.js";
import { keepForGame, keepPicture } from "../../ui/pictures.js";
import { firstSettings, setUpCropping } from "./cropping.js";
import { forgetUpload, keepImage, keepSettings, lastUpload } from "./upload.js";

/** @typedef {{ image: import("../../ui/images.js").Picture, settings: import("./upload.js").Settings }} Upload */

const NO_IMAGE = blank(1, 1).canvas;
const problem = find("#problem", HTMLElement);
const chooser = find("#file", HTMLInputElement);
const form = find("#cut", HTMLFormElement);
const solver = find("#choosing .lead a", HTMLAnchorElement).href;
/** @type {Upload} */
const upload = { image: NO_IMAGE, settings: firstSettings(NO_IMAGE) };
const drawCrop = setUpCropping(upload);

function show() {
  const chosen = upload.image !== NO_IMAGE;
  problem.hidden = true;
  find("#choosing", HTMLElement).hidden = chosen;
  find("#cropping", HTMLElement).hidden = !chosen;
  if (chosen) drawCrop();
}

function focusHeading() {
  find(".picture-step:not([hidden]) h1", HTMLElement).focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** @param {string} message */
function showProblem(message) {
  problem.textContent = message;
  problem.hidden = false;
  problem.scrollIntoView({ block: "nearest" });
}

/** @param {HTMLCanvasElement} image */
async function take(image) {
  const first = upload.image === NO_IMAGE;
  const kept = await keepImage(image);
  Object.assign(upload, { image, settings: firstSettings(image, upload.settings) });
  keepSettings(upload.settings);
  show();
  if (first) focusHeading();
  if (!kept) showProblem(t("picture.no-room"));
}

/** @param {File} file */
function open(file) {
  openImage(file).then(take, (error) => showProblem(error.message));
}

/** @returns {Promise<string>} the token of the picture as it is cropped now, or "" after saying that it cannot be kept */
async function keepCrop() {
  const token = await keepPicture(cropped(upload.image, upload.settings));
  if (!token) showProblem(t("picture.no-room"));
  return token;
}

async function goToSolver() {
  const { columns, rows, arrangement } = upload.settings;
  const token = await keepCrop();
  if (token) location.assign(`${solver}?${arrangement ?? `columns=${columns}&rows=${rows}`}&picture=${token}`);
}

lastUpload().then((last) => {
  if (upload.image !== NO_IMAGE) return;
  Object.assign(upload, last);
  show();
});
takeChosenFile(chooser, open);
takeDroppedOrPasted(open, () => showProblem(t("picture.not-an-image")));
for (const button of document.querySelectorAll("[data-choose]")) {
  button.addEventListener("click", () => chooser.click());
}
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const token = await keepCrop();
  // The game is stored at once, and the player may leave before its page has claimed the picture.
  keepForGame(token);
  find('[name="picture"]', HTMLInputElement, form).value = token;
  if (token) form.submit();
});
find("#stuck", HTMLElement).addEventListener("click", goToSolver);
find("#turn-picture", HTMLElement).addEventListener("click", () => take(turned(upload.image)));
find("#forget", HTMLElement).addEventListener("click", async () => {
  await forgetUpload();
  upload.image = NO_IMAGE;
  show();
  focusHeading();
});
