// Makes cards of a search.

import { button, byId, el, fill, input, say, select, within } from "../lib/dom.js";
import { today } from "./server.js";

/** @typedef {import("../lib/api.js").Params} Params */

const dialog = within(document, "#add-cards", HTMLDialogElement);

/** @type {Params} */
let offered = {};

/**
 * Tells whether it went well.
 * @param {Params} params
 * @param {string} status the line that says what happened
 */
export function addCards(params, status) {
  say(status, "Adding the cards", "busy");
  return today("add", params).then(
    (news) => {
      say(status, String(news));
      return true;
    },
    (error) => {
      say(status, error.message, "error");
      return false;
    },
  );
}

/**
 * Of the words missed in games, with the way to them.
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
