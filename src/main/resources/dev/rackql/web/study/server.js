// What the server says of cards, and how to ask it.

import { json, zone } from "../lib/api.js";

/**
 * @typedef {object} Prompt
 * @property {"anagrams" | "hooks" | "position"} kind
 * @property {string} question
 * @property {boolean} isNew
 * @property {number} seen how many times it has been answered before
 * @property {string} ticket names the answer, so that sending it twice counts once
 * @property {number} solution
 * @property {number} answers
 * @property {string} tiles
 */

/** @typedef {{ prompt: Prompt | null, due: number, missed: number, fresh: number, later: string | null }} Left */
/** @typedef {{ word: string, frontHooks: string, backHooks: string, definition: string | null, isNew: boolean }} Shown */
/** @typedef {"right" | "not_a_word" | "typo" | "repeated" | "not_tiles" | "no_end"} Verdict */
/** @typedef {{ deck: string, cards: number, existing: number, existingDecks: string[] }} Added */

/**
 * @typedef {object} Attempt
 * @property {{ verdict: Verdict, word: string }[]} guesses the words of the latest line
 * @property {string} typed
 * @property {string[]} found
 * @property {boolean} isComplete
 * @property {string} grade
 * @property {Shown[]} answers
 */

/**
 * @typedef {object} Deck
 * @property {string} deck
 * @property {number} cards
 * @property {number} new
 * @property {number} due
 * @property {number} known
 * @property {number} set_aside
 * @property {number} reviews
 * @property {number | null} retention
 */

/**
 * For a request whose answer depends on the player's day.
 * @template T
 * @param {string} route
 * @param {import("../lib/api.js").Params} [params]
 * @returns {Promise<T>}
 */
export const today = (route, params) => json(`/page/study-${route}`, { ...params, zone: zone() });

/** @param {string} time in ISO 8601, and local */
export const timeOf = (time) => dayOf(time.slice(0, 10)) + ` at ${time.slice(11, 16)}`.replace(" at 00:00", "");

/** @param {string} date in ISO 8601 */
export const dayOf = (date) => new Date(`${date}T12:00`).toLocaleDateString("en", { month: "short", day: "numeric" });
