// Puts the server's reports on stored games into words.

import { count } from "../lib/dom.js";

const NAMED = 5;

/** @param {string[]} items */
const some = (items) =>
  items.slice(0, NAMED).join(", ") + (items.length > NAMED ? ` and ${items.length - NAMED} more` : "");

/** @param {import("./server.js").Imported} report */
export function importText({ games, passedOver }) {
  /** @param {string} outcome */
  const places = (outcome) =>
    games.filter((game) => game.outcome === outcome).map(({ source, id }) => `${source} is game ${id}`);
  const added = games.filter(({ outcome }) => outcome === "new");
  const ids = added.length === 1 ? `id ${added[0].id}` : `ids ${added[0]?.id} to ${added.at(-1)?.id}`;
  const lists = {
    "Stored already": places("known"),
    "Replaced by a fuller or later record": places("replaced"),
    "Some begin like an earlier game, and may be other records of it": added.flatMap(({ id, similarTo }) =>
      similarTo ? [`${id} like ${similarTo}`] : [],
    ),
    "Passed over, as no GCG": passedOver,
  };
  const none = places("replaced").length ? "Stored no new game." : "Stored no game.";
  return [
    added.length ? `Stored ${count(added.length, "game")}, with the ${ids}.` : none,
    ...Object.entries(lists).flatMap(([heading, items]) => (items.length ? [`${heading}: ${some(items)}.`] : [])),
  ].join(" ");
}

/** @param {{ player: string, games: number, nicks: string[] }} report */
export const mergeText = ({ player, games, nicks }) => `${player} now has ${count(games, "game")}, as ${some(nicks)}.`;

/** @param {number} games */
export const unmergeText = (games) => `Put the records' own nicks back in ${count(games, "game")}.`;
