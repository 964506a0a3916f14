// Sets a move beside the best one, and says why it is worse.

import { drawMoves } from "../board/drawing.js";
import { el, table } from "../lib/dom.js";

/** @typedef {{ move: string, score: number, leave: string }} Side */

/**
 * @typedef {object} Explanation
 * @property {keyof typeof CAUSES} cause
 * @property {Side} worse
 * @property {Side} best
 * @property {string} why a sentence or two
 * @property {string[]} details the parts of the loss, and in an endgame the lines
 */

/** What each cause of a mistake is called. */
export const CAUSES = {
  phony: "Phonies",
  challenge: "Challenges",
  word: "Unknown words",
  spot: "Plays not seen",
  leave: "The leave",
  board: "The board",
  endgame: "The endgame",
};

const COLUMNS = [{ name: "which" }, { name: "move" }, { name: "score", numeric: true }, { name: "leave" }];

/**
 * @param {Explanation} explanation
 * @param {string} label says what the worse move is
 * @param {import("../board/tiles.js").Tile[]} tiles
 */
export function drawExplanation({ worse, best, why, details }, label, tiles) {
  /** @type {(name: string, side: Side) => import("../lib/dom.js").Child[][]} */
  const row = (name, { move, score, leave }) => [[name], drawMoves(move, tiles), [`${score}`], [leave]];
  return el(
    "div",
    { class: "explanation" },
    el("p", {}, why),
    table(COLUMNS, [row(label, worse), row("best", best)]),
    details.map((line) => el("p", { class: "muted" }, line)),
  );
}
