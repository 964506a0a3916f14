// Board: set up any position, follow a real game, or go through a record.

import { Board } from "../board/board.js";
import { unseenText } from "../board/drawing.js";
import { layLetter, setUp } from "../board/laying.js";
import { PlayChecker } from "../board/play-checker.js";
import { PlayList } from "../board/play-list.js";
import { chosenMove, correcting, isMendingLast, playOn } from "../follow/correction.js";
import { offerOpening, offerSaving, sayOfSaving } from "../follow/files.js";
import { isGame } from "../follow/holder.js";
import { Keeping } from "../follow/keeping.js";
import { PlayMaker } from "../follow/play-maker.js";
import { offerTurnButtons } from "../follow/turn-buttons.js";
import { drawTurns, offerTurns } from "../follow/turn-list.js";
import { json } from "../lib/api.js";
import { button, byId, input, onEachPress, onPress, say, select } from "../lib/dom.js";
import { History } from "../lib/history.js";
import { Job } from "../lib/job.js";
import { recall, remember } from "../lib/memory.js";
import { Advice } from "./advice.js";
import { offerBoards } from "./board-choice.js";
import { lacking, phonies, prompt } from "./commentary.js";
import { PositionForm } from "./position-form.js";
import {
  atPlace,
  emptyScene,
  isAtEnd,
  isStale,
  openOldScene,
  question,
  restore,
  setUpFrom,
  store,
  unpack,
} from "./scene.js";
import { drawStepper, drawWarnings, offerSteps } from "./stepper.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("../board/position.js").Position} Position */

const IN_CORRECTION = "A correction is one move, in one line. Finish it, or press Cancel.";

/** @type {History<Scene> | undefined} */
let history;
/** @type {import("../lib/dom.js").Status | null} it stands until the next change */
let notice = null;

const loading = new Job();
const keeping = new Keeping({ present: () => history?.present, isBusy: () => loading.isRunning, reload });
const board = new Board(byId("view-board"), {
  isFree: true,
  position: () => history?.present.position,
  isOpen: () => true,
  change: changeTiles,
  complain: (text) => tell({ text, kind: "error" }),
  reopen: (square) => {
    const turn = history ? playOn(history.present, square) : -1;
    if (history && turn >= 0) show(correcting(history.present, turn));
  },
  submit,
  undo: () => travel(() => history?.undo()),
  redo: () => travel(() => history?.redo()),
});
const form = new PositionForm(board, withScene, show);
const advice = new Advice(new PlayList(byId("plays"), board, choose), draw);
const checker = new PlayChecker(
  (play, position) => json("/page/score", { position: position.with({ laid: [], racks: [[], []] }).cgp, ...play }),
  advise,
);
const plays = new PlayMaker(checker);

/**
 * Waits for any move that the server is still making.
 * @param {(scene: Scene) => unknown} use
 */
function withScene(use) {
  board.inTurn(() => history && use(history.present));
}

/**
 * @param {Scene} scene
 * @returns {import("../lib/dom.js").Status}
 */
function statusOf(scene) {
  const { position, correction } = scene;
  const checked = checker.report(button("board-play"), position);
  if (notice) return notice;
  if (advice.status.kind === "error") return advice.status;
  const { text, kind } = advice.status;
  if (position.laid.length) {
    const doing = correction && `Turn ${correction.turn + 1}: `;
    return {
      text: [doing, ...checked, phonies(checker.scored), lacking(scene, checker.scored), " ", text].flat(),
      kind,
    };
  }
  const words = [...plays.newsOf(position), " ", prompt(scene) || text].flat();
  return { text: words, kind: correction?.problem ? "error" : kind };
}

