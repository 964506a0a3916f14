// What the Board view says of the game that it follows.

import { drawMoves } from "../board/drawing.js";
import { RACK_SIZE } from "../board/position.js";
import { BLANK } from "../board/tiles.js";
import { isOthersRack, missing, rackSeat } from "../follow/holder.js";
import { namesOf } from "./scene.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("../board/play-checker.js").Scored} Scored */

/** @param {Scored | null} scored */
export const phonies = (scored) =>
  scored?.phonies?.length ? ` Not in the lexicon: ${scored.phonies.join(", ")}.` : "";

/**
 * @param {Scored} scored a play that has just been made
 * @param {import("../board/tiles.js").Tile[]} tiles
 */
export const announced = (scored, tiles) => [
  ...drawMoves(scored.move, tiles),
  ` for ${scored.score}.`,
  phonies(scored),
];

/**
 * A full rack that cannot make the laid tiles is most often a blank that was typed as a tile.
 * @param {Scene} scene
 * @param {Scored | null} scored
 */
export function lacking(scene, scored) {
  const { position } = scene;
  const { rack } = position.recalled();
  const letters = missing(position).join(", ");
  if (rack.length < RACK_SIZE || !letters) return "";
  if (isOthersRack(scene, scored?.phonies))
    return ` The rack has no ${letters}, so it must be ${namesOf(scene)[1 - position.seat]}'s.`;
  return ` The rack has no ${letters}.${rack.includes(BLANK) ? " Shift makes a blank." : ""}`;
}

/**
 * @param {readonly number[]} scores
 * @param {string[]} names
 * @param {boolean} isOver
 */
export function standing(scores, names, isOver) {
  const ahead = scores[0] >= scores[1] ? 0 : 1;
  const lead = scores[0] === scores[1] ? "A tie" : `${names[ahead]} ${isOver ? "wins" : "leads"}`;
  return `${lead}, ${scores[ahead]} to ${scores[1 - ahead]}.`;
}

/**
 * Says what is to be done next, where the list of plays has nothing to say. Otherwise it is empty.
 * @param {Scene} scene
 */
export function prompt(scene) {
  const { position, correction } = scene;
  const names = namesOf(scene);
  const mover = names[position.seat];
  if (correction?.problem) return `${correction.problem} Lay it again, or press Remove or Cancel.`;
  if (correction)
    return `Lay ${mover}'s ${correction.isInsert ? "missing " : ""}turn ${correction.turn + 1}, or press Cancel.`;
  if (position.isOver) return standing(position.scores, names, true);
  return rackSeat(scene) !== position.seat && (scene.record || position.rack.length === 0)
    ? `It is ${mover}'s turn.`
    : "";
}
