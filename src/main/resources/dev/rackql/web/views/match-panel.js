// The panel beside the Play view's board: the opponent, the scores, the turns and the news of the last move.

import { drawTurn, unseenText } from "../board/drawing.js";
import { current } from "../lib/api.js";
import { byId, el, fill, input, select, table } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";

/**
 * What the server says of a game.
 * @typedef {object} Match
 * @property {string} game its record
 * @property {string} download the same, less what the person may not know yet
 * @property {string} lexicon
 * @property {number} level
 * @property {boolean} common
 * @property {boolean} clean
 * @property {import("../board/position.js").Fields} position
 * @property {number[]} scores with the tiles left at the end, which a position does not count
 * @property {boolean} awaitsReply
 * @property {boolean} isOver
 * @property {boolean} isResigned
 * @property {import("../board/drawing.js").Turn[]} turns
 */

/** @typedef {{ match: Match, position: import("../board/position.js").Position }} Scene */

const PROMPT = "Pick a square, then type, tap or drag your tiles.";
const NAMES = ["You", "rackql"];
const OWNERS = ["your", "rackql's"];
const CHAMPION = 10;

/** @param {number} level */
const levelName = (level) => (level === CHAMPION ? `Level ${level}, the champion` : `Level ${level}`);

/** @param {Scene} scene */
export function drawMatch({ match, position }) {
  const { level, lexicon, common, clean, turns } = match;
  const columns = [
    { name: "player" },
    { name: "move" },
    { name: "score", numeric: true },
    { name: "total", numeric: true },
  ];
  const rows = turns.map((turn) => [
    NAMES[turn.seat],
    drawTurn(turn, OWNERS, position.kit.tiles),
    `${turn.score}`,
    `${turn.total}`,
  ]);
  fill(byId("my-score"), String(match.scores[0]));
  fill(byId("their-score"), String(match.scores[1]));
  fill(
    byId("opponent"),
    `${levelName(level)}; ${lexicon}${common ? ", common words" : ""}${clean ? ", clean words" : ""}`,
  );
  fill(byId("game-unseen"), unseenText(position));
  fill(byId("turns"), rows.length > 0 && table(columns, rows));
}

/** @param {Match} match */
export function resultOf({ isResigned, scores: [own, other] }) {
  const winner = own === other ? "A tie" : own > other ? "You win" : "rackql wins";
  return isResigned ? "You resigned." : `${winner}, ${Math.max(own, other)} to ${Math.min(own, other)}.`;
}

/**
 * @param {Scene} scene
 * @returns {import("../lib/dom.js").Status}
 */
export function news({ match, position }) {
  const reply = match.turns.at(-1);
  if (match.isOver) return { text: resultOf(match), kind: "over" };
  const other = match.lexicon !== current.lexicon && ` This game uses the lexicon ${match.lexicon}.`;
  if (!reply) return { text: [PROMPT, other] };
  const score = reply.kind === "play" && ` for ${reply.score}`;
  return { text: ["rackql: ", ...drawTurn(reply, OWNERS, position.kit.tiles), score, ". Your turn.", other] };
}

export function offerOpponents() {
  const levels = Array.from({ length: CHAMPION }, (_, i) => el("option", { value: i + 1 }, levelName(i + 1)));
  fill(select("level"), levels).value = recall("level") ?? "5";
  select("level").onchange = () => remember("level", select("level").value);
  for (const name of ["common", "clean"]) {
    const box = input(`${name}-game`);
    box.checked = recall(name) === "true";
    box.onchange = () => remember(name, String(box.checked));
  }
}

export const chosenOpponent = () => ({
  level: select("level").value,
  common: input("common-game").checked,
  clean: input("clean-game").checked,
});
