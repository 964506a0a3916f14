// Play: a game against the computer. The game's whole state is its record, which the browser and the database store.

import { Board } from "../board/board.js";
import { chooseExchange } from "../board/chooser.js";
import { PlayChecker } from "../board/play-checker.js";
import { PlayList } from "../board/play-list.js";
import { Position } from "../board/position.js";
import { bracketed, unbracketed } from "../board/tiles.js";
import { placeOf } from "../games/server.js";
import { current, json, Refusal, zone } from "../lib/api.js";
import { button, byId, count, el, onEachPress, onPress, say } from "../lib/dom.js";
import { saveFile } from "../lib/download.js";
import { History } from "../lib/history.js";
import { Job } from "../lib/job.js";
import { recall, remember, Saved } from "../lib/memory.js";
import { GameSync } from "../unfinished/sync.js";
import { chosenGame, offerChoices } from "./match-choice.js";
import { MatchClock } from "./match-clock.js";
import { drawMatch, news } from "./match-panel.js";

/** @typedef {import("./match-panel.js").Match} Match */
/** @typedef {import("./match-panel.js").Scene} Scene */

/** @type {History<Scene> | undefined} none until a game has opened */
let history;
/** @type {import("../lib/dom.js").Status | null} it stands until the next change */
let notice = null;
/** The record that the turns and the hints were drawn for. */
let drawn = "";
/** Presses that come while the server takes a move back wait for their turn. */
let isUndoing = false;
let deals = 0;

const saved = new Saved("game", () => reopen());
const job = new Job();
const unfinished = new GameSync("play", {
  key: () => keyOf(history?.present.match.game ?? recall("game") ?? ""),
  keyOf,
  isBusy: () => job.isRunning,
  isIdle,
  take: (game) => {
    if (!saved.write(game)) return false;
    reopen(game);
    return true;
  },
});
const board = new Board(byId("view-play"), {
  isFree: false,
  position: () => history?.present.position,
  isOpen: canLay,
  change: (position, gesture) => {
    // Rearranging the rack cannot be undone, and all the tiles of a turn are undone together.
    if (gesture === "rack") history?.amend({ ...history.present, position });
    else history?.push({ ...history.present, position }, position.laid.length ? "tiles" : undefined);
    settle();
  },
  complain: (text) => tell({ text, kind: "error" }),
  submit,
  undo,
  redo: () => travel(() => history?.redo()),
});
const clock = new MatchClock(() => canMove() && Boolean(step({ millis: clock.millis }, "Your time is up")));
const hints = new PlayList(byId("hints"), board, takeHint);
const checker = new PlayChecker(
  (play) => json("/page/play", { game: history?.present.match.game, action: "preview", ...play }),
  draw,
);

/**
 * The description has the seed of the deal, so it tells one game from another.
 * @param {string} game
 */
function keyOf(game) {
  return /^#description .*/m.exec(game)?.[0] ?? "";
}

/** Whether nothing is lost if another game takes this one's place: it is among the games, or nobody asked for it. */
function isIdle() {
  if (!history) return !recall("game");
  const { match, position } = history.present;
  const isUntouched = match.turns.length === 0 && position.laid.length === 0;
  return recall("kept") === match.game || (isUntouched && recall("dealt") === keyOf(match.game));
}

/**
 * Whether the person has had a hint or taken a move back. The server marks the record at its next step. This is kept
 * apart from the record, since Undo goes back to one from before the help.
 * @param {string | undefined} game
 */
const isAssisted = (game) => game !== undefined && recall("assisted") === keyOf(game);

const markAssisted = () => remember("assisted", keyOf(history?.present.match.game ?? ""));

function canMove() {
  const match = history?.present.match;
  return match !== undefined && !match.isOver && !match.awaitsReply && !job.isRunning;
}

function canLay() {
  return canMove() && !history?.present.match.awaitsLastWord;
}

/** @param {import("../board/play-list.js").Move[]} moves they take room from the turns, of which the last stay in sight */
function showHints(moves) {
  hints.show(moves, history?.present.position.kit.tiles ?? []);
  byId("turns").scrollTop = byId("turns").scrollHeight;
}

function draw() {
  const scene = history?.present;
  const isStuck = !job.isRunning && (!scene || scene.match.awaitsReply);
  const checked = scene ? checker.report(button("submit"), scene.position) : [];
  const { text, kind } = notice ?? (scene && !scene.position.laid.length ? news(scene) : { text: checked });
  say("play-status", text, kind);
  for (const id of ["recall", "shuffle", "exchange", "hint", "resign"]) button(id).disabled = !canLay();
  button("pass").disabled = !canMove();
  button("challenge-play").disabled = !canMove() || !scene?.match.mayChallenge;
  button("submit").disabled ||= !canMove();
  button("review-game").hidden = !scene || !isWorthKeeping(scene.match);
  button("submit").hidden = isStuck || !button("review-game").hidden;
  button("retry").hidden = !isStuck;
  button("undo").disabled = (job.isRunning && !isUndoing) || !canUndo();
  button("redo").disabled = (job.isRunning && !isUndoing) || !history?.canRedo;
  button("save-game").disabled = job.isRunning && !scene;
  if (scene && scene.match.game !== drawn) {
    drawMatch(scene);
    showHints([]);
  }
  drawn = scene?.match.game ?? "";
  board.draw();
}

