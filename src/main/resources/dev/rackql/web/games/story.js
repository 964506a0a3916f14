// Draws a reviewed game: its chart, its list of turns, and the played and best moves of one turn.

import { drawMoves, drawTurn } from "../board/drawing.js";
import { Position } from "../board/position.js";
import { isSame, nameOf } from "../board/squares.js";
import { chartBox } from "../lib/chart.js";
import { byId, el, fill, table } from "../lib/dom.js";
import { CAUSES, drawExplanation } from "./explanation.js";
import { placeOf } from "./server.js";

/** @typedef {import("./server.js").Game} Game */
/** @typedef {import("./server.js").TurnReview} TurnReview */
/** @typedef {"played" | "best"} Which */

/** @param {Game} game */
const owners = ({ names }) => names.map((name) => (name === "you" ? "your" : `${name}'s`));

/** @param {TurnReview | undefined} review */
export const isMistake = (review) => Boolean(review?.cost || review?.opponentCost);

/** @typedef {Pick<TurnReview, "played" | "best">} Plays */

/**
 * Returns the best move, unless it is the one that was played.
 * @param {Plays | undefined} review
 */
export const better = (review) => (review?.best && review.best.move !== review.played?.move ? review.best : null);

/**
 * @param {Game} game
 * @param {number} chosen
 * @param {(turn: number) => void} choose
 */
export function drawChart(game, chosen, choose) {
  const { isChance, low, high } = game.chart;
  const name = `${owners(game)[0].replace(/^your$/, "Your")} ${isChance ? "chance of winning" : "lead"}`;
  const points = game.chart.points.map(({ turn, value, label, isMistake }) => ({
    x: turn,
    y: value,
    label: `Turn ${turn}: ${label}${isMistake ? ", a mistake" : ""}`,
    isMarked: isMistake,
    isChosen: turn === chosen,
    choose: () => choose(turn),
  }));
  if (points.length === 0) return fill(byId("course"));
  const chart = chartBox({
    kind: "line",
    name,
    x: { title: "Turn", min: 1, max: Math.max(2, game.turns.length) },
    y: {
      title: isChance ? "Chance" : "Lead",
      min: low,
      max: high,
      format: (value) => `${value}${isChance ? "%" : ""}`,
    },
    series: [{ points }],
    rule: (low + high) / 2,
  });
  const shown = game.chart.points.findLast(({ turn }) => turn <= chosen);
  fill(
    byId("course"),
    chart,
    el("p", { class: "muted" }, shown ? `${name} after turn ${shown.turn}: ${shown.label}.` : name),
  );
}

/**
 * A phony that was let stand, or a challenge that was lost, is the other player's loss.
 * @param {TurnReview} review
 * @param {string} opponent
 */
function lostText({ cost, opponentCost, method, best }, opponent) {
  const own = cost || (method && !best ? "?" : "");
  return [own, opponentCost && `${opponent}: ${opponentCost}`].filter(Boolean).join("; ");
}

/**
 * @param {Game} game
 * @param {(turn: number) => void} choose
 */
export function drawTurns(game, choose) {
  const { id, turns, reviews, names, positions } = game;
  const columns = [
    { name: "turn", numeric: true },
    { name: "player" },
    { name: "move" },
    { name: "score", numeric: true },
    { name: "lost", numeric: true },
    { name: "practise" },
  ];
  const rows = turns.map((turn, i) => [
    `${i + 1}`,
    names[turn.seat],
    el("a", { href: placeOf(id, i + 1) }, drawTurn(turn, owners(game), positions[0].kit.tiles)),
    `${turn.score}`,
    lostText(reviews[i], names[1 - turn.seat]),
    reviews[i].cost !== "" && el("a", { href: placeOf(id, i + 1, "try") }, "Try again"),
  ]);
  const list = table(columns, rows);
  for (const [i, row] of [...list.tBodies[0].rows].entries()) {
    row.classList.toggle("mistake", isMistake(reviews[i]));
    row.onclick = ({ target }) => (target instanceof Element && target.closest("a") ? undefined : choose(i + 1));
  }
  fill(byId("review-turns"), list);
}

/**
 * Marks a turn in the list. Only the list scrolls to it, so that the buttons above keep their places.
 * @param {number} turn
 */
export function markTurn(turn) {
  const list = byId("review-turns");
  const rows = [...list.querySelectorAll("tbody tr")];
  for (const [i, row] of rows.entries()) row.ariaCurrent = i + 1 === turn ? "true" : null;
  const [box, row] = [list, rows[turn - 1] ?? rows.at(-1) ?? list].map((each) => each.getBoundingClientRect());
  // The header covers one row.
  list.scrollTop += Math.min(0, row.top - row.height - box.top) || Math.max(0, row.bottom + 2 - box.bottom);
}

/**
 * Shows why a turn lost, its missed words and its note beside the board.
 * @param {TurnReview | undefined} review
 * @param {import("../board/tiles.js").Tile[]} tiles
 */
export function drawDetails(review, tiles) {
  const { missed = [], missedCount = 0, note = "", explanation } = review ?? {};
  const words = missed.map(({ word, definition }) =>
    el("p", { class: "missed-word" }, el("strong", {}, word), ` ${definition}`),
  );
  fill(
    byId("review-details"),
    explanation && [
      el("h2", {}, `Why: ${CAUSES[explanation.cause].toLowerCase()}`),
      drawExplanation(explanation, "played", tiles),
    ],
    words.length > 0 && el("h2", {}, "Missed"),
    words,
    missedCount > words.length && el("p", { class: "muted" }, `and ${missedCount - words.length} more`),
    note && el("blockquote", {}, note),
  );
}

/**
 * Returns the caption of the button that shows a play.
 * @param {string} what
 * @param {import("./server.js").Laid} play
 * @param {Position} position
 */
export const caption = (what, { move, score }, { kit }) => [
  `${what}: `,
  ...drawMoves(move, kit.tiles),
  score ? ` ${score}` : "",
];

/**
 * Returns the position with both plays on it. If they overlap, the best is shown and the other is outlined.
 * @param {import("../board/position.js").Fields} fields
 * @param {Plays | undefined} review
 * @param {Which | null} only
 */
export function withPlays(fields, review, only) {
  const [played, best] = [review?.played?.tiles ?? [], better(review)?.tiles ?? []];
  const clash = played.some((tile) => best.some((other) => isSame(tile, other)));
  const hidden = only === "played" ? best : only === "best" || clash ? played : [];
  const laid = (/** @type {typeof played} */ tiles) =>
    tiles === hidden ? [] : tiles.map((tile) => ({ ...tile, slot: -1 }));
  const position = new Position({ ...fields, laid: laid(played) })
    .placed()
    .with({ last: laid(played), laid: laid(best) });
  return {
    position,
    outlined: hidden.map((tile) => nameOf({ ...tile, across: false })),
    outline: hidden === best ? "best" : "played",
  };
}

/**
 * Outlines the squares of the play that the board does not show.
 * @param {HTMLElement} view
 * @param {ReturnType<typeof withPlays> | undefined} plays
 */
export function outlinePlays(view, plays) {
  const { outlined = [], outline = "" } = plays ?? {};
  for (const square of view.querySelectorAll(".square")) {
    if (square instanceof HTMLElement)
      square.dataset.outline = outlined.includes(square.dataset.square ?? "") ? outline : "";
  }
}
