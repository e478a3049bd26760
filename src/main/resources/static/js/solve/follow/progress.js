// Where the person's puzzle stands: some moves along the route, or off it while the server finds a new one.
import { format, label, OPPOSITE, same } from "../../core/rules.js";
import { BoardView } from "../../ui/board.js";
import { htmx, onHtmx } from "../../ui/htmx.js";
import { find } from "../../ui/page.js";
import { saveEntry } from "../draft/entry.js";
import { undone, walk } from "../walk.js";
import { isProvisional } from "./better.js";

/** @typedef {import("../../core/rules.js").Board} Board */

/**
 * A board that needs a new route, because it is off the old one or the metric has changed.
 * @typedef {object} Detour
 * @property {Board} board
 * @property {string} [wayBack] a route from it that goes back to the old one, if it is known how it was left
 * @property {boolean} [failed] whether the server gave no new route
 */

/**
 * @typedef {object} Progress
 * @property {import("../walk.js").Walk} route
 * @property {number} made counts moves and not steps, so that it holds when runs are merged or parted
 * @property {number} end `made` at the finish. A toy's parked tile goes in after the route, as one more move
 * @property {Detour} [detour]
 */

/** How far from the present move a board is looked for on the route. One farther off gets a new route. */
const MOVES_IN_REACH = 40;

export const page = find(".follow", HTMLElement);
export const view = BoardView.of(find("#board", HTMLElement));
const asker = find("#detours", HTMLElement);

/** What the server says of the route. It is swapped for each new one. */
export const served = () => find("#route-summary", HTMLElement).dataset;

/**
 * @param {Board} start
 * @returns {Progress}
 */
function beginning(start) {
  const route = walk(start, served().moves ?? "");
  return { route, made: 0, end: route.steps.length + Number(page.dataset.slot === "true") };
}

let state = beginning(view.board);
if (history.state?.address === served().address) state.made = Math.min(Number(history.state.made) || 0, state.end);
let saving = 0;

export const progress = () => state;

/** @param {() => void} listener */
export const onProgress = (listener) => page.addEventListener("follow:progress", listener);

/** @param {Progress} [next] leave out to have the page drawn again as it is */
export function update(next = state) {
  state = next;
  page.dispatchEvent(new Event("follow:progress"));
  // Browsers limit how often this may be called, and a held key would pass that.
  clearTimeout(saving);
  saving = setTimeout(save, 100);
}

/**
 * A reload must find the same route, which a second search might not, and the same place on it. But a provisional
 * route is kept only once it has been begun, and then as provisional.
 */
export function save() {
  const { address, unsolved, forNow } = served();
  saveEntry({ address, made: state.made }, isProvisional() ? (state.made === 0 ? unsolved : forNow) : address);
}

/** @param {number} made */
export function goTo(made) {
  if (state.detour) htmx.trigger(asker, "htmx:abort");
  update({ ...state, made, detour: undefined });
}

/**
 * Goes to the board's place on the route, or else has a new route found from it.
 * @param {Board} board
 * @param {string} [moves] that lead to it from the board that is shown
 */
export function standsAt(board, moves) {
  const { route, made, detour } = state;
  /** @param {Board} some */
  const faces = (some) => some.tiles.map((tile) => label(view.goal, tile)).join("\n");
  const wanted = faces(board);
  for (let away = 0; away <= MOVES_IN_REACH; away++) {
    for (const at of [made + away, made - away]) {
      if (at >= 0 && at <= route.steps.length && faces(route.boardAt(at)) === wanted) return goTo(at);
    }
  }
  const rest = detour ? detour.wayBack : route.moves.slice(made);
  const known = moves !== undefined && rest !== undefined;
  seekRoute({ board, wayBack: known ? withoutReversals(undone(moves) + rest) : undefined });
}

/** @param {string} moves */
function withoutReversals(moves) {
  return [...moves].reduce((kept, move) => (kept.endsWith(OPPOSITE[move]) ? kept.slice(0, -1) : kept + move), "");
}

/** @param {Detour} detour */
export function seekRoute({ board, wayBack }) {
  update({ ...state, detour: { board, wayBack } });
  htmx.trigger(asker, "follow:detour");
}

// A new route may be wanted before htmx has looked at the page.
htmx.process(asker);
onHtmx(asker, "configRequest", ({ parameters }) => {
  const { detour } = state;
  const puzzle = new URL(served().unsolved ?? "", location.href).searchParams;
  if (detour) Object.assign(parameters, Object.fromEntries(puzzle), { board: format(detour.board) });
  if (page.dataset.metric) parameters.metric = page.dataset.metric;
  if (detour?.wayBack) parameters.orElse = detour.wayBack;
});
onHtmx(asker, "afterRequest", ({ successful }) => {
  if (!successful || !state.detour) return;
  // A draft is of the board that was brought, so another board leaves it behind.
  if (!same(state.detour.board, state.route.boardAt(0))) saveEntry({ draft: undefined });
  update(beginning(state.detour.board));
});
addEventListener("online", () => state.detour?.failed && seekRoute(state.detour));
for (const failure of ["responseError", "sendError"]) {
  onHtmx(asker, failure, () => state.detour && update({ ...state, detour: { ...state.detour, failed: true } }));
}
