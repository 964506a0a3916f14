// The deck that the player has chosen to study. Other views choose it too, when they send the player to Study.

import { recall, remember } from "../lib/memory.js";

/** Sends the event "change" when a deck is chosen. */
export const choice = new EventTarget();

/** It is empty for all decks. */
export const chosenDeck = () => recall("deck") ?? "";

/** @param {string} deck */
export function chooseDeck(deck) {
  remember("deck", deck);
  choice.dispatchEvent(new Event("change"));
}

/**
 * Has Study ask the cards that were added, or else those that were there already.
 * @param {import("./server.js").Added} added
 */
export const chooseDeckOf = ({ deck, cards, existingDecks }) =>
  chooseDeck(cards > 0 ? deck : existingDecks.length === 1 ? existingDecks[0] : "");
