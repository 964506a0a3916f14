// A letter is a tile as it lies on a board: its capital, or for a blank its small letter.

/** @typedef {{ tile: string, capital: string, score: number, count: number }} Tile */

export const BLANK = "?";

/** @param {string} letter */
export const isBlank = (letter) => letter !== letter.toUpperCase();

/**
 * What a letter is while it is on a rack.
 * @param {string} letter
 */
export const inHand = (letter) => (isBlank(letter) ? BLANK : letter);

/**
 * Finds the tile that a letter names, in either case. The tile set decides what each letter's capital is.
 * @param {string} letter
 * @param {Tile[]} tiles
 */
export const tileOf = (letter, tiles) => tiles.find(({ tile, capital }) => letter === tile || letter === capital);

/**
 * @param {Tile[]} tiles
 * @param {Tile[]} others
 */
export const areSame = (tiles, others) => JSON.stringify(tiles) === JSON.stringify(others);

/** @param {string} letter */
export const bracketed = (letter) => ([...letter].length > 1 ? `[${letter}]` : letter);

/**
 * Cuts up a text in which a tile of several letters has brackets, as a rack's does.
 * @param {string} text
 */
export const unbracketed = (text) => [...text.matchAll(/\[(.+?)\]|./gu)].map((match) => match[1] ?? match[0]);

/**
 * Greek has one tile for sigma, which is written ς at the end of a word.
 * @param {string} text
 * @param {Tile[]} tiles
 */
const asTiles = (text, tiles) => (tileOf("ς", tiles) ? text : text.replaceAll("ς", "σ"));

/**
 * Cuts up a word that has no brackets. The longest tile wins, as it does in the lexicon.
 * @param {string} word
 * @param {Tile[]} tiles
 */
export function spell(word, tiles) {
  const letters = [];
  const longest = tiles.flatMap(({ tile, capital }) => [tile, capital]).sort((a, b) => b.length - a.length);
  for (let rest = asTiles(word, tiles); rest; ) {
    const letter = longest.find((each) => rest.startsWith(each)) ?? [...rest][0];
    letters.push(letter);
    rest = rest.slice(letter.length);
  }
  return letters;
}

/**
 * A rack as people type it, and the first thing in it that is no tile.
 * @param {string} text
 * @param {Tile[]} tiles
 */
export function readRack(text, tiles) {
  const parts = unbracketed(asTiles(text, tiles).normalize().replace(/[\s,]/g, "").replace(/[_.*]/g, BLANK));
  const named = parts.map((part) => (tileOf(part, tiles) ?? tileOf(part.toLowerCase(), tiles))?.capital);
  const rack = parts.map((part, i) => named[i] ?? part);
  return { rack, stray: parts.find((part, i) => part !== BLANK && !named[i]) };
}

/**
 * Returns the tiles that are left when the others are taken from them, one for one.
 * @param {readonly string[]} tiles
 * @param {readonly string[]} others
 */
export function without(tiles, others) {
  const left = [...tiles];
  for (const other of others) {
    if (left.includes(other)) left.splice(left.indexOf(other), 1);
  }
  return left;
}
