// Study between sittings: what is due, how it stands, and the way to more cards.

import { current } from "../lib/api.js";
import { byId, count, el, fill, input, onPress, say, select } from "../lib/dom.js";
import { Job } from "../lib/job.js";
import { recall, remember } from "../lib/memory.js";
import { addCards } from "../study/adding.js";
import { choice, chooseDeck, chooseDeckOf, chosenDeck } from "../study/choice.js";
import { addPositions } from "../study/positions.js";
import { drawProgress } from "../study/progress.js";
import * as quiz from "../study/quiz.js";
import { timeOf, today } from "../study/server.js";

/** @typedef {import("../study/server.js").Deck} Deck */
/** @typedef {import("../study/server.js").Left} Left */
/** @typedef {{ lexicon: string, cards: number }} Elsewhere */

const STARTERS = {
  "The 500 likeliest sevens": { deck: "sevens", length: 7, limit: 500 },
  "The 500 likeliest eights": { deck: "eights", length: 8, limit: 500 },
  "The threes": { deck: "threes", length: 3 },
  "The hooks of the twos": { deck: "twos", length: 2, kind: "hooks" },
};

const PUZZLE_STARTERS = {
  "20 puzzles on likely sevens": { deck: "puzzles", length: 7 },
  "20 puzzles on likely eights": { deck: "puzzles", length: 8 },
};

const [deck, fresh, order] = [select("deck"), input("fresh"), select("tile-order")];
const older = select("mark-new");
const [timer, hidesCount] = [input("quiz-timer"), input("hide-count")];
const job = new Job();
/** The Start button gets the focus when it appears, unless the player has put the focus elsewhere. */
let isEntering = false;

const freshCards = () => Math.max(0, Math.min(9999, Math.trunc(Number(fresh.value))));

async function fetchAll() {
  /** @type {Deck[]} */
  const decks = await today("decks");
  const chosen = decks.find((each) => each.deck === chosenDeck())?.deck ?? "";
  /** @type {[Left, import("../study/progress.js").Progress, Elsewhere[]]} */
  const [left, progress, elsewhere] = await Promise.all([
    today("next", { deck: chosen, new: freshCards() }),
    today("progress", { deck: chosen }),
    decks.length ? [] : today("elsewhere"),
  ]);
  return { decks, chosen, left, progress, elsewhere };
}

/**
 * Says which lexicons have cards, when this one has none.
 * @param {Elsewhere[]} elsewhere
 */
function drawElsewhere(elsewhere) {
  const ways = elsewhere.map(({ lexicon, cards }) =>
    onPress(
      el("button", { type: "button", class: "primary", value: lexicon }, `Go to ${count(cards, "card")} in ${lexicon}`),
      () => {
        select("lexicon").value = lexicon;
        select("lexicon").dispatchEvent(new Event("change"));
      },
    ),
  );
  const text = `Each lexicon has its own cards, and you have none in ${current.lexicon}.`;
  const moving = [" To bring cards here, press 'Move cards' in ", el("a", { href: "#settings" }, "Settings"), "."];
  fill(byId("cards-elsewhere"), el("p", {}, text, moving), el("div", { class: "row" }, ways)).hidden =
    ways.length === 0;
}

/** @param {Left} left */
function drawToday({ prompt, due, missed, fresh, later }) {
  const piles = Object.entries({ due, missed, new: fresh })
    .filter(([name, cards]) => cards > 0 || name === "due")
    .map(([name, cards]) => el("span", {}, el("strong", {}, cards.toLocaleString("en")), ` ${name} `));
  fill(byId("study-today"), prompt ? piles : `Nothing is due${later ? ` until ${timeOf(later)}` : ""}.`);
  byId("start-quiz").ariaDisabled = String(!prompt);
}

