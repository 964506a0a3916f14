// The panel beside the Play view's board: the scores, the turns and the news of the last move.

import { drawTurn, unseenText } from "../board/drawing.js";
import { current } from "../lib/api.js";
import { button, byId, fill, table } from "../lib/dom.js";
import { levelName } from "./match-choice.js";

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
 * @property {boolean} hasChallenges
 * @property {boolean} mayChallenge
 * @property {boolean} awaitsLastWord whether the game ends unless the person challenges the last play
 * @property {string} result how it ended, if it has
 * @property {string[]} terms its challenge rule and its clock, in words
 * @property {string[]} verdicts what came of the latest challenges
 * @property {string} stage says that it is about to end
 * @property {number[]} millisLeft by seat, or nothing if it has no clock
 * @property {import("../board/drawing.js").Turn[]} turns
 */

/** @typedef {{ match: Match, position: import("../board/position.js").Position }} Scene */

const PROMPT = "Pick a square, then type, tap or drag your tiles.";
const NAMES = ["You", "rackql"];
const OWNERS = ["your", "rackql's"];

/** @param {Scene} scene */
export function drawMatch({ match, position }) {
  const { level, lexicon, common, clean, terms, turns } = match;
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
    [`${levelName(level)}; ${lexicon}`, common && "common words", clean && "clean words", ...terms]
      .filter(Boolean)
      .join(", "),
  );
  button("challenge-play").hidden = !match.hasChallenges;
  button("pass").textContent = match.awaitsLastWord ? "Accept" : "Pass";
  fill(byId("game-unseen"), unseenText(position));
  fill(byId("turns"), rows.length > 0 && table(columns, rows));
}

/**
 * @param {Scene} scene
 * @returns {import("../lib/dom.js").Status}
 */
export function news({ match, position }) {
  const reply = match.turns.at(-1);
  const verdicts = match.verdicts.map((verdict) => `${verdict} `);
  if (match.isOver) return { text: [...verdicts, match.result], kind: "over" };
  const other = match.lexicon !== current.lexicon && ` This game uses the lexicon ${match.lexicon}.`;
  if (!reply) return { text: [match.stage && `${match.stage} `, PROMPT, other] };
  const isMove = reply.seat === 1 && ["play", "exchange", "pass"].includes(reply.kind) && reply.move !== "lost turn";
  const score = reply.kind === "play" && ` for ${reply.score}`;
  const move = isMove ? ["rackql: ", ...drawTurn(reply, OWNERS, position.kit.tiles), score, ". "] : [];
  return { text: [...verdicts, ...move, match.stage || "Your turn.", other] };
}