function draw() {
  if (!history) return notice && say("board-status", notice.text, notice.kind);
  const scene = history.present;
  const { position, record, origin, correction } = scene;
  const { text, kind } = statusOf(scene);
  say("board-status", text, kind);
  form.draw(scene);
  drawStepper(scene);
  drawTurns(scene);
  drawWarnings(scene, advice.warnings);
  byId("board-unseen").textContent = unseenText(position);
  const hasPlay = position.laid.length > 0 && isGame(scene) && isAtEnd(scene);
  const enabled = {
    place: position.laid.length > 0 && !correction,
    recall: position.laid.length > 0,
    pass: !position.isOver,
    exchange: !position.isOver,
    challenge: (hasPlay || record?.turns[chosenMove(scene)]?.kind === "play") && !correction,
    end: !record?.finished && !position.isOver && !correction,
    undo: history.canUndo,
    redo: history.canRedo,
    download: record && !correction,
    premiums: !correction,
    keep: record && !correction && !origin,
  };
  for (const [name, isEnabled] of Object.entries(enabled)) button(`board-${name}`).disabled = !isEnabled;
  board.draw();
}

/** @param {import("../lib/dom.js").Status} status */
function tell(status) {
  notice = status;
  draw();
}

/** @param {Error} error */
const fail = (error) => tell({ text: error.message, kind: "error" });

function advise() {
  if (history) advice.answer(question(history.present, checker.scored?.score));
  draw();
}

/** Asks the server about the present scene, and draws it. */
function consult() {
  if (!history) return;
  notice = null;
  input("cgp").value = history.present.position.cgp;
  checker.watch(history.present.position);
  advise();
}

/** Saves a person's change, whatever the server will make of it. */
function settle() {
  sayOfSaving("");
  if (history && !keeping.write(history.states)) reload(keeping.read());
  else consult();
}

/**
 * Shows scenes that are saved already. It must not save, or two tabs would keep reloading each other's changes.
 * @param {Scene[]} scenes
 * @param {boolean} isBlank whether a new game follows them
 */
