// The dialog of one deck, which shows its cards, renames it and removes it.

import { button, byId, count, el, fill, input, onPress, say, within } from "../lib/dom.js";
import { browse } from "./browsing.js";
import { chooseDeck, chosenDeck } from "./choice.js";
import { addPositions } from "./positions.js";
import { today } from "./server.js";

/** @typedef {import("./server.js").Deck} Deck */

const dialog = within(document, "#deck-dialog", HTMLDialogElement);
const nameBox = input("deck-name");

/** @type {Deck} */
let shown;
/** @type {Deck[]} */
let others = [];
let onYes = () => {};
let isChanging = false;

const undoable = () => [el("a", { href: "#settings" }, "Settings"), " can undo this."];

/**
 * Asks before a change. Cancel has the focus, so that a stray Enter changes nothing.
 * @param {string} question
 * @param {string} yes the text of the button that agrees
 * @param {() => void} then
 */
function confirmThat(question, yes, then) {
  fill(byId("deck-question"), `${question} `, undoable());
  button("deck-yes").textContent = yes;
  byId("deck-confirm").hidden = false;
  button("deck-no").focus();
  onYes = then;
}

/**
 * Changes the deck, and then closes the dialog and tells of it in the view.
 * @param {"rename" | "remove"} route
 * @param {string} name the deck's name afterwards, or nothing
 * @param {(cards: string) => string} news
 */
async function change(route, name, news) {
  if (isChanging) return;
  const { deck } = shown;
  isChanging = true;
  byId("deck-confirm").hidden = true;
  say("deck-status", route === "rename" ? "Renaming the deck" : "Removing the deck", "busy");
  try {
    const cards = await today(route, { deck, name });
    if (shown.deck === deck) dialog.close();
    say("study-status", [`${news(count(cards, "card"))} `, ...undoable()]);
    byId("study-status").scrollIntoView({ block: "nearest" });
    chooseDeck(chosenDeck() === deck ? name : chosenDeck());
  } catch (error) {
    say(dialog.open ? "deck-status" : "study-status", error instanceof Error ? error.message : String(error), "error");
  }
  isChanging = false;
}

byId("deck-form").onsubmit = (event) => {
  event.preventDefault();
  const { deck, cards } = shown;
  const name = nameBox.value.trim();
  const twin = others.find((other) => other.deck.toLowerCase() === name.toLowerCase())?.deck;
  if (name === "" || name === deck) {
    say("deck-status", "Type the deck's new name.", "error");
    nameBox.select();
  } else if (twin) {
    confirmThat(
      `There is a deck ${twin} already. Move the ${count(cards, "card")} of ${deck} into it?`,
      "Merge the decks",
      () => change("rename", twin, (moved) => `Moved ${moved} from ${deck} into ${twin}.`),
    );
  } else {
    change("rename", name, () => `Renamed ${deck} to ${name}.`);
  }
};
onPress(button("deck-remove"), () => {
  const { deck, cards } = shown;
  confirmThat(
    `Remove ${deck}, with its ${count(cards, "card")}? Your answers are kept, so a card that you add again goes on where it was.`,
    `Remove ${count(cards, "card")}`,
    () => change("remove", "", (removed) => `Removed ${deck}, with its ${removed}.`),
  );
});
onPress(button("deck-puzzles"), async () => {
  const added = await addPositions({ "from-deck": shown.deck, puzzles: 20 }, "deck-status");
  if (added) chooseDeck(added.deck);
});
onPress(button("deck-yes"), () => onYes());
onPress(button("deck-no"), () => {
  byId("deck-confirm").hidden = true;
  nameBox.focus();
});
nameBox.oninput = () => {
  byId("deck-confirm").hidden = true;
};
button("deck-close").onclick = () => dialog.close();
addEventListener("popstate", () => dialog.close());

/**
 * @param {Deck} deck
 * @param {Deck[]} all
 */
export function openDeck(deck, all) {
  shown = deck;
  others = all.filter((other) => other !== deck);
  fill(byId("deck-title"), deck.deck);
  nameBox.value = deck.deck;
  byId("deck-confirm").hidden = true;
  say("deck-status", "");
  dialog.showModal();
  browse(deck.deck);
}
