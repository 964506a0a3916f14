// A card of the kind position: the player lays a move on the board, and is told why the best one is best.

import { Board } from "../board/board.js";
import { chooseExchange } from "../board/chooser.js";
import { drawMoves, unseenText } from "../board/drawing.js";
import { PlayChecker } from "../board/play-checker.js";
import { Position } from "../board/position.js";
import { bracketed } from "../board/tiles.js";
import { drawExplanation } from "../games/explanation.js";
import { outlinePlays, withPlays } from "../games/story.js";
import { json } from "../lib/api.js";
import { around, button, byId, el, fill, onPress, say } from "../lib/dom.js";
import { Job } from "../lib/job.js";
import { pilesText } from "./cards.js";

/** @typedef {import("./sitting.js").Sitting} Sitting */
/** @typedef {{ position: import("../board/position.js").Fields, introduction: string, hints: string[] }} Shown */

/**
 * @typedef {object} Judged
 * @property {string} grade
 * @property {string} typed the move that was tried, or nothing
 * @property {string} remark
 * @property {string} label says what the explanation's worse move is
 * @property {import("../games/explanation.js").Explanation} explanation
 * @property {import("../games/server.js").Laid | null} played
 * @property {import("../games/server.js").Laid} best
 * @property {string | null} definition
 */

/**
 * One showing of a card.
 * @typedef {object} Try
 * @property {Sitting} sitting
 * @property {number} showing which of the sitting's
 * @property {number} hints how many have been taken
 * @property {Shown} [shown]
 * @property {Position} [position] with the player's tiles
 * @property {Judged} [judged]
 */

const PROMPT = "Find the best move: pick a square, then type, tap or drag.";

const view = byId("drill");
const grades = [...byId("drill-grades").querySelectorAll("button")];
const job = new Job();

/** @type {Try | undefined} */
let card;
/** @type {(step: (sitting: Sitting) => Promise<void>) => void} takes a step of the quiz */
let take = () => {};
/** @type {import("../lib/dom.js").Status | null} it stands until the next change */
let notice = null;

const board = new Board(view, {
  isFree: false,
  position: () => plays()?.position ?? card?.position,
  isOpen: () => Boolean(card?.position && !card.judged && !job.isRunning),
  change: (position) => {
    if (card) card.position = position;
    checker.watch(position);
    tell(null);
  },
  complain: (text) => tell({ text, kind: "error" }),
  submit: () => (card?.judged ? goOn(card.judged.grade) : check()),
  undo: () => (card?.position?.laid.length && !card.judged ? board.erase() : undo()),
  redo: () => {},
});
const checker = new PlayChecker(({ square, word }) => ask("score", { move: `${square} ${word}` }), draw);

const plays = () => (card?.shown && card.judged ? withPlays(card.shown.position, card.judged, null) : undefined);

/**
 * @template T
 * @param {string} route
 * @param {import("../lib/api.js").Params} params
 * @returns {Promise<T>}
 */
function ask(route, params) {
  const { plan, prompt } = card?.sitting ?? {};
  return json(`/page/study-${route}`, { lexicon: plan?.lexicon, question: prompt?.question, ...params });
}

/** @param {import("../lib/dom.js").Status | null} status */
function tell(status) {
  notice = status;
  draw();
}

/** @param {Try} card */
function details({ shown, judged, hints }) {
  if (!shown) return [];
  if (!judged) return [shown.introduction, ...shown.hints.slice(0, hints)].map((line) => el("p", {}, line));
  return [
    drawExplanation(judged.explanation, judged.label, shown.position.kit.tiles),
    judged.definition && el("p", {}, judged.definition),
  ];
}

