// The table of cost against depth: fills its cells from the stream, a row at a time.
import { followResults } from "./results-stream.js";
import "./setup.js";

/** @typedef {{ generated: number | null, branchingFactor: number | null, solved: number }} DepthCost */

/** @param {HTMLElement} section */
function start(section) {
  const cells = [...section.querySelectorAll("#depths tbody td")];
  const boards = Number(section.dataset.boards);

  /** @param {DepthCost[]} costs */
  function show(costs) {
    for (const [index, { generated, branchingFactor, solved }] of costs.entries()) {
      const notes = [];
      if (generated === null) notes.push("over the cap");
      else if (solved < boards) notes.push(`solved ${solved} of ${boards}`);
      if (branchingFactor !== null) notes.push(`b* ${branchingFactor.toFixed(2)}`);
      cells[index].replaceChildren(
        generated === null ? "" : Math.round(generated).toLocaleString("en"),
        Object.assign(document.createElement("small"), { textContent: ` ${notes.join(", ")}` }),
      );
    }
  }

  followResults(section, { show, running: () => "Searching…", finished: "Finished." });
}

const section = document.querySelector("#search");
if (section instanceof HTMLElement) start(section);
