// Makes cards of the kind position. That takes a search for each, so it shows its progress and can be stopped.

import { warned, zone } from "../lib/api.js";
import { byId, count, el, onPress, say } from "../lib/dom.js";
import { Job } from "../lib/job.js";
import { watched } from "../lib/progress.js";
import { chooseDeckOf } from "./choice.js";

/** @typedef {import("../lib/api.js").Params} Params */
/** @typedef {import("./server.js").Added} Added */
/** @typedef {[{ added: Added, shortfall: string | null }, string[]]} Answer */

const job = new Job();

/** @param {Answer} answer */
function describe([{ added, shortfall }, warnings]) {
  const { deck, cards, existing, existingDecks } = added;
  const had =
    existing > 0 && `Left alone: ${count(existing, "card")} that you have already, in ${existingDecks.join(", ")}.`;
  const made = cards ? `Added ${count(cards, "card")} to ${deck}.` : "No card was added.";
  return [made, had, shortfall, ...warnings].filter(Boolean).join(" ");
}

/**
 * Returns what was added, or nothing if it failed or there is no such card.
 * @param {Params} params with a number of `puzzles` for self-play, and otherwise for mistakes
 * @param {string} status the line that says what happens
 * @returns {Promise<Added | undefined>}
 */
export function addPositions(params, status) {
  if (job.isRunning) return Promise.resolve(undefined);
  const doing = el("span", {}, "Looking for positions");
  say(status, [doing, " ", onPress(el("button", { type: "button" }, "Stop"), () => job.stop())], "busy");
  /** @type {(task: string, share: number | null) => void} */
  const show = (task, share) => {
    if (share !== null) doing.textContent = `${task}: ${Math.round(100 * share)}%`;
  };
  return new Promise((resolve) => {
    job.run(
      (name) => watched(warned("/page/study-positions", { ...params, zone: zone(), job: name }), name, show),
      (/** @type {Answer} */ answer) => {
        const [{ added }] = answer;
        say(status, describe(answer));
        resolve(added.cards + added.existing > 0 ? added : undefined);
      },
      (error) => {
        say(status, error.message, "error");
        resolve(undefined);
      },
    );
  });
}

/**
 * Adds a link to Study after the news of some cards, if there are any.
 * @param {Added | undefined} added
 * @param {string} status
 */
export function linkToStudy(added, status) {
  if (!added) return;
  const link = el("a", { href: "#study" }, "Study");
  link.onclick = () => chooseDeckOf(added);
  byId(status).append(" ", link);
}

/**
 * Makes cards of the mistakes in games, and then shows a link to Study.
 * @param {Params} whose
 * @param {string} status
 */
export const addMistakes = async (whose, status) => linkToStudy(await addPositions(whose, status), status);