function draw() {
  if (!card) return;
  const { sitting, shown, position, judged, hints } = card;
  const checked = position ? checker.report(button("drill-check"), position) : [];
  const asking = position?.laid.length ? checked : PROMPT;
  const usual = judged && position ? drawMoves(judged.remark, position.kit.tiles) : asking;
  say("drill-status", notice?.text ?? usual, notice?.kind);
  view.classList.toggle("empty", !shown);
  view.classList.toggle("trying", !judged);
  button("drill-check").textContent = "Check";
  button("drill-check").hidden = byId("drill-tools").hidden = Boolean(judged);
  button("drill-next").hidden = byId("drill-grades").hidden = !judged;
  button("drill-hint").disabled = hints === shown?.hints.length;
  button("drill-exchange").disabled = position?.bagSize === 0;
  button("drill-undo").disabled = !sitting.isSaved && sitting.given.length === 0;
  for (const each of grades) each.ariaPressed = String(each.value === judged?.grade);
  say("drill-left", pilesText(sitting.left));
  const lines = el("div", {}, details(card));
  if (lines.innerHTML !== byId("drill-details").innerHTML) fill(byId("drill-details"), ...lines.childNodes);
  if (!shown) return;
  for (const seat of [0, 1]) fill(byId(`drill-score-${seat}`), `${shown.position.scores[seat]}`);
  fill(byId("drill-unseen"), unseenText(new Position(shown.position)));
  board.draw();
  outlinePlays(view, plays());
}

/** @param {Try} opened */
function load(opened) {
  const retry = onPress(el("button", { type: "button" }, "Retry"), () => take((sitting) => sitting.skip()));
  job.run(
    () => ask("position", { seen: opened.sitting.prompt?.seen }),
    (/** @type {Shown} */ shown) => {
      Object.assign(opened, { shown, position: new Position(shown.position) });
      board.resetCursor();
      tell(null);
      board.grid.focus();
    },
    (error) => tell({ text: [`${error.message} `, retry], kind: "error" }),
  );
  tell({ text: "Setting up the position", kind: "busy" });
}

/** @param {string} [move] none to give up */
function judge(move) {
  const tried = card;
  if (!tried?.shown || tried.judged || job.isRunning) return;
  job.run(
    () => ask("move", { move, hints: tried.hints }),
    (/** @type {Judged} */ judged) => {
      tried.judged = judged;
      board.hideCursor();
      tell(null);
      board.grid.focus();
      take((sitting) => sitting.laid(judged.typed, judged.grade));
    },
    (error) => tell({ text: error.message, kind: "error" }),
  );
  tell({ text: move ? "Judging your move" : "Looking up the answer", kind: "busy" });
}

function check() {
  const play = card?.position?.laidPlay;
  if (play) judge(`${play.square} ${play.word}`);
}

async function exchange() {
  board.recall();
  const { position } = card ?? {};
  if (!position) return;
  const chosen = await chooseExchange(position.rack, position.kit.tiles, []);
  if (chosen.length) judge(`exchange ${chosen.map(bracketed).join("")}`);
}

/** @param {string} grade */
function goOn(grade) {
  const { showing } = card ?? {};
  // A second press was meant for this card too, and not for the next.
  take(async (sitting) => (sitting.showing === showing ? sitting.grade(grade) : undefined));
}

const undo = () => take((sitting) => sitting.undo());

/** It hears a key before the board does, for which Escape takes the laid tiles back. */
addEventListener(
  "keydown",
  ({ key, repeat, target }) => {
    if (view.hidden || repeat || around(target, "select, dialog")) return;
    if (key === "Escape" && (card?.judged || !card?.position?.laid.length)) byId("drill-end").click();
    else if (card?.judged && /^[1-4]$/.test(key)) goOn(grades[Number(key) - 1].value);
  },
  true,
);
for (const each of grades) onPress(each, () => goOn(each.value));
onPress(button("drill-next"), () => card?.judged && goOn(card.judged.grade));
onPress(button("drill-check"), check);
onPress(button("drill-exchange"), exchange);
onPress(button("drill-pass"), () => judge("pass"));
onPress(button("drill-show"), () => judge());
onPress(button("drill-undo"), undo);
onPress(button("drill-hint"), () => {
  if (!card?.shown) return;
  // The panel lists the hints too, but on a phone it is out of sight.
  tell({ text: card.shown.hints[card.hints++] });
  take((sitting) => sitting.hinted());
  board.grid.focus();
});

/**
 * Shows the sitting's card if that is a position, and returns whether it is.
 * @param {Sitting | undefined} sitting
 * @param {typeof take} taker
 */
export function showDrill(sitting, taker) {
  const isPosition = sitting?.prompt?.kind === "position";
  view.hidden = !isPosition || byId("view-study").hidden;
  take = taker;
  if (!sitting || !isPosition) {
    card = undefined;
    job.drop();
  } else if (card?.sitting !== sitting || card.showing !== sitting.showing) {
    card = { sitting, showing: sitting.showing, hints: 0 };
    load(card);
  } else {
    draw();
  }
  return isPosition;
}
