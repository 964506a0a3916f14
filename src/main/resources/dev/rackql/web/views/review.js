// One stored game on the board. The address names the game and the turn: #review/GAME/TURN, and then /try.

import { Board } from "../board/board.js";
import { chooseExchange } from "../board/chooser.js";
import { drawMoves, unseenText } from "../board/drawing.js";
import { PlayChecker } from "../board/play-checker.js";
import { Position } from "../board/position.js";
import { bracketed } from "../board/tiles.js";
import { chooseLexicon, drawJudging } from "../games/judging.js";
import { offerCards } from "../games/offers.js";
import { placeOf, review } from "../games/server.js";
import {
  better,
  caption,
  drawChart,
  drawDetails,
  drawTurns,
  isMistake,
  markTurn,
  outlinePlays,
  withPlays,
} from "../games/story.js";
import { json, Refusal } from "../lib/api.js";
import { around, button, byId, el, fill, input, onPress, say, select, within } from "../lib/dom.js";
import { offerDownload } from "../lib/download.js";
import { Job } from "../lib/job.js";

/** @typedef {import("../games/server.js").Game} Game */

const PROMPT = "Find a better move: pick a square, then type, tap or drag.";

const view = byId("view-review");
const progress = within(view, "progress", HTMLProgressElement);
const [loading, reviewing, judging] = [new Job(), new Job(), new Job()];
/** @type {Game | undefined} */
let game;
/** The last game that a review was started for, so that one that fails is not started again and again. */
let started = 0;
/** The turn that is shown, from 1. The number after the last turn shows the end of the game. */
let turn = 1;
/** @type {import("../games/story.js").Which | null} */
let only = null;
/** @type {Position | null} the player's own, while they try again */
let attempt = null;
/** @type {import("../lib/dom.js").Status | null} it stands until the next change */
let notice = null;
/** Whether the game could not be read when it was last asked for, which the notice then says. */
let isUnreachable = false;

// This listener comes before the board's, which would use the arrow keys to move its cursor.
document.addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (view.hidden || attempt || !by || event.altKey || around(event.target, "select, dialog")) return;
  event.preventDefault();
  step(by);
});
const board = new Board(view, {
  isFree: false,
  position: () => attempt ?? shown()?.position,
  isOpen: () => attempt !== null && !judging.isRunning,
  change: (position) => {
    attempt = position;
    checker.watch(position);
    tell(null);
  },
  complain: (text) => tell({ text, kind: "error" }),
  submit: check,
  undo: () => board.erase(),
  redo: () => {},
});
const checker = new PlayChecker(
  (play, position) => json("/page/score", { ...play, position: position.recalled().cgp, lexicon: game?.lexicon }),
  draw,
);

const judged = () => game?.reviews[turn - 1];
const shown = () => game && withPlays(game.positions[turn - 1], judged(), only);

function asked() {
  const [, id, number, trying] = location.hash.split("/");
  return { id: Number(id), number: Number(number), isTrying: trying === "try" };
}

/**
 * The turn that the address names, or else the end. The view follows the address a moment later, so a quick second
 * step must start from here.
 * @param {Game} game
 */
const turnAsked = ({ positions }) => (positions[asked().number - 1] ? asked().number : positions.length);

/** @param {number} by */
const step = (by) => game && goTo(turnAsked(game) + by);

/**
 * @param {number} number
 * @param {..."try"} trying
 */
function goTo(number, ...trying) {
  if (game && number >= 1 && number <= game.positions.length) location.replace(placeOf(game.id, number, ...trying));
}

/** @param {Game} game */
const ending = ({ summary, reviews }) =>
  `${summary}${reviews.some(isMistake) ? " Choose a marked turn to see a better move." : ""}`;

/** @param {Position} position */
function drawPlays(position) {
  const [played, best] = attempt ? [] : [judged()?.played, better(judged())];
  outlinePlays(view, attempt ? undefined : shown());
  for (const [which, play] of Object.entries({ played, best })) {
    const each = button(`show-${which}`);
    each.hidden = !play;
    each.ariaPressed = String(only === which);
    if (play) fill(each, caption(which === "best" ? "Best" : "Played", play, position));
  }
}

