// Fetches a game by its link, or a player's games from Woogles.

import { warned, zone } from "../lib/api.js";
import { button, byId, count, input, say } from "../lib/dom.js";
import { Job } from "../lib/job.js";
import { recall, remember } from "../lib/memory.js";
import { watched } from "../lib/progress.js";
import { importText } from "./messages.js";

/** @typedef {[{ imported: import("./server.js").Imported, had: number, failure: string | null }, string[]]} Answer */

const job = new Job();

/** @param {Answer} answer */
function describe([{ imported, had, failure }, warnings]) {
  const stored = had > 0 && imported.games.length === 0 ? "There is no new game." : importText(imported);
  const rest = failure && imported.games.length > 0 && "Fetch again for the rest.";
  return [failure, stored, had > 0 && `Fetched before: ${count(had, "game")}.`, rest, ...warnings]
    .filter(Boolean)
    .join(" ");
}

/** @param {(faults: string[]) => void} ended is told why any games could not be stored */
export function offerFetching(ended) {
  const box = input("fetch-link");
  /** @type {(text: string, isError: boolean, faults?: string[]) => void} */
  const end = (text, isError, faults = []) => {
    button("fetch-games").textContent = "Fetch";
    say("games-status", text, isError ? "error" : undefined);
    ended(faults);
  };
  /** @type {(task: string, share: number | null) => void} */
  const show = (task, share) =>
    task && say("games-status", share === null ? task : `${task}: ${Math.round(100 * share)}%`, "busy");
  box.value = recall("woogles") ?? "";
  button("fetch-games").onclick = (event) => {
    if (!job.isRunning) return;
    event.preventDefault();
    // Neither Enter in the box nor a double click is meant to stop it.
    if (event.detail === 1 || (document.activeElement !== box && event.detail === 0)) job.stop();
  };
  byId("fetch-form").onsubmit = (event) => {
    event.preventDefault();
    const link = box.value.trim();
    const params = { link, limit: input("fetch-limit").value, zone: zone() };
    button("fetch-games").textContent = "Stop";
    say("games-status", "Fetching", "busy");
    job.run(
      (name) => watched(warned("/page/games-fetch", { ...params, job: name }), name, show),
      (/** @type {Answer} */ answer) => {
        const [{ imported, had, failure }] = answer;
        if (!link.includes("/") && imported.games.length + had > 0) remember("woogles", link);
        end(describe(answer), Boolean(failure), imported.faults);
      },
      (error) => end(error.message, true),
    );
  };
}
