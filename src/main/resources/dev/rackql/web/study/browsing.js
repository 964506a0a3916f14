// The list of a deck's cards, a page at a time.

import { button, byId, count, fill, input, say, table } from "../lib/dom.js";
import { Job } from "../lib/job.js";
import { capitals, questionText } from "./cards.js";
import { today } from "./server.js";

/**
 * @typedef {object} Listed
 * @property {string} kind
 * @property {string} question
 * @property {string[]} answers
 * @property {string} due a date in ISO 8601, or else "new", "now" or "set aside"
 * @property {number} right
 * @property {number} wrong
 */

const COLUMNS = [
  { name: "card" },
  { name: "answers" },
  { name: "due" },
  { name: "right", numeric: true },
  { name: "wrong", numeric: true },
];

const [tiles, pageBox] = [input("deck-tiles"), input("deck-page")];
const job = new Job();
let deck = "";
let page = 1;
let pages = 1;

/** @param {{ page: number, pages: number, total: number, cards: Listed[] }} answer */
function draw(answer) {
  ({ page, pages } = answer);
  const rows = answer.cards.map((card) => [
    questionText(card),
    (card.kind === "position" ? card.answers : card.answers.map(capitals)).join(" "),
    card.due,
    `${card.right}`,
    `${card.wrong}`,
  ]);
  fill(byId("deck-cards"), rows.length > 0 && table(COLUMNS, rows)).scrollTop = 0;
  pageBox.value = String(page);
  button("deck-back").ariaDisabled = String(page === 1);
  button("deck-on").ariaDisabled = String(page === pages);
  const total = `${count(answer.total, "card")}${pages > 1 ? `, on ${count(pages, "page")}` : ""}`;
  say("deck-place", answer.total ? total : "No card has those tiles.");
}

/** @param {number} number */
function turnTo(number) {
  page = Math.max(1, Math.min(pages, Math.trunc(number)));
  job.run(
    () => today("browse", { deck, page, tiles: tiles.value.trim() }),
    draw,
    (error) => {
      fill(byId("deck-cards"));
      say("deck-place", error.message, "error");
    },
  );
}

tiles.oninput = () => turnTo(1);
pageBox.onchange = () => turnTo(Number(pageBox.value));
button("deck-back").onclick = () => turnTo(page - 1);
button("deck-on").onclick = () => turnTo(page + 1);

/** @param {string} name */
export function browse(name) {
  deck = name;
  tiles.value = "";
  fill(byId("deck-cards"));
  say("deck-place", "Reading the cards", "busy");
  turnTo(1);
}
