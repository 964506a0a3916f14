// Correcting a turn: the board goes back to it, and the rest of the game waits.

import { Position, RACK_SIZE } from "../board/position.js";
import { isSame } from "../board/squares.js";
import { atEnd } from "../views/scene.js";

/** @typedef {import("../views/scene.js").Scene} Scene */
/**
 * @typedef {object} Correction
 * @property {number} turn how many events come before it
 * @property {boolean} [isInsert] whether the move goes in before that event, and not in its place
 * @property {string} [problem] why an earlier correction has made this turn impossible
 * @property {string} [draft] the game's text with that correction, which counts only once every turn is possible
 * @property {import("./turn-list.js").Row[]} [turns] those of the draft
 */

/** @param {string} kind */
export const isMove = (kind) => ["play", "exchange", "pass"].includes(kind);

/**
 * The event that Correct, Insert and Remove act on: the next one, or at the end of the game the last.
 * @param {Scene} scene
 */
export function chosenTurn({ record, place, correction }) {
  if (correction) return correction.turn;
  const turns = record?.turns ?? [];
  return place < turns.length ? place : turns.findLastIndex(({ kind }) => !kind.startsWith("rack_"));
}

/**
 * The move that Correct or Challenge acts on, which is the chosen event or the move that it belongs to.
 * @param {Scene} scene
 */
export const chosenMove = (scene) =>
  scene.record?.turns.findLastIndex(({ kind }, i) => i <= chosenTurn(scene) && isMove(kind)) ?? -1;

/**
 * The position of a turn, with its tiles laid and its rack as it was written down.
 * @param {import("../views/scene.js").GameRecord} record
 * @param {number} turn
 * @param {Position} [shown] the same turn, where the person may have typed another rack or laid other tiles
 */
export function laidAgain({ positions, racks }, turn, shown) {
  const [before, after] = [new Position(positions[turn]), new Position(positions[turn + 1])];
  const tiles = shown?.laid.length
    ? shown.laid
    : after.last.map((square) => ({ ...square, letter: after.letterAt(square) }));
  const typed = shown?.recalled().racks[before.seat];
  const rack = typed && String(typed.toSorted()) !== String(before.rack.toSorted()) ? typed : racks[turn];
  /** @param {readonly string[]} held */
  const lay = (held) =>
    tiles.reduce((position, tile) => position.lay(tile, tile.letter), before.with({ racks: [[], []] }).withRack(held));
  // Many records give just the tiles that were played, and those may be the very slip.
  const isJustPlayed = rack === racks[turn] && rack.length < RACK_SIZE && rack.length === after.last.length;
  return lay(isJustPlayed ? [] : rack);
}

/**
 * @param {Scene} scene
 * @param {number} turn
 * @param {boolean} isInsert
 * @returns {Scene}
 */
export function correcting(scene, turn, isInsert = false) {
  const end = atEnd(scene);
  if (!end.record) return scene;
  const laid = laidAgain(end.record, turn, scene.place === turn ? scene.position : undefined);
  const position = isInsert ? laid.recalled().withRack([]) : laid;
  return { ...end, position, place: turn, latest: end.position, correction: { turn, isInsert } };
}

/**
 * Whether it is the game's last play that is laid again, so that the next word may follow it.
 * @param {Scene} scene
 */
export const isMendingLast = ({ correction, record }) =>
  Boolean(correction && !correction.isInsert && !correction.problem && correction.turn + 1 === record?.turns.length);

/**
 * At the end of the game, finds the play that put a tile on the square, or with no square the last event if it is a
 * play. Returns -1 if there is none.
 * @param {Scene} scene
 * @param {import("../board/squares.js").Square} [square]
 */
export function playOn(scene, square) {
  const { record, place, correction } = scene;
  if (!record || correction || place < record.turns.length) return -1;
  if (!square) return record.turns[chosenTurn(scene)]?.kind === "play" ? chosenTurn(scene) : -1;
  return record.turns.findLastIndex((_, i) => record.positions[i + 1].last.some((each) => isSame(each, square)));
}
