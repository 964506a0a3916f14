// Draws tiles, words and turns.

import { el } from "../lib/dom.js";
import { BLANK, bracketed, isBlank, spell, tileOf } from "./tiles.js";

/** @typedef {import("./tiles.js").Tile} Tile */
/** @typedef {{ seat: number, kind: string, move: string, score: number, total: number }} Turn */

/**
 * The style sheet turns letters into capitals, and needs the language to keep the dot on a Turkish i.
 * @param {Tile | undefined} tile
 */
const language = (tile) => (tile?.capital === "İ" ? "tr" : undefined);

/**
 * @param {string} letter
 * @param {Tile[]} tiles
 * @param {"span" | "button"} tag
 */
export function drawTile(letter, tiles, tag = "span") {
  const tile = tileOf(letter, tiles);
  const element = el(tag, { class: "tile", lang: language(tile), type: tag === "button" && tag }, letter);
  element.classList.toggle("blank", isBlank(letter));
  element.classList.toggle("digraph", [...letter].length > 1);
  if (tile && !isBlank(letter)) element.dataset.value = String(tile.score);
  if (letter === BLANK) element.ariaLabel = "Blank";
  return element;
}

/**
 * @param {string[]} slots
 * @param {Tile[]} tiles
 */
export const drawRack = (slots, tiles) =>
  slots.map((letter) => (letter ? drawTile(letter, tiles, "button") : el("span", { class: "gap" })));

/**
 * A word in running text. A blank is a boxed capital, as a small L looks like an I.
 * @param {string} word
 * @param {Tile[]} tiles
 */
export const drawWord = (word, tiles) =>
  spell(word, tiles).map((letter) =>
    isBlank(letter)
      ? el("span", { class: "blank-letter", title: "A blank", lang: language(tileOf(letter, tiles)) }, letter)
      : letter,
  );

/**
 * Draws each play in a text such as "8D WOrD 24, pass".
 * @param {string} text
 * @param {Tile[]} tiles
 */
export const drawMoves = (text, tiles) =>
  text.split(/(?<=\b(?:\d+[A-Z]|[A-Z]\d+) )([^\s,]+)/).flatMap((part, i) => (i % 2 ? drawWord(part, tiles) : [part]));

/**
 * What happened on a turn. A count of the tiles left says whose they were.
 * @param {Pick<Turn, "seat" | "kind" | "move">} turn
 * @param {string[]} owners for each seat, as "your" or "rackql's"
 * @param {Tile[]} tiles
 */
export function drawTurn({ seat, kind, move }, owners, tiles) {
  const owner = { rack_bonus: owners[1 - seat], rack_penalty: owners[seat] }[kind];
  return owner ? [`${owner} ${move.replace(/\S+$/, "($&)")}`] : drawMoves(move, tiles);
}

/** @param {import("./position.js").Position} position */
export function unseenText({ unseen, bagSize }) {
  const groups = unseen.map((each, i) => (each === unseen[i - 1] ? "" : " ") + bracketed(each));
  return `${unseen.length} unseen, ${bagSize} in the bag:${groups.join("")}`;
}