function draw() {
  const position = board.owner.position();
  if (!game || !position) return say("review-status", notice?.text ?? "", notice?.kind);
  const checked = checker.report(button("check-move"), position);
  const usual = attempt
    ? attempt.laid.length
      ? checked
      : PROMPT
    : judged()
      ? drawMoves(judged()?.remark ?? "", position.kit.tiles)
      : ending(game);
  say("review-status", notice?.text ?? usual, notice?.kind);
  view.classList.toggle("trying", attempt !== null);
  view.dataset.seat = judged() ? `${position.seat}` : "";
  button("turn-back").ariaDisabled = String(turn === 1);
  button("turn-on").ariaDisabled = String(!judged());
  button("try-exchange").disabled = position.bagSize === 0;
  button("review-html").disabled = button("review-again").disabled = reviewing.isRunning;
  button("check-move").textContent = "Check";
  button("check-move").hidden = byId("try-tools").hidden = !attempt;
  button("try-again").hidden = attempt !== null;
  button("try-again").disabled = !judged()?.best;
  button("next-mistake").disabled = !game.reviews.some(isMistake);
  for (const seat of [0, 1])
    fill(byId(`review-seat-${seat}`), el("span", {}, game.names[seat]), el("strong", {}, `${position.scores[seat]}`));
  fill(byId("review-unseen"), unseenText(new Position(game.positions[turn - 1])));
  drawDetails(attempt ? undefined : judged(), position.kit.tiles);
  board.draw();
  drawPlays(position);
}

/** @param {import("../lib/dom.js").Status | null} status */
function tell(status) {
  notice = status;
  draw();
}

/** Shows the turn that the address names, or else the end. */
function follow() {
  if (!game) return;
  turn = turnAsked(game);
  attempt = asked().isTrying && judged()?.best ? new Position(game.positions[turn - 1]) : null;
  only = null;
  judging.drop();
  board.hideCursor();
  drawChart(game, turn, goTo);
  tell(null);
  markTurn(turn);
  if (attempt) board.grid.focus();
}

/** @param {Game} answer */
function open(answer) {
  if (JSON.stringify(answer) !== JSON.stringify(game)) {
    game = answer;
    drawTurns(answer, goTo);
    offerCards(answer);
    drawJudging(answer);
    follow();
  }
  if (!answer.isReviewed && answer.judging.chosen && started !== answer.id) startReview(answer.id);
}

/**
 * @param {number} id
 * @param {boolean} [again] whether to replace the review that it has
 */
function startReview(id, again) {
  const retry = onPress(el("button", { type: "button", id: "review-retry" }, "Retry"), () => startReview(id, again));
  /** @type {(text: string, kind?: "error") => void} */
  const end = (text, kind) => {
    progress.classList.add("idle");
    say("review-news", text, kind);
    if (kind) byId("review-news").append(" ", retry);
    draw();
    refresh();
  };
  started = id;
  progress.value = 0;
  progress.classList.remove("idle");
  say("review-news", "Reviewing the game", "busy");
  reviewing.run(
    (job) =>
      review({ id, again }, job, (share) => {
        progress.value = share;
      }),
    (warnings) => end(warnings.join(" ")),
    (error) => end(error.message, "error"),
  );
  draw();
}

/**
 * Takes the game off the screen.
 * @param {import("../lib/dom.js").Status} status says why
 */
function close(status) {
  game = undefined;
  attempt = null;
  started = 0;
  reviewing.drop();
  judging.drop();
  progress.classList.add("idle");
  view.classList.add("empty");
  for (const line of ["review-news", "review-html-status", "review-gcg-status"]) say(line, "");
  tell(status);
}

export function refresh() {
  // A review may end after the person has gone to another view, whose address names no game.
  if (!location.hash.startsWith("#review")) return;
  const { id } = asked();
  if (id !== game?.id) close({ text: "Opening the game", kind: "busy" });
  loading.run(
    () => json("/page/game", { id: id || 0 }),
    (answer) => {
      view.classList.remove("empty");
      if (isUnreachable) tell(null);
      isUnreachable = false;
      open(answer);
    },
    (error) => {
      isUnreachable = !(error instanceof Refusal);
      if (isUnreachable) tell({ text: error.message, kind: "error" });
      else close({ text: [`${error.message} `, el("a", { href: "#games" }, "See all games")], kind: "error" });
    },
  );
}

