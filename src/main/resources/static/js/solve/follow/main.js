// The third step. The board shows the puzzle as it should stand before the step that is asked for.

import { offerReading, terse } from "../../ui/board-reader.js";
import { keyIsTaken } from "../../ui/input.js";
import { announce, find } from "../../ui/page.js";
import { pictureUrl } from "../../ui/pictures.js";
import { current, hasDraft } from "../draft/store.js";
import { offerCopies } from "../paste/copy.js";
import { takePastedPhotos } from "../pasted-photo.js";
import { showPhotoBeside } from "../photo-beside.js";
import { bindPreferences, preferences, setPreferences } from "../preferences.js";
import { isSharing } from "../screen/capture.js";
import { offerScreenFollowing } from "../screen/following.js";
import { keepScreenOn } from "../wake-lock.js";
import { bestRest, onVerdict, showOffer } from "./better.js";
import { createMarks } from "./marks.js";
import { offerMending } from "./mistake.js";
import { canSpeak, Pace } from "./pace.js";
import { goTo, onProgress, page, progress, save, seekRoute, served, update, view } from "./progress.js";
import { showStep } from "./step-card.js";
import { stepsOf } from "./steps.js";

const STEPS_IN_VIEW = 4;
/** Two taps closer than this count as one, since skipping a step would put the real puzzle out of step. */
const DOUBLE_TAP_MILLIS = 300;

const stepButton = find("#step", HTMLButtonElement);
const options = find("#options", HTMLFormElement);
const metricForm = find("#metric", HTMLFormElement);
const drawMarks = createMarks(view);
const pace = new Pace(advance);

/** @type {string | null} */
let picture = null;
let lastTap = -Infinity;
/** @type {import("../walk.js").Walk | undefined} the route that "Copy as text" writes */
let offeredRoute;

/**
 * @param {HTMLFormElement} form
 * @param {string} name
 */
const chosen = (form, name) => String(new FormData(form).get(name) ?? "");
const allSteps = () => stepsOf(progress().route.steps, progress().made, chosen(metricForm, "metric") === "slides");

/** @param {string} link to a page about the puzzle as the route begins */
function fromHere(link) {
  const { route, made } = progress();
  return made === 0 ? link : `${link}&after=${route.moves.slice(0, made)}`;
}

function show() {
  const { route, made, end, detour } = progress();
  const total = route.steps.length;
  const finished = made === end && !detour;
  const wording = chosen(options, "wording");
  const steps = allSteps();
  const inView = detour ? [] : steps.filter(({ start }) => start >= made).slice(0, STEPS_IN_VIEW);
  if (route !== offeredRoute) offerCopies(find("#copy-out", HTMLElement), route.boardAt(0), view.goal, route.moves);
  offeredRoute = route;
  view.show(detour?.board ?? route.boardAt(Math.min(made, total)));
  view.paint(picture, { numbers: chosen(options, "numbers") !== "" });
  view.element.classList.toggle("plain", !finished);
  drawMarks(inView, wording === "gap");
  showPhotoBeside(made === 0 && !detour && hasDraft() ? current().photo : undefined);
  const instruction = showStep(steps, inView, wording, picture);
  find("#back", HTMLElement).ariaDisabled = String(made === 0 && !detour);
  find("#auto", HTMLElement).ariaDisabled = String(finished);
  find("#mistake", HTMLElement).hidden = finished;
  find("#another", HTMLElement).hidden = !finished;
  if (!detour) find("#problem", HTMLElement).hidden = true;
  for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (page.querySelectorAll("a[data-from-here]"))) {
    link.dataset.fromHere ||= link.href;
    link.href = made < total ? fromHere(link.dataset.fromHere) : link.dataset.fromHere;
  }
  offerBetter();
  announce(finished || terse() ? instruction.brief : instruction.words);
  if (finished || detour || isSharing()) pace.running = false;
  pace.present(chosen(options, "voice") ? instruction : undefined, Number(chosen(options, "pace")));
  keepScreenOn(!finished);
}

