import { drawMoves } from "../board/drawing.js";
import { current, database, json, Refusal, warned } from "../lib/api.js";
import { button, byId, count, onPress, select, within } from "../lib/dom.js";
import { Job } from "../lib/job.js";

/** @typedef {import("../board/play-list.js").Move} Move */
/** @typedef {Move & { value: number, win: number, method: string, exact: boolean, line: string }} Assessment */
/** @typedef {Move & { equity: number, board?: number | null, win?: number | null }} Listed */
/** @typedef {{ tile: string, percent: number, usualPercent: number }} Likely */
/** @typedef {{ moves: Assessment[], likely: Likely[], stoppedAfter: number | null }} Analysis */
/** @typedef {ReturnType<typeof import("./scene.js").question>} Question */

const SHOWN = 50;

/** @type {Record<string, string>} */
const METHODS = {
  simulation: "simulation",
  playout: "playing games out",
  preendgame: "a search of each draw",
  endgame: "a search of the endgame",
};

/** @param {number} chance */
const percent = (chance) => `${(100 * chance).toFixed(1)}%`;

/** @type {{ name: string, numeric?: boolean, of: (play: Listed) => string }[]} */
const PLAY_COLUMNS = [
  { name: "equity", numeric: true, of: ({ equity }) => equity.toFixed(1) },
  { name: "board", numeric: true, of: ({ board }) => `${Number(board) > 0 ? "+" : ""}${board?.toFixed(1)}` },
  { name: "win", numeric: true, of: ({ win }) => percent(Number(win)) },
];

const BOARD_TERM = " Board is what a play gains or loses by the spots that it opens and closes.";
const VALUE = "Value is the spread still to gain.";

/** @type {{ name: string, numeric?: boolean, of: (move: Assessment) => string }[]} */
const ANALYSIS_COLUMNS = [
  { name: "value", numeric: true, of: ({ value }) => value.toFixed(1) },
  { name: "win", numeric: true, of: ({ win }) => percent(win) },
  { name: "basis", of: ({ exact }) => (exact ? "proven" : "estimated") },
];

/** The Board view's list: the plays of its position, or their analysis. */
export class Advice {
  /** @type {import("../lib/dom.js").Status} */
  status = { text: "" };
  /** What the server warns of in the position. */
  warnings = /** @type {string[]} */ ([]);
  #list;
  #onChange;
  #job = new Job();
  /** @type {Question | undefined} */
  #question;
  #key = "";
  /** @type {Map<string, Analysis>} by key, so that Undo brings one back */
  #analyses = new Map();
  #ticking = 0;
  #isStopped = false;

  /**
   * @param {import("../board/play-list.js").PlayList} list
   * @param {() => void} onChange is called when there is a new status
   */
  constructor(list, onChange) {
    this.#list = list;
    this.#onChange = onChange;
    select("move-order").onchange = () => {
      this.#analyses.delete(this.#key);
      this.#listPlays();
    };
    onPress(button("analyze"), ({ detail }) => this.#analyse(detail === 0));
    onPress(button("stop"), () => {
      this.#isStopped = true;
      this.#job.stop();
    });
  }

  /**
   * Does nothing if the list is already for that position.
   * @param {Question} question
   */
  answer(question) {
    const key = JSON.stringify([question.params, question.position.isOver, current.lexicon, database.stamp]);
    if (key === this.#key) return;
    this.#key = key;
    this.#question = question;
    this.#list.expire();
    this.#listPlays();
  }

  /**
   * @param {import("../lib/dom.js").Status} status
   * @param {number} seconds how long it will analyse, if it does
   */
  #report(status, seconds = 0) {
    const progress = within(document, "#analysis-progress", HTMLProgressElement);
    const start = performance.now();
    clearInterval(this.#ticking);
    progress.value = 0;
    progress.classList.toggle("idle", seconds === 0);
    byId("analyze").hidden = seconds > 0;
    byId("stop").hidden = seconds === 0;
    if (seconds) {
      this.#ticking = setInterval(() => {
        progress.value = (performance.now() - start) / 1000 / seconds;
      }, 100);
    }
    this.status = status;
    this.#onChange();
  }

