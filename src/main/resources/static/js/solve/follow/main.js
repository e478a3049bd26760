// The follow-along page. The board shows the puzzle as it should stand before the step that is asked for.
import { BoardView } from "../site/board.js";
import { announce, find } from "../site/page.js";
import { ARROWS, GAP, solvable } from "../site/rules.js";
import { walk } from "../solve/walk.js";
import { createCorrection } from "./correction.js";
import { createOptions } from "./options.js";
import { describe, stepsOf } from "./steps.js";

const STEPS_IN_VIEW = 4;

const page = find(".follow", HTMLElement);
const stepsPanel = find("#steps", HTMLElement);
const stepButton = find("#step", HTMLButtonElement);
const back = find("#back", HTMLButtonElement);
const auto = find("#auto", HTMLButtonElement);
const view = BoardView.of(page);
const route = walk(view.board, view.goal, page.dataset.moves ?? "");
const total = route.steps.length;
const options = createOptions(regroup);
const correction = createCorrection(view, () => {
  stepsPanel.hidden = false;
  show();
  stepButton.focus({ preventScroll: true });
});

/** Moves made. It counts moves and not steps, so that it holds when runs are merged or parted. */
let made = Math.min(Number(history.state?.made) || 0, total);
let steps = stepsOf(route.steps, options().merged);
let advancing = false;
let timer = 0;
let saving = 0;
/** @type {Animation | undefined} */
let countdown;

const currentIndex = () => (made === total ? steps.length : steps.findLastIndex((step) => step.start <= made));

/** The step in hand, less any part of it that was made while runs were parted. */
function currentStep() {
  const step = steps[currentIndex()];
  return step && { ...step, start: made, tiles: step.tiles.slice(made - step.start) };
}

function regroup() {
  steps = stepsOf(route.steps, options().merged);
  show();
}

function show() {
  const { wording } = options();
  const index = currentIndex();
  const step = currentStep();
  const { sign, way, words } = step
    ? describe(step, wording)
    : { sign: "Solved", way: "", words: `${total} ${total === 1 ? "move" : "moves"} in all` };
  view.show(route.boardAt(made), route.goal);
  view.highlight(step?.tiles ?? []);
  const movers = wording === "gap" ? [GAP] : (step?.tiles ?? []);
  view.badge((tile) => (movers.includes(tile) ? ARROWS[way] : undefined));
  find("#step-count", HTMLElement).textContent = step ? `Step ${index + 1} of ${steps.length}` : "Every tile is home";
  find("#step-sign", HTMLElement).dataset.way = way;
  find("#step-sign span", HTMLElement).textContent = sign;
  find("#step-words", HTMLElement).textContent = words;
  const coming = steps.slice(index + 1, index + 1 + STEPS_IN_VIEW).map((next) => itemFor(describe(next, wording)));
  find("#coming", HTMLElement).replaceChildren(...coming);
  back.ariaDisabled = String(made === 0);
  auto.ariaDisabled = String(!step);
  announce(step ? words : `Solved. ${words}`);
  keepPace(advancing && step !== undefined);
  // Browsers limit how often this may be called, and a held key would pass that.
  clearTimeout(saving);
  saving = setTimeout(save, 100);
}

/** A reload must find the same route, which a second search might not, and the same place on it. */
function save() {
  history.replaceState({ made }, "", `?${page.dataset.query}`);
}

/** @param {{ brief: string, words: string }} step */
function itemFor({ brief, words }) {
  const item = document.createElement("li");
  item.append(
    Object.assign(document.createElement("span"), { textContent: brief, ariaHidden: "true" }),
    Object.assign(document.createElement("span"), { textContent: words, className: "visually-hidden" }),
  );
  return item;
}

/** @param {boolean} on whether to go on by itself, a full interval from now */
function keepPace(on) {
  advancing = on;
  auto.ariaPressed = String(on);
  clearTimeout(timer);
  countdown?.cancel();
  if (!on) return;
  const duration = options().seconds * 1000;
  timer = setTimeout(advance, duration);
  countdown = find("#step-clock", HTMLElement).animate({ transform: ["scaleX(0)", "scaleX(1)"] }, duration);
}

function advance() {
  made += currentStep()?.tiles.length ?? 0;
  show();
  keepScreenOn();
}

function stepBack() {
  made = steps.findLast((step) => step.start < made)?.start ?? 0;
  advancing = false;
  show();
}

function correct() {
  keepPace(false);
  stepsPanel.hidden = true;
  correction.open();
}

/** @type {WakeLockSentinel | undefined} */
let wakeLock;

/** Both hands are on the puzzle. Where the browser will not allow it, the screen dims as usual. */
async function keepScreenOn() {
  if (!wakeLock || wakeLock.released) wakeLock = await navigator.wakeLock?.request("screen").catch(() => undefined);
}

stepButton.addEventListener("click", advance);
view.element.addEventListener("click", () => correction.isOpen || advance());
back.addEventListener("click", stepBack);
auto.addEventListener("click", () => keepPace(!advancing && made < total));
find("#mistake", HTMLElement).addEventListener("click", correct);
document.addEventListener("visibilitychange", () => document.hidden && keepPace(false));

// After a tap on any other control, space must still mean "next" and not press that control again.
stepsPanel.addEventListener("click", (event) => {
  if (event.detail > 0) setTimeout(() => stepButton.focus({ preventScroll: true }));
});

document.addEventListener("keydown", (event) => {
  const control = event.target instanceof Element ? event.target.closest("a, button, input, summary") : null;
  const taken = event.key === " " ? control !== null : control instanceof HTMLInputElement;
  const action = { " ": advance, ArrowRight: advance, ArrowLeft: stepBack }[event.key];
  if (!action || taken || correction.isOpen || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (!event.repeat) action();
});

if (solvable(view.board, view.goal)) {
  show();
  keepScreenOn();
} else {
  correct();
}
