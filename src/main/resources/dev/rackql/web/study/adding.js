// Makes cards of a search.

import { button, byId, count, el, fill, input, say, select, within } from "../lib/dom.js";
import { today } from "./server.js";

/** @typedef {import("../lib/api.js").Params} Params */

const dialog = within(document, "#add-cards", HTMLDialogElement);

/** @type {Params} */
let offered = {};

/**
 * @param {import("./server.js").Added} added
 * @param {boolean} wereMissed whether the words were those missed in games
 */
function describe({ deck, cards, existing, existingDecks }, wereMissed) {
  if (cards + existing === 0)
    return `${wereMissed ? "There is no missed word to use" : "No word matches"}, so no card was added.`;
  const left = ` Left alone: ${count(existing, "card")} that you have already, in ${existingDecks.join(", ")}.`;
  return `Added ${count(cards, "card")} to ${deck}.${existing > 0 ? left : ""}`;
}

/**
 * Returns whether the cards were added.
 * @param {Params} params
 * @param {string} status the line that says what happened
 */
export function addCards(params, status) {
  say(status, "Adding the cards", "busy");
  return today("add", params).then(
    (added) => {
      say(status, describe(added, Boolean(params.missed)));
      return true;
    },
    (error) => {
      say(status, error.message, "error");
      return false;
    },
  );
}

/**
 * Makes cards of the words that were missed in games, and then shows a link to Study.
 * @param {Params} whose
 * @param {string} status
 */
export async function addMissed(whose, status) {
  if (await addCards({ ...whose, missed: true }, status))
    byId(status).append(" ", el("a", { href: "#study" }, "Study"));
}

byId("add-form").onsubmit = async (event) => {
  event.preventDefault();
  const options = { deck: input("add-deck").value, kind: select("add-kind").value, limit: input("add-limit").value };
  if (!(await addCards({ ...offered, ...options }, "add-status"))) return;
  button("add-study").hidden = false;
  button("add-study").focus();
};
byId("add-close").onclick = () => dialog.close();
byId("add-study").onclick = () => {
  dialog.close();
  location.hash = "study";
};

/** @param {Params} search */
export async function offerCards(search) {
  offered = search;
  say("add-status", "");
  button("add-study").hidden = true;
  dialog.showModal();
  input("add-deck").select();
  /** @type {import("./server.js").Deck[]} */
  const decks = await today("decks").catch(() => []);
  fill(byId("deck-names"), ...decks.map(({ deck }) => el("option", {}, deck)));
}
