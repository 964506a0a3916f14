// Board: set up any position, follow a real game, or go through a record.

import { Board } from "../board/board.js";
import { drawMoves, unseenText } from "../board/drawing.js";
import { follow, setUp } from "../board/laying.js";
import { PlayChecker } from "../board/play-checker.js";
import { PlayList } from "../board/play-list.js";
import { cursorAt } from "../board/squares.js";
import { unbracketed, without } from "../board/tiles.js";
import { json } from "../lib/api.js";
import { button, byId, input, onPress, say, select } from "../lib/dom.js";
import { History } from "../lib/history.js";
import { Job } from "../lib/job.js";
import { recall, remember, Saved } from "../lib/memory.js";
import { Advice } from "./advice.js";
import { ending, lacking, mayEnd, phonies } from "./commentary.js";
import { PositionForm } from "./position-form.js";
import {
  emptyScene,
  isStale,
  openFile,
  openOldScene,
  openScene,
  pack,
  question,
  restore,
  sceneIn,
  sceneOf,
  store,
  unpack,
} from "./scene.js";
import { drawStepper, drawWarnings, offerSteps } from "./stepper.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("../board/position.js").Position} Position */

const NAMES = ["Player 1", "Player 2"];

/** @type {History<Scene> | undefined} */
let history;
/** @type {import("../lib/dom.js").Status | null} it stands until the next change */
let notice = null;
/** @type {{ last: Position["last"], words: import("../lib/dom.js").Child[] } | null} what the last play was */
let news = null;

const saved = new Saved("board", () => catchUp());
const loading = new Job();
const board = new Board(byId("view-board"), {
  isFree: true,
  position: () => history?.present.position,
  isOpen: () => true,
  change: (position, gesture) => history && show({ ...history.present, position, unread: undefined }, gesture),
  complain: (text) => tell({ text, kind: "error" }),
  submit,
  undo: () => travel(() => history?.undo()),
  redo: () => travel(() => history?.redo()),
});
const form = new PositionForm(board);
const advice = new Advice(new PlayList(byId("plays"), board, choose), draw);
const checker = new PlayChecker((play, { kit, squares }) => {
  const bare = history?.present.position.with({ kit, squares, laid: [], racks: [[], []] });
  return json("/page/score", { position: bare?.cgp, ...play });
}, draw);

function draw() {
  if (!history) return notice && say("board-status", notice.text, notice.kind);
  const scene = history.present;
  const { position, record } = scene;
  const names = record?.names ?? NAMES;
  const checked = checker.report(button("board-play"), position);
  const { text, kind } = notice ?? advice.status;
  const remarks = position.laid.length
    ? [...checked, phonies(checker.scored), lacking(position)]
    : [...(news?.last === position.last ? news.words : []), " ", ending(scene, names)];
  const words = [...remarks, " ", position.isOver && kind !== "busy" ? "" : text].flat();
  say("board-status", notice || kind === "error" ? text : words, kind);
  if (mayEnd(scene)) Object.assign(button("board-play"), { disabled: false, textContent: "End game" });
  form.draw(position, names);
  drawStepper(scene);
  drawWarnings(scene, advice.warnings);
  byId("board-unseen").textContent = unseenText(position);
  button("board-place").disabled = position.laid.length === 0;
  button("board-recall").disabled = position.laid.length === 0;
  button("board-undo").disabled = !history.canUndo;
  button("board-redo").disabled = !history.canRedo;
  board.draw();
}

/** @param {import("../lib/dom.js").Status} status */
function tell(status) {
  notice = status;
  draw();
}

/** Asks the server about the present scene, and draws it. */
function consult() {
  if (!history) return;
  const scene = history.present;
  notice = null;
  input("cgp").value = scene.position.cgp;
  checker.watch(scene.position);
  advice.answer(question(scene));
  draw();
}

/** Saves a person's change, whatever the server will make of it. */
function settle() {
  if (history && !saved.write(pack(history.states))) catchUp();
  else consult();
}

/** Loads the saved scenes. It must not save, or two tabs would keep reloading each other's changes. */
function catchUp(then = () => {}) {
  const scenes = unpack(saved.read());
  const last = scenes.pop();
  load(
    () => (last ? restore(store(last)).catch(unopened) : emptyScene()),
    (scene) => {
      history = new History(scene, scenes);
      consult();
      then();
    },
  );
}

/**
 * @param {Scene} scene
 * @param {unknown} [gesture]
 */
function show(scene, gesture) {
  if (history) history.push(scene, gesture);
  else history = new History(scene, unpack(recall("board")));
  settle();
}

/**
 * Reads the present scene afresh, with the lexicon now in use.
 * @param {Scene} scene
 * @param {() => void} then
 */
function reread(scene, then) {
  load(
    () => restore(store(scene)),
    (fresh) => {
      history?.amend(fresh);
      then();
    },
  );
}

/** @param {() => void} move to another scene of the history */
function travel(move) {
  loading.drop();
  move();
  board.hideCursor();
  const scene = history?.present;
  if (scene && isStale(scene)) reread(scene, settle);
  else settle();
}

