// What the Board view says of the game that it follows.

import { isRacksPlay } from "../board/laying.js";
import { RACK_SIZE } from "../board/position.js";
import { BLANK, inHand, without } from "../board/tiles.js";
import { isVaried } from "./scene.js";

/** @typedef {import("../board/position.js").Position} Position */
/** @typedef {import("./scene.js").Scene} Scene */

/** @param {import("../board/play-checker.js").Scored | null} scored */
export const phonies = (scored) =>
  scored?.phonies?.length ? ` Not in the lexicon: ${scored.phonies.join(", ")}.` : "";

/**
 * A full rack that cannot make the laid tiles is most often a blank that was typed as a tile.
 * @param {Position} position
 */
export function lacking(position) {
  const { rack } = position.recalled();
  if (rack.length < RACK_SIZE || isRacksPlay(position)) return "";
  const missing = without(
    position.laid.map(({ letter }) => inHand(letter)),
    rack,
  );
  const advice = rack.includes(BLANK) ? " Shift makes a blank." : "";
  return missing.length ? ` The rack has no ${missing.join(", ")}, so it keeps its tiles.${advice}` : "";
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
 * A record says for itself when its game ends.
 * @param {Scene} scene
 */
export const mayEnd = (scene) => scene.position.mayEnd && (!scene.record || isVaried(scene));

/**
 * Says how the game ended. It is empty until the game is over, or may be.
 * @param {Scene} scene
 * @param {string[]} names
 */
export function ending(scene, names) {
  const { isOver, scores, seat } = scene.position;
  if (isOver) return standing(scores, names, true);
  return mayEnd(scene) ? `If ${names[1 - seat]} is out, End game counts the tiles left.` : "";
}
