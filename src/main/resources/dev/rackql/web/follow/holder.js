// Whose rack the Rack box holds. A person who follows their own game knows only one of the two.

import { isRacksPlay, restock } from "../board/laying.js";
import { RACK_SIZE } from "../board/position.js";
import { BLANK, inHand, without } from "../board/tiles.js";

/** @typedef {import("../board/position.js").Position} Position */
/** @typedef {import("../views/scene.js").Scene} Scene */
/**
 * @typedef {object} Holder
 * @property {number | "turn"} seat the box stays with that player, or goes with the turn
 * @property {boolean} isSure false for a first rack, which was only taken to be that of the player to move
 */

/**
 * The holder that a given position implies.
 * @param {Position} position
 * @returns {Holder | undefined}
 */
export function holderIn({ racks }) {
  const seats = [0, 1].filter((seat) => racks[seat].length > 0);
  return seats.length ? { seat: seats.length === 2 ? "turn" : seats[0], isSure: true } : undefined;
}

/** @param {Scene} scene */
const isEarlier = ({ record, place, correction }) => Boolean(correction || (record && place < record.turns.length));

/**
 * At an earlier turn, the box always has the rack of that turn.
 * @param {Scene} scene
 */
export function rackSeat(scene) {
  const seat = scene.sheet.holder?.seat;
  return isEarlier(scene) || typeof seat !== "number" ? scene.position.seat : seat;
}

/**
 * @param {Scene} scene
 * @param {Position} position
 * @param {Holder | undefined} holder
 * @returns {Scene}
 */
const changed = (scene, position, holder) => ({ ...scene, position, sheet: { ...scene.sheet, holder } });

/**
 * @param {Scene} scene
 * @param {string[]} rack as it was typed into the box
 */
export function withRack(scene, rack) {
  const { position, sheet } = scene;
  const seat = rackSeat(scene);
  const next =
    seat === position.seat ? restock(position, rack) : position.with({ racks: position.racks.with(seat, rack) });
  return changed(scene, next, sheet.holder ?? (isEarlier(scene) ? undefined : { seat, isSure: false }));
}

/**
 * Gives the box to a player. A rack that was only taken to be the other's goes along.
 * @param {Scene} scene
 * @param {Holder["seat"]} seat
 */
export function withHolder(scene, seat) {
  const { position, sheet } = scene;
  const isWrong = sheet.holder?.isSure === false && seat === 1 - rackSeat(scene);
  if (!isWrong) return changed(scene, position, { seat, isSure: true });
  const whole = restock(position, [...position.recalled().rack]);
  return changed(scene, whole.with({ racks: whole.racks.with(seat, whole.racks[1 - seat]).with(1 - seat, []) }), {
    seat,
    isSure: true,
  });
}

/**
 * The laid tiles that the mover's rack does not have.
 * @param {Position} position
 */
export const missing = (position) =>
  without(
    position.laid.map(({ letter }) => inHand(letter)),
    position.recalled().rack,
  );

/**
 * Whether a game is being followed, or can begin here. Otherwise a position is being set up.
 * @param {Scene} scene
 */
export const isGame = ({ record, position }) => record !== undefined || position.squares.flat().join("") === "";

/**
 * Whether the rack was only taken to be the mover's, and may as well be the other player's.
 * @param {Scene} scene
 */
const isGuess = (scene) =>
  scene.sheet.holder?.isSure === false && !isEarlier(scene) && rackSeat(scene) === scene.position.seat && isGame(scene);

/**
 * Whether a whole rack cannot make the laid word even with its blanks, which shows that it is the other player's. A
 * phony with one wrong tile is more likely a slip of the finger.
 * @param {Scene} scene
 * @param {string[]} phonies
 */
export function isOthersRack(scene, phonies = []) {
  const { rack } = scene.position.recalled();
  const excused = rack.filter((letter) => letter === BLANK).length + Math.min(1, phonies.length);
  return isGuess(scene) && rack.length === RACK_SIZE && missing(scene.position).length > excused;
}

/**
 * The scene in which the move is made. After a move, it is settled whose rack the box holds.
 * @param {Scene} scene
 * @param {string[]} [phonies] the move's
 */
export function forMove(scene, phonies) {
  const { position, sheet } = scene;
  if (isOthersRack(scene, phonies)) return withHolder(scene, 1 - position.seat);
  const seat = sheet.holder?.seat ?? (position.recalled().rack.length === RACK_SIZE ? position.seat : undefined);
  return seat === undefined ? scene : changed(scene, position, { seat, isSure: true });
}

/**
 * If the laid word is the opponent's, returns the scene in which it is theirs to play, and the rack's to answer.
 * @param {Scene} scene
 */
export function beforeReply(scene) {
  const { position, record } = scene;
  if (position.laid.length === 0 || scene.correction) return null;
  if (rackSeat(scene) !== position.seat) return scene;
  if (isRacksPlay(position) || position.recalled().rack.length === 0) return null;
  if (isGuess(scene)) return withHolder(scene, 1 - position.seat);
  const whole = restock(position, [...position.recalled().rack]);
  return record ? null : { ...scene, position: whole.with({ seat: 1 - position.seat }) };
}