/** A better route begins at the start. Further on, the rest is solved afresh, and comes out no longer than is known. */
function offerBetter() {
  const { route, made } = progress();
  const rest = bestRest(route.moves, made, page.dataset.metric === "slides");
  showOffer(made === 0 ? undefined : `${fromHere(served().unsolved ?? "")}&orElse=${rest}`, made >= route.steps.length);
}

function advance() {
  const { made, end, detour } = progress();
  if (detour?.failed) seekRoute(detour);
  if (detour || isSharing()) return;
  // To begin with the answer that is chosen is to give that answer.
  if (!preferences().metric) setPreferences({ metric: chosen(metricForm, "metric") });
  goTo(Math.min(end, made + (allSteps().find(({ start }) => start === made)?.moves.length ?? 1)));
}

/** @param {MouseEvent} event */
function advanceByTap({ timeStamp, detail }) {
  if (detail > 0 && timeStamp - lastTap < DOUBLE_TAP_MILLIS) return;
  lastTap = timeStamp;
  advance();
}

function lastStepStart() {
  const { route, made } = progress();
  return made > route.steps.length
    ? route.steps.length
    : (allSteps().findLast(({ start }) => start < made)?.start ?? 0);
}

function stepBack() {
  if (isSharing()) return;
  pace.running = false;
  goTo(progress().detour ? progress().made : lastStepStart());
}

/** The shortest route in one metric is not the shortest in the other, so the rest is solved afresh. */
function solveInChosenMetric() {
  const { route, made, detour } = progress();
  page.dataset.metric = chosen(metricForm, "metric");
  if (detour || made < route.steps.length) seekRoute(detour ?? { board: view.board, wayBack: route.moves.slice(made) });
  else update();
}

stepButton.addEventListener("click", advanceByTap);
view.element.addEventListener("click", advanceByTap);
find("#back", HTMLElement).addEventListener("click", stepBack);
find("#auto", HTMLElement).addEventListener("click", () => {
  pace.running = !pace.running;
  if (pace.running) update();
});
find("#mistake", HTMLElement).addEventListener("click", () => {
  pace.running = false;
});
document.addEventListener("visibilitychange", () => {
  if (document.hidden && pace.running) pace.running = false;
});
page.addEventListener("click", ({ target }) => target instanceof Element && target.closest("a") && save());
options.addEventListener("change", () => update());

// After a tap on another control, space must still mean "next" and not press that control again.
find(".follow-actions", HTMLElement).addEventListener("click", (event) => {
  if (event.detail > 0) setTimeout(() => stepButton.focus({ preventScroll: true }));
});
find("#mistake-sheet", HTMLElement).addEventListener("close", () => stepButton.focus({ preventScroll: true }));

document.addEventListener("keydown", (event) => {
  const onControl = event.target instanceof Element && event.target.closest("a, button, summary");
  const action = { " ": onControl ? undefined : advance, ArrowRight: advance, ArrowLeft: stepBack }[event.key];
  if (!action || keyIsTaken(event) || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (!event.repeat) action();
});

// This role makes a screen reader pass the keys through.
Object.assign(view.element, { tabIndex: 0, role: "application" });
view.element.setAttribute("aria-describedby", "step-keys reading-keys");
offerReading(view);

bindPreferences(options);
bindPreferences(metricForm, page.dataset.metric ? { metric: page.dataset.metric } : {});
if (preferences().metric || page.dataset.metric) options.after(metricForm);
find("#voice", HTMLElement).hidden = !canSpeak;
metricForm.addEventListener("change", solveInChosenMetric);
onVerdict(() => {
  offerBetter();
  save();
});
onProgress(show);
offerMending(lastStepStart, { tooFew: stepBack, tooMany: advance });
offerScreenFollowing();
takePastedPhotos();
pictureUrl(page.dataset.picture).then((url) => {
  picture = url;
  find("#numbers", HTMLElement).hidden = !url;
  // A picture that was recognised has not been shown yet, and the whole route depends on it.
  find("#finished", HTMLElement).hidden = !url;
  if (!url) return;
  find("#finished img", HTMLImageElement).src = url;
  update();
});
update();
if (!page.dataset.metric && page.dataset.given !== "true" && preferences().metric === "slides") solveInChosenMetric();
