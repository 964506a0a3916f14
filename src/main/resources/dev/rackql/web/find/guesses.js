// Wordle guesses and their colours.

import { spell } from "../board/tiles.js";

/** @typedef {{ letters: string[], marks: string[] }} Guess a mark is g for green, y for yellow or . for grey */

/** A first guess that is shorter than this is still being typed. */
const SHORTEST = 4;

/** @param {string} sign as the filter accepts it */
const markOf = (sign) => (/[g🟩🟧]/iu.test(sign) ? "g" : /[y🟨🟦]/iu.test(sign) ? "y" : ".");

/**
 * Reads words, each of which may have its colours as in crane=g.y.. A letter that has none keeps the one it had.
 * @param {string} text
 * @param {Guess[]} before
 * @param {import("../board/tiles.js").Tile[]} tiles
 * @returns {Guess[]}
 */
export function readGuesses(text, before, tiles) {
  return [...text.replaceAll("\uFE0F", "").matchAll(/([^\s,=]+)(?:\s*=\s*([^\s,]*))?/gu)].map(
    ([, word, signs], row) => {
      const letters = spell(word, tiles);
      const old = before.find((guess) => guess.letters.join("") === word) ?? before[row];
      const kept = (/** @type {number} */ i) => (old?.letters[i] === letters[i] ? old.marks[i] : ".");
      return { letters, marks: letters.map((_, i) => (signs ? markOf([...signs][i] ?? ".") : kept(i))) };
    },
  );
}

/**
 * The length of the answer, which the first guess sets.
 * @param {Guess[]} guesses
 */
export const answerLength = ([first]) => (first?.letters.length >= SHORTEST ? first.letters.length : 5);

/**
 * The filter's argument. A guess of the wrong length is no part of it.
 * @param {Guess[]} guesses
 */
export const asFilter = (guesses) =>
  guesses
    .filter(({ letters }) => letters.length === answerLength(guesses))
    .map(({ letters, marks }) => `${letters.join("")}=${marks.join("")}`)
    .join(" ");