function reload(scenes, isBlank = false) {
  const last = isBlank ? undefined : scenes.at(-1);
  history = undefined;
  return load(
    () => (last ? restore(store(last)).catch(unopened) : emptyScene()),
    (scene) => {
      history = new History(scene, last ? scenes.slice(0, -1) : scenes);
      board.hideCursor();
      keeping.moveIn(scene);
      if (isBlank) settle();
      else consult();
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
 * @param {Position} position
 * @param {unknown} [gesture]
 */
function changeTiles(position, gesture) {
  if (!history) return;
  const scene = history.present;
  if (position.squares === scene.position.squares) show({ ...scene, position, unread: undefined }, gesture);
  else if (scene.correction && !(isMendingLast(scene) && position.laid.length))
    tell({ text: IN_CORRECTION, kind: "error" });
  else if (isGame(scene) && scene.position.laid.length && position.laid.length) beginNextWord(scene, position, gesture);
  else show(setUpFrom(scene, position), gesture);
}

/**
 * Reads the present scene afresh, with the lexicon now in use.
 * @param {Scene} scene
 * @param {() => void} then
 */
const reread = (scene, then) =>
  load(
    () => restore(store(scene)),
    (fresh) => {
      history?.amend(fresh);
      then();
    },
  );

/** @param {() => void} move to another scene of the history */
function travel(move) {
  move();
  board.hideCursor();
  const scene = history?.present;
  if (scene && isStale(scene)) reread(scene, settle);
  else settle();
}

/**
 * The scene changes only when the next one has loaded completely, and keys and presses wait until then.
 * @param {() => Promise<Scene>} fetch
 * @param {(scene: Scene) => void} use
 * @param {(error: Error) => void} failed
 */
function load(fetch, use, failed = fail) {
  const work = loading.run(fetch, use, failed);
  board.waitFor(work);
  return work;
}

/** @param {Scene} scene */
function turnTo(scene) {
  board.hideCursor();
  show(scene);
}

/**
 * For a dialog, which shows any error itself.
 * @param {(scene: Scene) => Promise<Scene>} next
 * @returns {Promise<void>}
 */
const attempt = (next) =>
  new Promise((resolve, reject) =>
    withScene((scene) =>
      load(
        () => next(scene),
        (changed) => resolve(turnTo(changed)),
        reject,
      ),
    ),
  );

/** @param {(scene: Scene) => Promise<Scene>} next */
const act = (next) => attempt(next).catch(fail);

/**
 * @param {Scene} scene
 * @param {Position} begun has the first tile of the next word
 * @param {unknown} [gesture]
 */
const beginNextWord = (scene, begun, gesture) =>
  load(
    () => plays.withLaidPlayed(scene),
    (next) => {
      if (next === scene) return show(setUpFrom(scene, begun), gesture);
      show(next);
      show({
        ...next,
        position: begun.laid.reduce(
          (position, tile) => layLetter(position, { ...tile, slot: undefined }),
          next.position,
        ),
      });
    },
  );

function submit() {
  if (!history?.present.position.laid.length) return;
  act(async (scene) => (await plays.playLaid(scene)) ?? Promise.reject(checker.problem));
}

/**
 * @param {import("../board/play-list.js").Move} listed
 * @param {boolean} byTouch
 */
function choose(listed, byTouch) {
  board.grid.focus();
  act((scene) => plays.choose(scene, listed, byTouch));
}

/**
 * @param {Error} error
 * @returns {never}
 */
function unopened(error) {
  throw new Error(`Your board did not open. ${error.message} It is kept: try its lexicon, or press New game.`);
}

/**
 * Begins another game. It takes the place of this one among the unfinished games, unless this has the person's turns.
 * @param {() => Promise<Scene>} fetch
 */
function begin(fetch) {
  /** @param {Scene} scene */
  const use = (scene) => {
    const old = history?.present.sheet;
    turnTo(old && !old.isOwn && !scene.sheet.isOwn ? { ...scene, sheet: { ...scene.sheet, key: old.key } } : scene);
    if (scene.record) byId("stepper").scrollIntoView({ block: "nearest" });
    else if (scene.warnings?.length) tell({ text: scene.warnings.join(" ") });
  };
  board.inTurn(() => load(fetch, use));
}

/**
 * @param {Scene} scene
 * @param {number | undefined} place
 */
function go(scene, place) {
  if (place === undefined || scene.correction) return;
  board.hideCursor();
  show(atPlace(scene, place), scene.record);
}

/**
 * @param {string} id
 * @param {(scene: Scene) => unknown} use
 */
const onButton = (id, use) => onPress(button(id), () => withScene(use));

offerSteps((to) => withScene((scene) => scene.correction || go(scene.origin ?? scene, to(scene))));
offerTurns((place) => withScene((scene) => go(scene, place)));
offerOpening(begin);
offerSaving(
  (use) => withScene((scene) => board.waitFor(use(scene))),
  (scene) => {
    history?.amend({ ...scene, sheet: { ...scene.sheet, kept: scene.record?.text } });
    settle();
  },
);
onButton("board-play", submit);
onButton("board-place", ({ position }) => {
  board.hideCursor();
  changeTiles(setUp(position));
});
onButton("board-recall", () => board.recall());
onEachPress(button("board-undo"), () => board.inTurn(board.owner.undo));
onEachPress(button("board-redo"), () => board.inTurn(board.owner.redo));
offerTurnButtons({ onButton, withScene, plays, act, attempt, turnTo, fail });
onPress(button("clear-board"), () => {
  remember("position", null);
  begin(() => emptyScene(select("layout").value));
});
// The status line then shows the progress of the analysis.
button("analyze").addEventListener(
  "click",
  () => {
    notice = null;
    plays.forgetNews();
  },
  true,
);
offerBoards({ withScene, load, turnTo, tell });

/** A board that release 0.1.0 stored is shown first, and is not deleted until it has opened. */
async function openOld() {
  const cgp = recall("position");
  if (!cgp || !history) return;
  input("cgp").value = cgp;
  await load(
    () => openOldScene(cgp).catch(unopened),
    (scene) => {
      turnTo({ ...scene, sheet: { ...scene.sheet, isOwn: true } });
      remember("position", null);
    },
  );
}

export function refresh() {
  board.inTurn(async () => {
    await (history ? reread(history.present, consult) : reload(keeping.read()));
    board.inTurn(() => openOld().then(() => keeping.sync()));
  });
}

/** The server may have come back, and another device may have gone on with the game. */
export function enter() {
  if (loading.isRunning) return;
  consult();
  keeping.sync();
}
