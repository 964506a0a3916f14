// The charts of how study stands.

import { byId, count, el, fill, onPress, table } from "../lib/dom.js";
import { questionText } from "./cards.js";
import { openDeck } from "./deck.js";
import { dayOf } from "./server.js";

/** @typedef {import("./server.js").Deck} Deck */

/**
 * @typedef {object} Progress
 * @property {{ date: string, due: number }[]} forecast
 * @property {{ kind: string, question: string, right_answers: number, wrong_answers: number }[]} hardest
 * @property {{ length: number, alphagrams: number, cards: number, known: number }[]} likeliest
 */

const number = (/** @type {number} */ n) => n.toLocaleString("en");

/**
 * A line of a chart.
 * @param {string} name
 * @param {string} figure
 * @param {number} share from 0 to 1
 * @param {number} [outer] a larger share, drawn paler
 */
function line(name, figure, share, outer = 0) {
  const bars = [outer, share].map((part, i) => {
    const bar = el("div", { class: i ? "bar chosen" : "bar" });
    bar.style.width = `${100 * part}%`;
    return part > 0 && bar;
  });
  return [el("span", {}, name), el("div", { class: "track" }, bars), el("span", {}, figure)];
}

/**
 * Today's column is cut off where a backlog would flatten the others.
 * @param {Progress["forecast"]} days
 */
function drawForecast(days) {
  const ahead = days.slice(1).map(({ due }) => due);
  const top = Math.max(1, ...ahead, Math.min(days[0].due, 2 * Math.max(...ahead) || days[0].due));
  const columns = days.map(({ date, due }, i) => {
    const bar = el("div", { class: i ? "bar" : "bar chosen" });
    bar.style.height = due ? `max(2px, ${100 * Math.min(1, due / top)}%)` : "0";
    bar.classList.toggle("cut", due > top);
    return el("div", { title: `${dayOf(date)}: ${count(due, "card")}` }, bar);
  });
  const total = ahead.reduce((sum, due) => sum + due, 0);
  const most = total ? `, and at most ${number(Math.max(...ahead))} a day` : "";
  const summary = `${number(days[0].due)} today. ${number(total)} after that${most}.`;
  const ticks = days.filter((_, i) => i % 10 === 0).map(({ date }, i) => el("span", {}, i ? dayOf(date) : "Today"));
  return [
    el("p", { class: "muted" }, summary),
    el("div", { class: "columns", role: "img", "aria-label": summary }, columns),
    el("p", { class: "axes muted" }, ticks),
  ];
}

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
 * @param {string} id
 * @param {Node[][]} lines
 * @param {string} otherwise
 */
const chart = (id, lines, otherwise) =>
  fill(byId(id), lines.length ? lines.flat() : el("p", { class: "muted" }, otherwise));

/**
 * @param {Deck[]} decks
 * @param {Progress} progress
 */
export function drawProgress(decks, { forecast, hardest, likeliest }) {
  fill(byId("forecast"), drawForecast(forecast));
  // A press would be lost if its button were made anew under it.
  if (byId("decks").dataset.key !== JSON.stringify(decks)) fill(byId("decks"), drawDecks(decks));
  byId("decks").dataset.key = JSON.stringify(decks);
  const known = likeliest
    .filter(({ alphagrams }) => alphagrams > 0)
    .map(({ length, alphagrams, cards, known }) => {
      const figure = `${number(known)} known, ${number(cards)} added`;
      return line(length === 7 ? "Sevens" : "Eights", figure, known / alphagrams, cards / alphagrams);
    });
  chart("likeliest", known, "This lexicon has no sevens or eights.");
  const remembered = decks.flatMap(({ deck, reviews, retention }) =>
    retention === null ? [] : [line(deck, `${Math.round(100 * retention)}% of ${number(reviews)}`, retention)],
  );
  chart("retention", remembered, "No card has come back on a later day yet.");
  const most = Math.max(...hardest.map(({ wrong_answers }) => wrong_answers));
  const missed = hardest.map((card) =>
    line(
      questionText(card),
      `${card.wrong_answers} of ${card.right_answers + card.wrong_answers}`,
      0,
      card.wrong_answers / most,
    ),
  );
  chart("hardest", missed, "You have missed none.");
}
