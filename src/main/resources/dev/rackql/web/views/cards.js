import { drawTile } from "../board/drawing.js";
import { isBlank, unbracketed } from "../board/tiles.js";
import { current } from "../lib/api.js";
import { count, el } from "../lib/dom.js";

/**
 * @typedef {object} Card
 * @property {string} word
 * @property {string} played a blank is small, and a tile that is on the board already is in parentheses
 * @property {number} score
 * @property {number} length
 * @property {string} blanks
 * @property {string} front_hooks
 * @property {string} back_hooks
 * @property {string | null} definition
 * @property {boolean} [is_new]
 */

const MODEL_WRITTEN = " [model-written]";

/**
 * A card cuts a long definition short, so its label goes on a line of its own.
 * @param {string} text
 */
const drawDefinition = (text) => [
  el("span", { class: "definition" }, text.replace(MODEL_WRITTEN, "")),
  text.includes(MODEL_WRITTEN) && el("small", { class: "source" }, MODEL_WRITTEN),
];

/** @param {Card} card */
function drawTiles({ played }) {
  return [...played.matchAll(/(\(?)(\[.+?\]|.)\)?/gu)].map(([, onBoard, symbol]) => {
    const tile = drawTile(unbracketed(symbol)[0], current.tiles);
    tile.classList.toggle("through", onBoard !== "");
    return tile;
  });
}

/**
 * @param {Card} card
 * @param {(card: Card) => void} open
 * @param {string[]} [letters]
 */
function drawCard(card, open, letters) {
  const isPangram = letters?.every((letter) => unbracketed(card.played).includes(letter));
  const { word, score, front_hooks, back_hooks, definition, is_new } = card;
  const blanks = unbracketed(card.played).filter(isBlank).join(" and ");
  const about = [
    word,
    is_new && "new",
    isPangram && "pangram",
    count(score, "point"),
    blanks && `blank as ${blanks}`,
    front_hooks && `front hooks ${front_hooks}`,
    back_hooks && `back hooks ${back_hooks}`,
    definition,
  ];
  const tiles = el("span", { class: "tiles" }, drawTiles(card));
  tiles.style.setProperty("--length", String(card.length));
  const [front, back] = [front_hooks, back_hooks].map((hooks) => el("span", { class: "hooks" }, hooks));
  const element = el(
    "button",
    { type: "button", class: "word", "data-word": word, "aria-label": about.filter(Boolean).join(", ") },
    el(
      "span",
      { class: "letters" },
      front,
      tiles,
      is_new && el("strong", {}, "+"),
      back,
      isPangram && el("span", { class: "pangram" }, "Pangram"),
    ),
    el("span", { class: "score" }, String(score)),
    ...(definition ? drawDefinition(definition) : []),
  );
  element.onclick = () => open(card);
  return element;
}

/**
 * @param {Card[]} cards
 * @param {(card: Card) => void} open
 * @param {string[]} [letters] a word that has all of these is marked as a pangram
 */
export function drawCards(cards, open, letters) {
  const list = el("div", { class: "word-list" }, ...cards.map((card) => drawCard(card, open, letters)));
  list.style.setProperty("--longest", String(cards.reduce((most, { length }) => Math.max(most, length), 0)));
  return list;
}
