// The charts of how study stands, and the table of decks.

import { chartBox } from "../lib/chart.js";
import { byId, el, fill, onPress, table } from "../lib/dom.js";
import { questionText } from "./cards.js";
import { openDeck } from "./deck.js";
import { forecastOf } from "./forecast.js";

/** @typedef {import("./server.js").Deck} Deck */

/**
 * @typedef {object} Progress
 * @property {{ date: string, due: number }[]} forecast
 * @property {{ kind: string, question: string, right_answers: number, wrong_answers: number }[]} hardest
 * @property {{ length: number, alphagrams: number, cards: number, known: number }[]} likeliest
 */

const number = (/** @type {number} */ n) => n.toLocaleString("en");

/** @param {Deck[]} decks */
function drawDecks(decks) {
  const hasAside = decks.some(({ set_aside }) => set_aside > 0);
  const names = ["cards", "new", "due", "known", ...(hasAside ? ["set aside"] : [])];
  /** @param {Deck} deck */
  const opener = (deck) => onPress(el("button", { type: "button" }, deck.deck), () => openDeck(deck, decks));
  const rows = decks.map((each) => [
    opener(each),
    ...[each.cards, each.new, each.due, each.known, each.set_aside].slice(0, names.length).map(number),
  ]);
  return table([{ name: "deck" }, ...names.map((name) => ({ name, numeric: true }))], rows);
}

/**
 * Shows a chart of bars that run across the page, or a sentence if there are none.
 * @param {string} id
 * @param {Omit<import("../lib/chart.js").Chart, "kind">} chart
 * @param {string} otherwise
 */
function drawBars(id, chart, otherwise) {
  const hasBars = chart.series[0].points.length > 0;
  fill(
    byId(id),
    hasBars ? chartBox({ ...chart, kind: "bar", isHorizontal: true }) : el("p", { class: "muted" }, otherwise),
  );
}

/** @param {Progress["likeliest"]} likeliest */
function drawLikeliest(likeliest) {
  const lengths = likeliest.filter(({ alphagrams }) => alphagrams > 0);
  const series = /** @type {const} */ (["known", "cards"]).map((part) => ({
    name: part === "known" ? "Known" : "Added",
    points: lengths.map((row) => ({
      x: row.length === 7 ? "Sevens" : "Eights",
      y: row[part],
      figure: `${number(row.known)} of ${number(row.cards)}`,
    })),
  }));
  const y = { title: "Cards", max: Math.max(...lengths.map(({ alphagrams }) => alphagrams)) };
  const name = "How many of the likeliest sevens and eights you have added, and know";
  drawBars(
    "likeliest",
    { name, x: { title: "Length" }, y, series, isOverlaid: true },
    "This lexicon has no sevens or eights.",
  );
}

/** @param {Deck[]} decks */
function drawRetention(decks) {
  const points = decks.flatMap(({ deck, reviews, retention }) => {
    if (retention === null) return [];
    const figure = `${Math.round(100 * retention)}% of ${number(reviews)}`;
    return [{ x: deck, y: 100 * retention, figure, label: `${deck}: ${figure}` }];
  });
  const y = { title: "Right answers", max: 100, format: (/** @type {number} */ share) => `${share}%` };
  const name = "The share of reviews that were right, in each deck";
  drawBars(
    "retention",
    { name, x: { title: "Deck" }, y, series: [{ points }] },
    "No card has come back on a later day yet.",
  );
}

/** @param {Progress["hardest"]} hardest */
function drawHardest(hardest) {
  const points = hardest.map((card) => {
    const figure = `${card.wrong_answers} of ${card.right_answers + card.wrong_answers}`;
    return { x: questionText(card), y: card.wrong_answers, figure, label: `${questionText(card)}: ${figure} missed` };
  });
  const name = "How often you have missed each of your hardest cards";
  drawBars(
    "hardest",
    { name, x: { title: "Card" }, y: { title: "Misses" }, series: [{ points }] },
    "You have missed none.",
  );
}

/**
 * @param {Deck[]} decks
 * @param {string} chosen the deck that the rest is about, or nothing for all
 * @param {import("./server.js").Left} left
 * @param {Progress} progress
 */
export function drawProgress(decks, chosen, left, progress) {
  // A press would be lost if its button were made anew under it.
  const key = JSON.stringify([decks, chosen, left.due, left.missed, progress]);
  if (byId("progress").dataset.key === key) return;
  byId("progress").dataset.key = key;
  const { caption, chart } = forecastOf(
    progress.forecast,
    left,
    decks.filter(({ deck }) => !chosen || deck === chosen),
  );
  fill(byId("forecast-title"), `Cards due in ${chosen || "all decks"}`);
  fill(byId("forecast"), el("p", { class: "muted" }, caption), chartBox(chart));
  fill(byId("decks"), drawDecks(decks));
  drawLikeliest(progress.likeliest);
  drawRetention(decks);
  drawHardest(progress.hardest);
}
