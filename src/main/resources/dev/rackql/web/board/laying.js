// The two ways to lay a tile: in a game, and on a board that is being set up or followed.

import { areInLine } from "./squares.js";
import { BLANK, inHand, without } from "./tiles.js";

/** @typedef {import("./position.js").Position} Position */

/**
 * Lays a tile on an empty square, or says why not.
 * @callback Lay
 * @param {Position} position
 * @param {import("./squares.js").Square} square
 * @param {import("./tiles.js").Tile} tile
 * @param {boolean} asBlank
 * @param {number} [slot] in the rack, if the tile was taken from one
 * @returns {Position | string}
 */

/**
 * A blank stands in where the rack lacks the letter.
 * @type {Lay}
 */
export function layFromRack(position, square, { tile, capital }, asBlank, slot) {
  const [hasBlank, hasTile] = [BLANK, capital].map((each) => position.rack.includes(each));
  if (hasBlank && (asBlank || !hasTile)) return position.lay(square, tile, slot);
  return hasTile ? position.lay(square, capital, slot) : `The rack has no ${capital}.`;
}

/**
 * Lays any tile. A tile that is out of line starts a new word, and the previous word stays on the board.
 * @type {Lay}
 */
export function layAnyTile(position, square, { tile, capital }, asBlank, slot) {
  const letter = asBlank ? tile : capital;
  const isInLine = areInLine([...position.laid, square]);
  return isInLine
    ? layLetter(position, { ...square, letter, slot })
    : layLetter(setUp(position), { ...square, letter });
}

/**
 * Lays a letter, from the rack if the whole word can come from there.
 * @param {Position} position
 * @param {import("./squares.js").Square & { letter: string, slot?: number }} tile
 */
export function layLetter(position, { row, column, letter, slot }) {
  const after = position.lay({ row, column }, letter, slot);
  return isRacksPlay(after) ? after : refunded(after);
}

/**
 * Whether every laid tile came from the rack.
 * @param {Position} position
 */
export const isRacksPlay = (position) => position.laid.every(({ slot }) => slot >= 0);

/**
 * The laid tiles were not played from this rack, so the rack gets a tile back if the set has another like it.
 * @param {Position} position
 */
function refunded(position) {
  let next = position;
  for (const tile of position.laid) {
    const spare = without(next.unseen, next.racks[1 - next.seat]);
    if (spare.includes(inHand(tile.letter))) next = next.refund(tile);
  }
  return next;
}

/**
 * The laid tiles stay, as part of a position that is being set up.
 * @param {Position} position
 */
export const setUp = (position) => refunded(position).placed();

/**
 * Sets a newly typed rack. The laid tiles no longer count as having come from it.
 * @param {Position} position
 * @param {string[]} rack
 */
export const restock = (position, rack) =>
  position.withRack(rack).with({ laid: position.laid.map((tile) => ({ ...tile, slot: -1 })) });