  #listPlays() {
    if (!this.#question) return;
    const { position, params } = this.#question;
    const hasRack = position.rack.length > 0 && !position.isOver;
    const sort = select("move-order").value;
    const listed = { ...params, sort, limit: SHOWN };
    showLikely([]);
    /** @param {[Listed[], string[]]} answer */
    const done = ([answer, warnings]) => {
      const plays = hasRack ? answer : [];
      const analysis = this.#analyses.get(this.#key);
      this.warnings = warnings;
      if (analysis) return this.#showAnalysis(analysis, position.kit.tiles);
      const isJudged = typeof plays[0]?.win === "number";
      this.#list.show(plays, position.kit.tiles, isJudged ? PLAY_COLUMNS : PLAY_COLUMNS.slice(0, 1));
      const text = summary(plays.length) + (isJudged ? BOARD_TERM : "");
      this.#report({ text: hasRack ? text : "Type a rack to see its plays." });
    };
    // With no rack there are no plays, but the position may still be wrong.
    this.#job.run(
      () => (hasRack ? warned("/api/moves", listed) : warned("/page/position", params)),
      done,
      (error) => {
        this.warnings = [];
        this.#list.show([], []);
        this.#fail(error);
      },
    );
    this.#report({ text: "Finding plays", kind: "busy" });
  }

  /** @param {Error} error */
  #fail(error) {
    this.#report({ text: error.message, kind: "error" });
    // The next change to the view asks again.
    if (!(error instanceof Refusal)) this.#key = "";
  }

  /** @param {boolean} byKeyboard */
  #analyse(byKeyboard) {
    if (!this.#question) return;
    const { position, params } = this.#question;
    const [time, start] = [Number(select("analysis-time").value), performance.now()];
    /** @param {[Assessment[], Likely[]]} answers */
    const done = ([moves, likely]) => {
      const analysis = { moves, likely, stoppedAfter: this.#isStopped ? (performance.now() - start) / 1000 : null };
      const wasAtStop = document.activeElement === button("stop");
      this.#analyses.set(this.#key, analysis);
      this.#showAnalysis(analysis, position.kit.tiles);
      if (wasAtStop) button("analyze").focus();
      // On a phone the list may lie below the panel's edge.
      byId("plays").scrollIntoView({ block: "nearest" });
    };
    this.#isStopped = false;
    this.#job.run(
      (name) => Promise.all([json("/api/analyze", { ...params, time, job: name }), json("/page/opponent", params)]),
      done,
      (error) => this.#fail(error),
    );
    this.#report({ text: "Analysing", kind: "busy" }, time);
    if (byKeyboard) button("stop").focus();
  }

  /**
   * @param {Analysis} analysis
   * @param {import("../board/tiles.js").Tile[]} tiles
   */
  #showAnalysis({ moves, likely, stoppedAfter }, tiles) {
    const [{ method, line }] = moves;
    const proven = moves.filter(({ exact }) => exact).length;
    const basis = { 0: "all estimated", [moves.length]: "all proven" }[proven] ?? `${proven} of ${moves.length} proven`;
    const stopped = stoppedAfter === null ? "" : `Stopped after ${stoppedAfter.toFixed(1)} s. `;
    this.#list.show(moves, tiles, ANALYSIS_COLUMNS);
    showLikely(likely);
    this.#report({
      text: [
        `${stopped}Best first, by ${METHODS[method] ?? method}; ${basis}. `,
        ...(line ? drawMoves(line, tiles) : [VALUE]),
      ],
    });
  }
}

/** @param {Likely[]} likely */
function showLikely(likely) {
  const tiles = likely.map((each) => `${each.tile}\u00a0${each.percent}%\u00a0(${each.usualPercent})`).join(", ");
  byId("board-opponent").hidden = likely.length === 0;
  byId("board-opponent").textContent = `The opponent's likeliest tiles (and the chance on a random rack): ${tiles}`;
}

/** @param {number} plays */
function summary(plays) {
  if (plays === 0) return "There is no legal play.";
  return plays < SHOWN ? `${count(plays, "play")}.` : `The top ${SHOWN} plays.`;
}