/** @param {import("../lib/dom.js").Status} status */
function tell(status) {
  notice = status;
  draw();
}

/** The clock of a game that nobody asked for waits for its first tile. */
function runClock() {
  if (!history) return;
  const { game, turns, millisLeft, isOver, awaitsReply } = history.present.match;
  clock.follow(`${turns.length} ${keyOf(game)}`, millisLeft, !isOver && !awaitsReply && !isIdle());
}

/** Saves the game, and only then lets the computer reply. */
function settle() {
  if (!history) return;
  const { match, position } = history.present;
  if (!saved.write(match.game)) return reopen();
  remember("turn", JSON.stringify({ game: match.game, racks: position.racks, laid: position.laid }));
  const title = `You ${match.scores[0]}, rackql ${match.scores[1]}, after ${count(match.turns.length, "turn")} at level ${match.level}`;
  unfinished.put({ state: match.game, title, isOpen: match.turns.length > 0 && !match.isOver });
  checker.watch(position);
  runClock();
  notice = null;
  if (match.awaitsReply) step({ action: "reply" }, "rackql is thinking", (scene) => history?.amend(scene));
  else draw();
  if (isWorthKeeping(match) && recall("kept") !== match.game) keep(match, () => {});
}

/** @param {Match} match */
const isWorthKeeping = ({ isOver, turns }) => isOver && turns.length > 0;

/**
 * Stores a game that is over among the player's games, which hold it only once.
 * @param {Match} match
 * @param {(id: number) => void} then
 */
function keep(match, then) {
  const { game } = match;
  json("/page/play", { game, action: "keep", assisted: isAssisted(game), zone: zone() }).then(
    (id) => {
      remember("kept", game);
      remember("player", recall("player") ?? "you");
      then(Number(id));
    },
    (error) => tell({ text: `${match.result} It is not among your games yet. ${error.message}`, kind: "error" }),
  );
}

/**
 * @template T
 * @param {import("../lib/api.js").Params} params
 * @param {string} doing
 * @param {(answer: T) => void} done
 */
function send(params, doing, done) {
  /** @param {Error} error */
  const failed = (error) => {
    const state = !history && error instanceof Refusal && !unfinished.isKnown && recall("game");
    if (state) unfinished.put({ state, title: "A game that did not open", isOpen: true });
    if (error instanceof Refusal && error.field === "lexicon") return offerOtherLexicon();
    tell({ text: history ? error.message : `The game did not open. ${error.message}`, kind: "error" });
  };
  const work = job.run(
    (name) =>
      json("/page/play", {
        game: history?.present.match.game,
        clean: chosenGame().clean,
        assisted: !("game" in params) && isAssisted(history?.present.match.game),
        ...params,
        job: name,
      }),
    done,
    failed,
  );
  tell({ text: doing, kind: "busy" });
  return work;
}

/** The game's lexicon has been deleted, or has another name now. */
function offerOtherLexicon() {
  const game = history?.present.match.game ?? recall("game") ?? "";
  const named = /^#lexicon (.*)$/m;
  const goOn = onPress(el("button", { type: "button", id: "other-lexicon" }, `Go on with ${current.lexicon}`), () =>
    reopen(game.replace(named, `#lexicon ${current.lexicon}`)),
  );
  const missing = named.exec(game)?.[1].toLowerCase();
  tell({ text: [`This game was played with the lexicon ${missing}, which is not installed. `, goOn], kind: "error" });
}

/**
 * Sends the game with one step of it.
 * @param {import("../lib/api.js").Params} params
 * @param {string} doing
 * @param {(scene: Scene) => void} keep puts what comes back into the history
 */
function step(params, doing, keep = (scene) => history?.push(scene)) {
  /** @param {Match} match */
  const done = (match) => {
    const scene = { match, position: new Position(match.position) };
    if (history) keep(scene);
    else history = resumed(scene);
    board.hideCursor();
    settle();
  };
  return send(params, doing, done);
}

/**
 * Restores the rack and the laid tiles as the person left them, if that was on this turn.
 * @param {Scene} scene
 */
function resumed(scene) {
  const { game, racks, laid } = JSON.parse(recall("turn") ?? "{}");
  if (game !== scene.match.game) return new History(scene);
  const position = scene.position.with({ racks, laid });
  const history = new History({ ...scene, position: position.recalled() });
  if (laid.length) history.push({ ...scene, position }, "tiles");
  return history;
}

/**
 * Opens whatever is saved now, which may be newer than what this tab has shown. If this browser has no game, it takes
 * the database's latest, or else deals one.
 */
async function reopen(game = saved.read()) {
  history = undefined;
  if (game)
    return step({ game }, "Opening your game")
      .then(() => unfinished.sync())
      .then(followLexicon);
  await unfinished.sync();
  if (history || job.isRunning) return;
  await dealUnasked();
}

