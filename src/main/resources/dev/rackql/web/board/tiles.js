import { current } from "../lib/api.js";
import { el } from "../lib/dom.js";

export const isSmall = (letter) => letter !== letter.toUpperCase();

/** The set's tile that a letter names in either case. Which capital a letter has is the set's to say. */
export const tileOf = (letter, tiles) => tiles.find((each) => each.tile === letter || each.capital === letter);

/** A word as the tiles that it is drawn with. */
export function wordTiles(word, tiles = current.tiles) {
  const longest = tiles.map(({ tile }) => tile).filter((tile) => tile.length > 1).sort((a, b) => b.length - a.length);
  return word.match(new RegExp([...longest, "."].join("|"), "giu")) ?? [];
}

/** A rack's text, in which a tile of several letters has brackets. */
export const rackTiles = (rack) => [...rack.matchAll(/\[(.+?)\]|./gu)].map((match) => match[1] ?? match[0]);

export const bracketed = (letter) => ([...letter].length > 1 ? `[${letter}]` : letter);

export function tile(letter, { blank = false, style = "", tag = "span", tiles = current.tiles, ...attributes } = {}) {
  const { score, capital } = tileOf(letter, tiles) ?? {};
  // The style sheet draws capitals, and knows the dotted one only by its language.
  const lang = capital === "İ" ? "tr" : undefined;
  return el(tag, { class: `tile ${blank ? "blank" : ""} ${style}`, "data-value": blank ? "" : score, lang, ...attributes }, letter);
}

export function unseenText({ unseen, bag }) {
  const tiles = rackTiles(unseen).map(bracketed);
  const groups = tiles.map((each, i) => (each === tiles[i - 1] ? each : ` ${each}`)).join("");
  return `${tiles.length} unseen, ${bag} in the bag:${groups}`;
}
