// All that is known of one word, in a dialog.

import { bracketed, spell, unbracketed } from "../board/tiles.js";
import { current, database, json } from "../lib/api.js";
import { chartBox } from "../lib/chart.js";
import { byId, el, fill, say, table, within } from "../lib/dom.js";
import { Job } from "../lib/job.js";

/** @typedef {import("./cards.js").Card} Card */
/** @typedef {{ blanks: number, one_in: number | null, numerator: string, denominator: string }} Odds */
/** @typedef {{ length: number, probability: number }} Chance */

const dialog = within(document, "#word", HTMLDialogElement);
const [facts, chart] = [new Job(), new Job()];
/** The chart takes a second to count, and holds until the lexicon changes. */
let counted = { of: "", chances: /** @type {Chance[]} */ ([]) };

/**
 * @param {number} number
 * @param {number} most
 */
const digits = (number, most) => number.toLocaleString("en", { maximumSignificantDigits: most });

/** @param {Error} error */
const failed = (error) => say("odds-status", error.message, "error");

/**
 * @param {string} id
 * @param {import("../lib/dom.js").Child[]} items
 */
const list = (id, items) => fill(byId(id), items.length ? items.flatMap((item) => [item, " "]) : "None");

/**
 * @param {Card} card
 * @param {boolean} clean
 */
function link(card, clean) {
  const button = el("button", { type: "button" }, card.word);
  button.onclick = () => showWord(card, clean);
  return button;
}

/** @param {Odds[]} odds */
function drawOdds(odds) {
  const rows = odds.map(({ blanks, one_in, numerator, denominator }) => [
    blanks === 0 ? "none" : `up to ${blanks}`,
    one_in === null ? "impossible" : `1 in ${digits(one_in, 6)}`,
    `${numerator} / ${denominator}`,
  ]);
  fill(byId("odds-table"), table([{ name: "wild blanks" }, { name: "chance" }, { name: "exactly" }], rows));
}

/**
 * @param {Chance[]} chances
 * @param {number} chosen
 */
function drawChances(chances, chosen) {
  const points = chances.map(({ length, probability }) => {
    const figure = `${digits(100 * probability, 3)}%`;
    return {
      x: length,
      y: 100 * probability,
      figure,
      label: `${length} tiles: ${figure}`,
      isChosen: length === chosen,
    };
  });
  return chartBox({
    kind: "bar",
    name: "The chance that a draw spells a word, for each number of tiles.",
    x: { title: "Tiles drawn" },
    y: { title: "Draws that spell a word", format: (percent) => `${digits(percent, 3)}%` },
    series: [{ points }],
    isHorizontal: true,
  });
}

async function fetchChances() {
  const of = `${current.lexicon} ${database.stamp}`;
  if (counted.of !== of) counted = { of, chances: await json("/api/odds", { "by-length": true, blanks: 2 }) };
  return counted.chances;
}

/** @param {number} length the word's */
function showChart(length) {
  say("odds-status", "Counting every draw", "busy");
  chart.run(
    fetchChances,
    (chances) => {
      fill(byId("odds-chart"), drawChances(chances, length));
      say("odds-status", "From a full bag, with up to two blanks wild. The green bar is this word's length.");
    },
    failed,
  );
}

/**
 * @param {string} word
 * @param {boolean} clean
 * @returns {Promise<[Card[], Odds[]]>}
 */
function fetchFacts(word, clean) {
  const rack = spell(word, current.tiles).map(bracketed).join("");
  return Promise.all([json("/page/find", { rack, anagram: true, sort: "word", clean }), json("/api/odds", { word })]);
}

/**
 * @param {Card} card
 * @param {boolean} clean whether to leave out offensive anagrams
 */
export function showWord({ word, length, definition, front_hooks, back_hooks }, clean) {
  byId("word-title").textContent = word;
  byId("definition").textContent = definition || "This lexicon has no definition of it.";
  list("front-hooks", unbracketed(front_hooks));
  list("back-hooks", unbracketed(back_hooks));
  for (const id of ["anagrams", "odds-table", "odds-chart"]) fill(byId(id));
  chart.drop();
  say("odds-status", "");
  if (!dialog.open) dialog.showModal();
  byId("close-word").focus();
  facts.run(
    () => fetchFacts(word, clean),
    ([anagrams, odds]) => {
      list(
        "anagrams",
        anagrams.filter((each) => each.word !== word).map((each) => link(each, clean)),
      );
      drawOdds(odds);
      // The chart comes last, because that reply has told whether the lexicon has changed.
      showChart(length);
    },
    failed,
  );
}