/**
 * The scene changes only when the next one has loaded completely.
 * @param {() => Promise<Scene>} fetch
 * @param {(scene: Scene) => void} use
 */
function load(fetch, use) {
  /** @param {Scene} scene */
  const done = (scene) => {
    board.hideCursor();
    use(scene);
    if (scene.record) byId("stepper").scrollIntoView({ block: "nearest" });
    if (!scene.record && scene.warnings?.length) tell({ text: scene.warnings.join(" ") });
  };
  board.waitFor(loading.run(fetch, done, (error) => tell({ text: error.message, kind: "error" })));
}

/** @param {(position: Position) => Position} turn */
function takeTurn(turn) {
  if (!history) return;
  board.hideCursor();
  board.owner.change(turn(history.present.position));
}

/**
 * @param {Position} position with the turn behind it
 * @param {import("../board/play-checker.js").Scored} scored
 */
function announce(position, scored) {
  const words = [...drawMoves(scored.move, position.kit.tiles), ` for ${scored.score}.`, phonies(scored)];
  news = { last: position.last, words };
  return position;
}

function submit() {
  const position = history?.present.position;
  if (!position?.laid.length) return;
  const scoring = checker.score(position).then((scored) => {
    if (scored && history?.present.position.laid.length) takeTurn((now) => announce(follow(now, scored.score), scored));
  });
  board.waitFor(scoring);
}

/**
 * A finger cannot hover, so its first tap only lays the play.
 * @param {import("../board/play-list.js").Move} move
 * @param {boolean} byTouch
 */
function choose(move, byTouch) {
  if (!history) return;
  const { position } = question(history.present);
  const laid = position.placed().layPlay(move);
  if (!cursorAt(move.square)) takeTurn(() => laid.withRack(without(laid.rack, unbracketed(move.word))).played(0));
  else if (byTouch && laid.cgp !== history.present.position.cgp) takeTurn(() => laid);
  else takeTurn(() => announce(laid.played(move.score), { move: `${move.square} ${move.word}`, score: move.score }));
  board.grid.focus();
}

/**
 * @param {Error} error
 * @returns {never}
 */
function unopened(error) {
  throw new Error(`Your board did not open. ${error.message} It is kept: try its lexicon, or Clear it.`);
}

function clear() {
  remember("position", null);
  load(() => emptyScene(select("layout").value), show);
}

/** @param {string} text */
const openText = (text) => load(() => openScene({ text: text || " " }), show);

/** @param {File | undefined} file */
const open = (file) => file && load(() => openFile(file), show);

offerSteps(
  () => history?.present,
  (place) => {
    const { record, warnings } = history?.present ?? {};
    board.hideCursor();
    if (record) show({ ...sceneIn(record, place), warnings }, record);
  },
);
onPress(button("board-play"), () =>
  history && mayEnd(history.present) ? takeTurn((now) => now.ended()) : board.inTurn(submit),
);
// The status line then shows the progress of the analysis.
button("analyze").addEventListener(
  "click",
  () => {
    [notice, news] = [null, null];
  },
  true,
);
onPress(button("board-place"), () => takeTurn(setUp));
onPress(button("board-recall"), () => board.recall());
onPress(button("board-pass"), () => takeTurn((position) => position.recalled().played(0)));
onPress(button("board-undo"), board.owner.undo);
onPress(button("board-redo"), board.owner.redo);
onPress(button("clear-board"), clear);
onPress(button("open-game"), () => input("game-file").click());
select("layout").onchange = () => {
  const name = select("layout").value;
  load(
    () => emptyScene(name),
    (empty) => {
      const position = history?.present.position.on(empty.position.kit);
      show(position ? sceneOf(position) : empty);
      if (!position) tell({ text: "The tiles do not fit this board. Undo brings them back." });
    },
  );
};
input("cgp").onfocus = () => input("cgp").select();
input("cgp").onchange = () => openText(input("cgp").value);
input("cgp").onpaste = (event) => {
  event.preventDefault();
  openText(event.clipboardData?.getData("text") ?? "");
};
input("game-file").onchange = () => {
  open(input("game-file").files?.[0]);
  input("game-file").value = "";
};
document.addEventListener("dragover", (event) => byId("view-board").hidden || event.preventDefault());
document.addEventListener("drop", (event) => {
  if (byId("view-board").hidden || !event.dataTransfer?.files.length) return;
  event.preventDefault();
  open(event.dataTransfer.files[0]);
});

/** A board that release 0.1.0 stored is shown first, and is not deleted until it has opened. */
function openOld() {
  const cgp = recall("position");
  if (!cgp) return;
  input("cgp").value = cgp;
  load(
    () => openOldScene(cgp).catch(unopened),
    (scene) => {
      show(scene);
      remember("position", null);
    },
  );
}

export function refresh() {
  const then = () => {
    consult();
    openOld();
  };
  if (history) reread(history.present, then);
  else catchUp(openOld);
}

/** The server may have come back. */
export const enter = () => loading.isRunning || consult();
