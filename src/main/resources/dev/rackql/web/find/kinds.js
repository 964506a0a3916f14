// The kinds of search that Find offers, and how the boxes of each become the API's parameters.

import { readRack } from "../board/tiles.js";
import { count } from "../lib/dom.js";

/** @typedef {Partial<Record<string, string>>} Fields the boxes that are filled in, by name */
/** @typedef {import("../board/tiles.js").Tile} Tile */

/**
 * @typedef {object} Question
 * @property {import("../lib/api.js").Params} params
 * @property {string} [prompt] what must be typed before there is anything to search for
 * @property {string} [remark] goes with any answer
 * @property {string} [advice] goes with an answer that is empty
 * @property {string[]} [letters] a word that has all of these is a pangram
 */

/** These change an answer, but ask for none. */
const SETTINGS = ["anagram", "bonus", "sort", "seed", "reverse", "lax", "with-anagrams", "clean", "mark-new"];
const BEE_LETTERS = 7;

/** @param {Fields} fields */
function rack(fields) {
  const isEmpty = Object.keys(fields).every((name) => SETTINGS.includes(name));
  const mayBePhrase = fields.anagram && !fields.through && /^[\p{L} ]+$/u.test(fields.rack ?? "");
  return {
    params: fields,
    prompt: isEmpty ? "Type a rack, or use the filters alone to search every word." : "",
    advice: mayBePhrase ? "Try Phrase, to use every tile in several words." : "",
  };
}

/**
 * Solvers write a dash for an empty square, and a phone makes one sign of two dashes or three dots.
 * @param {Fields} fields
 */
function crossword(fields) {
  const signs = /** @type {Fields} */ ({ "-": "?", "–": "?", "—": "??", "…": "???" });
  const pattern = fields.pattern?.replace(/\[.*?\]|./gu, (part) => signs[part] ?? part);
  const definition = fields.definition?.trim();
  return {
    params: { ...fields, pattern, definition },
    prompt: pattern || definition ? "" : "Type the letters that you have, with ? for each empty square.",
    advice: definition ? "The definition must have that very text, so try one other word of the clue, or none." : "",
  };
}

/** @param {Fields} fields */
const wordle = (fields) => ({
  params: fields,
  prompt: fields.wordle ? "" : "Type a guess, and give its letters their colours.",
  advice: "Check that each letter has the colour that the game gave it.",
});

/**
 * @param {Fields} fields
 * @param {Tile[]} tiles
 */
function bee(fields, tiles) {
  const { includes = "", only = "", length } = fields;
  const letters = [...new Set(readRack(includes + only, tiles).rack)];
  const centre = readRack(includes, tiles).rack.length;
  const isReady = centre === 1 && only;
  return {
    params: { ...fields, only: includes + only, length: length ? ["4-", length] : "4-" },
    prompt: isReady
      ? ""
      : `Type ${centre > 1 ? "just one" : "the"} centre letter, and the six others in their own box.`,
    remark:
      letters.length === BEE_LETTERS
        ? ""
        : `You gave ${count(letters.length, "different letter")}, and the puzzle has 7.`,
    letters,
  };
}

/** @param {Fields} fields */
const phrase = (fields) => ({
  params: { ...fields, phrase: true },
  prompt: fields.rack ? "" : "Type a name or a phrase.",
});

/**
 * Each kind has the order that it starts in, which an address leaves out.
 * @type {Record<string, { order: string, ask: (fields: Fields, tiles: Tile[]) => Question }>}
 */
export const KINDS = {
  rack: { order: "score", ask: rack },
  crossword: { order: "commonness", ask: crossword },
  wordle: { order: "commonness", ask: wordle },
  bee: { order: "length", ask: bee },
  phrase: { order: "", ask: phrase },
};

/**
 * An address of release 0.2.0 names no kind. It holds a rack or a phrase, and filters.
 * @param {Fields} fields
 */
export const kindOf = ({ kind = "", phrase }) =>
  Object.hasOwn(KINDS, kind) ? kind : phrase === undefined ? "rack" : "phrase";

/**
 * Groups come longest first, each in the chosen order.
 * @param {Fields} all
 * @param {Tile[]} tiles
 */
export function questionOf(all, tiles) {
  const { order, ask } = KINDS[kindOf(all)];
  const { kind: _, grouped, sort = order, ...fields } = all;
  return ask({ ...fields, sort: grouped ? `length,${sort}` : sort }, tiles);
}
