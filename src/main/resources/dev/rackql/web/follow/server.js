// The changes to the Board view's game. The server has the rules, and answers with the whole record.

import { Position } from "../board/position.js";
import { bracketed } from "../board/tiles.js";
import { json, zone } from "../lib/api.js";
import { atEnd, atPlace, sceneIn } from "../views/scene.js";
import { forMove } from "./holder.js";

/** @typedef {import("../views/scene.js").Scene} Scene */
/** @typedef {import("../lib/api.js").Params} Params */
/**
 * @typedef {object} Changed
 * @property {import("../views/scene.js").GameRecord} record it stops before a turn that is no longer possible
 * @property {string | null} problem
 * @property {number} turn
 * @property {string} draft
 * @property {{ seat: number, kind: string, square: string, word: string, rack: string[] }[]} waiting
 */

/** @param {readonly string[]} rack */
const written = (rack) => rack.map(bracketed).join("");

/**
 * Sends the game as far as the scene has got, with what has been typed into the boxes.
 * @template T
 * @param {Scene} scene
 * @param {Params} params
 * @returns {Promise<T>}
 */
function send({ record, place, sheet: { names }, position: shown }, params) {
  const position = shown.recalled();
  const [rack0, rack1] = position.racks.map(written);
  const [added0, added1] = position.scores.map(
    (score, seat) => score - (record?.positions[place].scores[seat] ?? score),
  );
  const game = record ? { game: record.text, place } : { position: position.with({ seat: 0, racks: [[], []] }).cgp };
  const named = names && { named: true, name0: names[0], name1: names[1] };
  return json("/page/follow", { ...game, ...named, seat: position.seat, rack0, rack1, added0, added1, ...params });
}

/**
 * The scene at the end of the changed game, or else at the turn that must be corrected next.
 * @param {Scene} scene at the end of the game as it was
 * @param {Changed} changed
 * @returns {Scene}
 */
function after(scene, { record, problem, turn, draft, waiting }) {
  const { origin } = scene;
  const sheet = { ...scene.sheet, isOwn: scene.sheet.isOwn || !origin };
  const end = sceneIn(record, record.turns.length, sheet);
  if (!problem) return { ...end, origin, record: record.turns.length ? record : undefined };
  const [{ seat, rack }] = waiting;
  const position = new Position({ ...record.positions[turn], seat, racks: [[], []] }).withRack(rack);
  const later = waiting.map(({ seat, kind, square, word }) => ({
    seat,
    kind,
    move: `${square || kind.replace("_", " ")} ${word}`,
  }));
  const turns = [...record.turns.slice(0, turn), ...later];
  return { ...scene, position, latest: scene.position, correction: { turn, problem, draft, turns } };
}

/**
 * Changes an earlier turn, or ends the game.
 * @param {Scene} scene
 * @param {Params} params
 */
export async function change(scene, params) {
  const end = atEnd(scene);
  return after(end, await send(end, { draft: scene.correction?.draft, ...params }));
}

/**
 * Makes a move. Before the end of the record it begins a line of the person's own, unless it is a correction.
 * @param {Scene} scene
 * @param {import("../board/position.js").Play} play
 * @param {string[]} [phonies]
 */
export async function move(scene, { square, word }, phonies) {
  const { correction, record, place, position } = scene;
  if (correction) {
    const action = correction.isInsert ? "insert" : "correct";
    const { rack } = position.recalled();
    const holder = scene.sheet.holder ?? (rack.length ? { seat: position.seat, isSure: true } : undefined);
    const params = { action, turn: correction.turn, rack: written(rack), square, word };
    return change({ ...scene, sheet: { ...scene.sheet, holder } }, params);
  }
  const isEarlier = record && place < record.turns.length;
  const from = isEarlier ? { ...scene, origin: scene.origin ?? atPlace(scene, place) } : forMove(scene, phonies);
  return after(from, await send(from, { action: "move", square, word }));
}

/**
 * The game as GCG. A line of the person's own is another game, so it does not have the game's id.
 * @param {Scene} scene
 * @param {string} id
 * @returns {Promise<string>}
 */
export const gcgOf = (scene, id) => send(atEnd(scene), { action: "download", id, opened: scene.sheet.opened });

/**
 * @param {Scene} scene
 * @returns {Promise<{ id: number, outcome: "new" | "known" | "replaced" }>}
 */
export const addToGames = (scene) =>
  send(atEnd(scene), { action: "keep", id: scene.sheet.id, opened: scene.sheet.opened, zone: zone() });