/** @param {Awaited<ReturnType<typeof fetchAll>>} answer */
function draw({ decks, chosen, left, progress, elsewhere }) {
  const names = ["", ...decks.map((each) => each.deck)];
  if (JSON.stringify(names) !== JSON.stringify([...deck.options].map(({ value }) => value))) {
    fill(deck, ...names.map((value) => el("option", { value }, value || "all decks")));
  }
  deck.value = chosen;
  for (const id of ["study-start", "progress"]) byId(id).hidden = decks.length === 0;
  if (byId("study-status").matches(".error")) say("study-status", "");
  drawElsewhere(elsewhere);
  drawToday(left);
  drawProgress(decks, chosen, left, progress);
  if (isEntering && !document.activeElement?.closest("#study-home, select")) {
    (byId("cards-elsewhere").querySelector("button") ?? byId(decks.length ? "start-quiz" : "starter-0")).focus();
  }
  isEntering = false;
}

/** Offers the other lexicons, if there are any, to mark new words against. */
function offerMarks() {
  const others = [...select("lexicon").options].map(({ value }) => value).filter((name) => name !== current.lexicon);
  fill(older, el("option", { value: "" }, "(no marks)"), ...others.map((name) => el("option", {}, name)));
  older.value = others.find((name) => name === recall("mark-new")) ?? "";
  older.parentElement?.toggleAttribute("hidden", others.length === 0);
}

function update() {
  offerMarks();
  job.run(fetchAll, draw, (error) => say("study-status", error.message, "error"));
}

byId("study-start").onchange = () => {
  remember("new-cards", String(freshCards()));
  remember("tile-order", order.value);
  remember("quiz-timer", timer.value);
  remember("hide-count", String(hidesCount.checked));
  if (!older.closest("[hidden]")) remember("mark-new", older.value);
  chooseDeck(deck.value);
};

// A sitting that was left for another view is on the deck that was chosen before.
choice.addEventListener("change", () => (quiz.lexicon() ? quiz.end() : update()));

byId("study-start").onsubmit = (event) => {
  event.preventDefault();
  if (byId("start-quiz").ariaDisabled === "true" && !job.isRunning) return;
  job.drop();
  say("study-status", "");
  byId("study-home").hidden = true;
  quiz.start(
    {
      lexicon: current.lexicon,
      deck: deck.value,
      fresh: freshCards(),
      order: order.value,
      older: older.value,
      seconds: Number(timer.value),
      hidesCount: hidesCount.checked,
    },
    () => {
      byId("study-home").hidden = false;
      byId("start-quiz").focus();
      update();
    },
  );
};

const starters = Object.entries(STARTERS).map(([name, search], i) =>
  onPress(el("button", { type: "button", id: `starter-${i}` }, name), async () => {
    const added = await addCards(search, "study-status");
    if (!added) return;
    chooseDeckOf(added);
    byId(`starter-${i}`).blur();
    enter();
  }),
);
const puzzleStarters = Object.entries(PUZZLE_STARTERS).map(([name, search], i) =>
  onPress(el("button", { type: "button", id: `puzzle-starter-${i}` }, name), async () => {
    const added = await addPositions({ ...search, probability: "1-2000", puzzles: 20 }, "study-status");
    if (added) chooseDeckOf(added);
  }),
);
fill(byId("starters"), starters, puzzleStarters);
fresh.value = recall("new-cards") ?? fresh.value;
timer.value = recall("quiz-timer") ?? "";
hidesCount.checked = recall("hide-count") === "true";
order.value = recall("tile-order") ?? order.value;

// A new day may have begun, or a quiz been taken elsewhere.
addEventListener("focus", () => byId("study-home").checkVisibility() && update());

export function refresh() {
  if (!quiz.lexicon()) update();
  else if (quiz.lexicon() !== current.lexicon) quiz.end();
}

/** A position has a section of its own, which must go when the view does. */
export const leave = quiz.draw;

export function enter() {
  quiz.draw();
  if (quiz.lexicon()) return input("guess").focus();
  isEntering = true;
  if (!job.isRunning) update();
}
