// The solve page. htmx puts the job's status into #job, and everything else here follows from what that holds.
import { BoardView } from "../site/board.js";
import { announce, csrfHeaders, find } from "../site/page.js";
import { format } from "../site/rules.js";
import { fill } from "./requests.js";
import { createRoutePlayer } from "./route.js";
import { drawSearch } from "./search-charts.js";
import { createSetup } from "./setup.js";
import { walk } from "./walk.js";

const startsAtOnce = new URLSearchParams(location.search).has("start");
const page = find(".solve", HTMLElement);
const job = find("#job", HTMLElement);
const start = find("#start", HTMLFormElement);
const view = BoardView.of(find("#stage", HTMLElement));
const player = createRoutePlayer(view);
const setup = createSetup(view, dropJob);
const links = [...page.querySelectorAll("a")]
  .filter((link) => link.dataset.leads)
  .map((link) => ({ link, base: link.href }));
let moves = "";

const jobId = () => job.querySelector("[data-job]")?.getAttribute("data-job");

/** Tells the page's forms, links and other scripts what is on it. */
function publish() {
  const detail = { board: format(setup.puzzle.board), goal: format(setup.puzzle.goal), moves };
  for (const [name, value] of Object.entries(detail)) {
    for (const input of page.querySelectorAll(`[data-holds="${name}"]`)) input.setAttribute("value", value);
  }
  const [board, goal] = [detail.board, detail.goal].map((text) => text.replaceAll(" ", ".").replaceAll("/", "-"));
  const query = `?board=${board}&goal=${goal}`;
  /** @type {Record<string, string>} */
  const endings = { play: `${board}?goal=${goal}`, lab: query, follow: `${query}&moves=${moves}` };
  for (const { link, base } of links) link.href = base + endings[link.dataset.leads ?? ""];
  document.dispatchEvent(new CustomEvent("puzzle:change", { detail }));
}

/** @param {string} best */
function showRoute(best) {
  moves = best;
  page.classList.toggle("has-route", moves !== "");
  player.offer(moves ? walk(setup.puzzle.board, setup.puzzle.goal, moves) : undefined);
  publish();
}

function showJob() {
  const status = job.querySelector(".status");
  page.classList.remove("offline");
  setup.allowSwaps(!status);
  // The id lets its holder stop the job, so it is kept with this tab's history and out of the address.
  if (history.state?.job !== jobId()) {
    history.replaceState({ job: jobId() }, "");
    showRoute("");
  }
  if (!(status instanceof HTMLElement)) return;
  const best = status.dataset.moves;
  if (best && best !== moves) showRoute(best);
  if (best) drawSearch(status.dataset);
  if (!status.classList.contains("finished")) return;
  announce(find("h2", HTMLElement, status).textContent ?? "");
  // The button that was pressed has been hidden, and playing the route is what comes next.
  if (best && document.activeElement?.matches("body, #solve")) {
    find('[data-playback="toggle"]', HTMLElement).focus({ preventScroll: true });
  }
}

/** Goes back to setting the board, and frees the solver if it is still at work. */
function dropJob() {
  if (job.querySelector(".status:not(.finished)")) {
    // If this is lost, the server stops the search when nobody has asked after it for a while.
    fetch(`${start.action}/${jobId()}/stop`, {
      method: "POST",
      headers: { ...csrfHeaders(), "HX-Request": "true" },
    }).catch(() => {});
  }
  const htmx = Reflect.get(window, "htmx");
  htmx.trigger(start, "htmx:abort");
  htmx.swap(job, "", { swapStyle: "innerHTML" });
  showRoute("");
  showJob();
}

job.addEventListener("htmx:afterSwap", showJob);
job.addEventListener("htmx:sseMessage", showJob);
job.addEventListener("htmx:sseError", () => page.classList.toggle("offline", !job.querySelector(".finished")));
find("#edit", HTMLButtonElement).addEventListener("click", () => {
  dropJob();
  view.element.focus();
});

const earlierJob = jobId() ? undefined : history.state?.job;
publish();
showJob();
// htmx takes over the forms when the document is ready, which is after modules have run.
addEventListener("load", () => {
  if (earlierJob) fill(`${start.action}/${earlierJob}`, job);
  else if (startsAtOnce && !find("#solve", HTMLElement).hidden) start.requestSubmit();
});
