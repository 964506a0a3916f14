// Makes cards of a search, or of the words that were missed in games.

import { warned, zone } from "../lib/api.js";
import { button, byId, count, el, fill, input, say, select, within } from "../lib/dom.js";
import { Job } from "../lib/job.js";
import { capitals } from "./cards.js";
import { chooseDeckOf } from "./choice.js";
import { addPositions, linkToStudy } from "./positions.js";
import { today } from "./server.js";

/** @typedef {import("../lib/api.js").Params} Params */
/** @typedef {import("./server.js").Added} Added */

const dialog = within(document, "#add-cards", HTMLDialogElement);
const counting = new Job();

/** @type {Params} */
let offered = {};
/** @type {Added | undefined} what the dialog has added last, or has found to be there already */
let outcome;

/** @param {Added} added */
const alreadyHad = ({ existing, existingDecks }) =>
  `${count(existing, "card")} that you have already, in ${existingDecks.join(", ")}`;

/**
 * @param {Added} added
 * @param {boolean} wereMissed whether the words were those missed in games
 * @param {string[]} warnings they say which games or words were left out
 */
function describe(added, wereMissed, warnings) {
  const { deck, cards, existing } = added;
  const why = wereMissed ? "No word was missed" : "No word matches";
  const none = warnings.length ? "No card was added." : `${why}, so no card was added.`;
  const left = existing > 0 ? ` Left alone: ${alreadyHad(added)}.` : "";
  return [
    (cards ? `Added ${count(cards, "card")} to ${deck}.` : existing ? "No card was added." : none) + left,
    ...warnings,
  ].join(" ");
}

/**
 * Returns what was added, or nothing if it failed or no word matched.
 * @param {Params} params
 * @param {string} status the line that says what happened
 */
export async function addCards(params, status) {
  say(status, "Adding the cards", "busy");
  try {
    /** @type {[Added, string[]]} */
    const [added, warnings] = await warned("/page/study-add", { ...params, zone: zone() });
    say(status, describe(added, Boolean(params.missed), warnings));
    return added.cards + added.existing > 0 ? added : undefined;
  } catch (error) {
    say(status, error instanceof Error ? error.message : String(error), "error");
  }
}

/**
 * Makes cards of the words that were missed in games, and then shows a link to Study.
 * @param {Params} whose
 * @param {string} status
 */
export async function addMissed(whose, status) {
  linkToStudy(await addCards({ ...whose, missed: true }, status), status);
}

const USUAL_PUZZLES = 20;

const isForPuzzles = () => select("add-kind").value === "position";
const puzzles = () => Number(input("add-limit").value) || USUAL_PUZZLES;
const wanted = () => ({ ...offered, kind: select("add-kind").value, limit: input("add-limit").value });

/**
 * The Add button works only while it says how many cards it will add.
 * @param {number} cards
 */
function offer(cards) {
  button("add-ok").ariaDisabled = String(cards === 0);
  button("add-ok").textContent = cards ? `Add ${count(cards, "card")}` : "Add";
  button("add-study").hidden = !outcome;
}

/** @param {{ added: Added, first: string[] }} preview */
function drawPreview({ added, first }) {
  const { cards, existing } = added;
  const total = cards + existing;
  const some = first.map(capitals).join(", ") + (total > first.length ? " and so on" : "");
  const fresh = existing
    ? `New: ${cards.toLocaleString("en")}. Left alone: ${alreadyHad(added)}.`
    : total > 1
      ? "All are new."
      : "It is new.";
  if (cards === 0 && existing > 0) outcome = added;
  say(
    "add-status",
    total ? ["These words make ", el("strong", {}, count(total, "card")), `: ${some}. ${fresh}`] : "No word matches.",
  );
  offer(cards);
}

function preview() {
  outcome = undefined;
  offer(0);
  counting.drop();
  input("add-limit").placeholder = isForPuzzles() ? String(USUAL_PUZZLES) : "all";
  if (!input("add-limit").validity.valid)
    return say("add-status", "The most cards must be a whole number, from 1.", "error");
  if (isForPuzzles()) {
    say("add-status", "Each card shows a board and a rack, and its best play is one of these words.");
    return offer(puzzles());
  }
  say("add-status", "Counting the cards", "busy");
  counting.run(
    (job) => today("preview", { ...wanted(), job }),
    drawPreview,
    (error) => failed(error.message),
  );
}

/** @param {string} message */
function failed(message) {
  const retry = el("button", { type: "button" }, "Retry");
  retry.onclick = preview;
  say("add-status", message, "error");
  byId("add-status").append(" ", retry);
}

byId("add-form").onsubmit = async (event) => {
  event.preventDefault();
  if (button("add-ok").ariaDisabled === "true") return;
  button("add-ok").ariaDisabled = "true";
  const deck = input("add-deck").value;
  outcome = await (isForPuzzles()
    ? addPositions({ ...offered, puzzles: puzzles(), deck }, "add-status")
    : addCards({ ...wanted(), deck }, "add-status"));
  if (outcome) {
    offer(0);
    button("add-study").focus();
  } else {
    button("add-ok").ariaDisabled = "false";
  }
};
// The Enter that opened the dialog must not add the cards as well, if it is held down.
dialog.onkeydown = (event) => {
  if (event.key === "Enter" && event.repeat) event.preventDefault();
};
dialog.onclose = () => dialog.open || counting.drop();
addEventListener("popstate", () => dialog.close());
select("add-kind").onchange = preview;
input("add-limit").oninput = preview;
byId("add-close").onclick = () => dialog.close();
byId("add-study").onclick = () => {
  dialog.close();
  if (outcome) chooseDeckOf(outcome);
  location.hash = "study";
};

/**
 * Offers to make cards of what Find shows, in its order. A search that names no order is by score there, but would be
 * by probability for cards.
 * @param {Params} search
 */
export async function offerCards(search) {
  offered = { ...search, sort: search.sort || "score", "mark-new": undefined };
  dialog.showModal();
  input("add-deck").select();
  preview();
  /** @type {import("./server.js").Deck[]} */
  const decks = await today("decks").catch(() => []);
  fill(byId("deck-names"), ...decks.map(({ deck }) => el("option", {}, deck)));
}
