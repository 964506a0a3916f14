// The buttons that make cards of one game.

import { byId, el, fill, onPress } from "../lib/dom.js";
import { addMissed } from "../study/adding.js";
import { addMistakes } from "../study/positions.js";
import { isMistake } from "./story.js";

/** @typedef {import("./server.js").TurnReview} TurnReview */

/** @param {import("./server.js").Game} game */
export function offerCards({ id, names, turns, reviews }) {
  /** @type {(has: (review: TurnReview) => unknown, text: (player: string) => string, add: (player: string) => void) => HTMLElement[]} */
  const offers = (has, text, add) =>
    names
      .filter((name, seat) => name !== "rackql" && reviews.some((each, i) => turns[i].seat === seat && has(each)))
      .map((player) => onPress(el("button", { type: "button" }, text(player)), () => add(player)));
  fill(
    byId("review-words"),
    offers(
      ({ missedCount }) => missedCount,
      (player) => `Make cards of the words that ${player} missed`,
      (player) => addMissed({ id, player }, "review-news"),
    ),
    offers(
      isMistake,
      (player) => `Drill ${player === "you" ? "your" : `${player}'s`} mistakes`,
      (player) => addMistakes({ id, player }, "review-news"),
    ),
  );
}
