import { current, Job, json } from "../lib/api.js";
import { byId, el, say, table } from "../lib/dom.js";

const job = new Job();
const byLength = new Map();

const digits = (number, most) => number.toLocaleString("en", { maximumSignificantDigits: most });

function bar({ length, probability }, chosen) {
  const filled = el("div", { class: length === chosen ? "bar chosen" : "bar" });
  filled.style.width = `${100 * probability}%`;
  return [el("span", {}, String(length)), filled, el("span", {}, `${digits(100 * probability, 3)}%`)];
}

async function fetchOdds(word) {
  const odds = await json("/api/odds", { word });
  if (byId("odds-word").dataset.word === word) {
    byId("odds-table").replaceChildren(table(odds.map((row) => ({
      "wild blanks": row.blanks === 0 ? "none" : `up to ${row.blanks}`,
      chance: row.one_in === null ? "impossible" : `1 in ${digits(row.one_in, 6)}`,
      exactly: `${row.numerator} / ${row.denominator}`,
    })), ["wild blanks", "chance", "exactly"]));
  }
  const { lexicon } = current;
  if (!byLength.has(lexicon)) byLength.set(lexicon, await json("/api/odds", { "by-length": true, blanks: 2 }));
  return byLength.get(lexicon);
}

export function showOdds({ word, length, definition }) {
  byId("odds-word").textContent = `The odds of drawing ${word.toUpperCase()}`;
  byId("odds-word").dataset.word = word;
  byId("odds-definition").textContent = definition;
  byId("odds-table").replaceChildren();
  byId("odds-chart").replaceChildren();
  byId("odds").showModal();
  say("odds-status", "Counting every draw", "busy");
  job.run(() => fetchOdds(word), (rows) => {
    byId("odds-chart").replaceChildren(...rows.flatMap((row) => bar(row, length)));
    say("odds-status", "From a full bag, with up to two blanks wild.");
  }, (error) => say("odds-status", error.message, "error"));
}