/** What was said of the review may not be true after a change in another view. */
export function leave() {
  if (!reviewing.isRunning) say("review-news", "");
}

/** The game may have been deleted meanwhile, and a review that failed may now succeed. */
export function enter() {
  if (!reviewing.isRunning) started = 0;
  refresh();
}

/** @param {string} move */
function judge(move) {
  /** @param {{ move: string, score: number, isSound: boolean, remark: string }} outcome */
  const done = ({ move, score, isSound, remark }) =>
    tell({
      text: drawMoves(`${move}${score ? ` for ${score}` : ""}. ${remark}`, attempt?.kit.tiles ?? []),
      kind: isSound ? "over" : undefined,
    });
  judging.run(
    (job) => json("/page/game-try", { id: game?.id, turn, move, job }),
    done,
    (error) => tell({ text: error.message, kind: "error" }),
  );
  tell({ text: "Judging your move", kind: "busy" });
}

function check() {
  const play = attempt?.laidPlay;
  if (play && !judging.isRunning) judge(`${play.square} ${play.word}`);
}

async function exchange() {
  if (!attempt) return;
  board.recall();
  const chosen = await chooseExchange(attempt.rack, attempt.kit.tiles, []);
  if (chosen.length) judge(`exchange ${chosen.map(bracketed).join("")}`);
}

/** Goes to the next mistake. If the person is trying moves again, they go on doing so there. */
function nextMistake() {
  if (!game) return;
  const from = turnAsked(game);
  const mistakes = game.reviews.flatMap((each, i) => (isMistake(each) ? [i + 1] : []));
  const next = mistakes.find((each) => each > from) ?? mistakes[0];
  if (attempt && game.reviews[next - 1].cost) goTo(next, "try");
  else goTo(next);
}

/** If the new lexicon makes a review due, it starts when the view is refreshed. */
function changeLexicon() {
  if (!game || !select("review-lexicon").value) return;
  reviewing.drop();
  progress.classList.add("idle");
  chooseLexicon(game)
    .then(
      (news) => say("review-news", news),
      (error) => {
        say("review-news", error.message, "error");
        if (game) drawJudging(game);
      },
    )
    .then(() => {
      started = 0;
      refresh();
    });
}

function remove() {
  if (!game || !confirm(`Delete game ${game.id}, with its review? Settings can undo this.`)) return;
  const { id } = game;
  json("/page/game-delete", { id }).then(
    () => {
      loading.drop();
      close({ text: "" });
      say("games-status", [`Deleted game ${id}. `, el("a", { href: "#settings" }, "Settings"), " can undo this."]);
      location.replace("#games");
    },
    (error) => say("review-news", error.message, "error"),
  );
}

addEventListener("hashchange", () => {
  if (location.hash.startsWith("#review") && asked().id === game?.id) follow();
  else if (location.hash.startsWith("#review")) refresh();
});
for (const which of /** @type {const} */ (["played", "best"])) {
  button(`show-${which}`).onclick = () => {
    only = only === which ? null : which;
    draw();
  };
}
button("turn-back").onclick = () => step(-1);
button("turn-on").onclick = () => step(1);
button("next-mistake").onclick = nextMistake;
onPress(button("try-again"), () => goTo(turn, "try"));
onPress(button("check-move"), check);
onPress(button("try-exchange"), exchange);
onPress(button("try-pass"), () => judge("pass"));
onPress(button("show-answer"), () => goTo(turn));
onPress(button("delete-game"), remove);
onPress(button("review-again"), () => game && startReview(game.id, game.isReviewed));
select("review-lexicon").onchange = changeLexicon;
input("review-all-named").onchange = () => input("review-all-named").checked && changeLexicon();
for (const format of ["html", "gcg"])
  offerDownload(`review-${format}`, () => ["/page/game-file", { id: game?.id, format }]);