async function dealUnasked() {
  const dealing = deal();
  const number = deals;
  await dealing;
  // The person may have pressed New game meanwhile.
  if (number === deals) remember("dealt", unfinished.key);
  runClock();
}

/** A game that was dealt just because the view was opened is dealt again if the page turns to another lexicon. */
function followLexicon() {
  const match = history?.present.match;
  if (match?.turns.length === 0 && match.lexicon !== current.lexicon && isIdle() && !job.isRunning) dealUnasked();
}

function deal() {
  deals++;
  return step({ game: undefined, ...chosenGame() }, "Dealing");
}

/** @param {() => void} move to another scene of the history */
function travel(move) {
  if (job.isRunning) return;
  const before = history?.present.match;
  move();
  const after = history?.present.match;
  if (before && after && keyOf(before.game) === keyOf(after.game) && after.turns.length < before.turns.length)
    markAssisted();
  board.hideCursor();
  settle();
}

const canUndo = () => Boolean(history?.canUndo || history?.present.match.isOver || history?.present.match.turns.length);

/** After a reload, only the server can go further back. */
function undo() {
  if (job.isRunning || !canUndo()) return;
  if (history?.canUndo) return travel(() => history?.undo());
  isUndoing = true;
  const work = step({ action: "undo" }, "Taking it back", (scene) => {
    history?.precede(scene);
    history?.undo();
  });
  board.waitFor(
    work.then(() => {
      isUndoing = false;
    }),
  );
}

/**
 * A move takes the place of the tiles that were laid for it, so that Undo returns to the turn's start.
 * @param {import("../lib/api.js").Params} params
 */
function move(params) {
  step({ action: "move", millis: clock.millis, ...params }, "rackql is thinking", (scene) => {
    if (history?.present.position.laid.length) history.undo();
    history?.push(scene);
  });
}

function submit() {
  const play = history?.present.position.laidPlay;
  if (play && canMove()) move(play);
}

/** @param {string[]} offered */
async function exchange(offered) {
  const scene = history?.present;
  if (!scene) return;
  const { rack, kit } = scene.position.recalled();
  const chosen = await chooseExchange(rack, kit.tiles, offered);
  board.grid.focus();
  if (chosen.length && scene === history?.present) move({ move: `exchange ${chosen.map(bracketed).join("")}` });
}

/**
 * Lays a hint's tiles on the board. The person still has to make the move.
 * @param {import("../board/play-list.js").Move} hint
 */
function takeHint(hint) {
  if (!canMove()) return;
  if (hint.square === "exchange") exchange(unbracketed(hint.word));
  else if (hint.square === "pass") tell({ text: "Press Pass to take this hint." });
  else board.layPlay(hint);
}

/** @param {MouseEvent} event */
function askHints({ detail }) {
  /** @param {import("../board/play-list.js").Move[]} moves */
  const done = (moves) => {
    markAssisted();
    showHints(moves);
    tell({ text: "Choose a hint to lay it out." });
    if (detail === 0 && !history?.present.position.laid.length) hints.focus();
  };
  showHints([]);
  send({ action: "hint", time: 1 }, "Looking for good moves", done);
}

function shuffle() {
  const position = history?.present.position;
  const drawn = position?.rack.map((letter) => ({ letter, lot: Math.random() })).sort((a, b) => a.lot - b.lot);
  if (position && drawn) board.owner.change(position.withRack(drawn.map(({ letter }) => letter)), "rack");
}

function newGame() {
  const match = history?.present.match;
  const isSafe = match ? match.isOver || match.turns.length === 0 || unfinished.hasSaved : !saved.read();
  if (isSafe || confirm(match ? "Leave this game unfinished?" : "Replace the saved game, which did not open?")) deal();
}

offerChoices((error) => tell({ text: error.message, kind: "error" }));
onEachPress(button("shuffle"), shuffle);
onPress(button("submit"), submit);
onPress(button("retry"), () => (history ? settle() : reopen()));
onPress(button("review-game"), () => history && keep(history.present.match, (id) => location.assign(placeOf(id))));
onPress(button("recall"), () => board.recall());
onPress(button("exchange"), () => exchange([]));
onPress(button("pass"), () => move({ move: "pass" }));
onPress(button("challenge-play"), () => move({ action: "challenge" }));
onPress(button("hint"), askHints);
onEachPress(button("undo"), () => board.inTurn(undo));
onEachPress(button("redo"), () => board.inTurn(board.owner.redo));
onPress(button("resign"), () => confirm("Resign this game?") && step({ action: "resign" }, "Resigning"));
onPress(button("new-game"), newGame);
// A game that will not open can still be rescued, whole.
onPress(button("save-game"), () =>
  saveFile("rackql.gcg", new Blob([history?.present.match.download ?? recall("game") ?? ""])),
);

export function refresh() {
  if (job.isRunning) return;
  if (!history) return void reopen();
  draw();
  followLexicon();
}

export const enter = () => unfinished.sync();
