// What the Board view shows, and how that is read, stored and asked about.

import { isRacksPlay } from "../board/laying.js";
import { Position } from "../board/position.js";
import { areSame, BLANK, tileOf } from "../board/tiles.js";
import { current, json, warned } from "../lib/api.js";
import { encoded } from "../lib/upload.js";

/** @typedef {import("../board/position.js").Fields} Fields */

/**
 * A game's record. It has a position before each turn, and one after the last.
 * @typedef {object} GameRecord
 * @property {string} text
 * @property {string[]} names
 * @property {import("../board/drawing.js").Turn[]} turns
 * @property {Fields[]} positions
 * @property {boolean} finished
 * @property {string[]} faults
 */

/**
 * @typedef {object} Scene
 * @property {Position} position
 * @property {GameRecord} [record] that it comes from
 * @property {number} place how many of the record's turns are behind it
 * @property {import("../board/tiles.js").Tile[]} readWith the tiles of the lexicon in use at the time
 * @property {Stored} [unread] all of it, if it is from before a reload and has not been shown since
 * @property {string[]} [warnings] of what was passed over in reading it
 */

/**
 * A scene in the browser's storage, which holds a list of them. Later releases must read this.
 * @typedef {object} Stored
 * @property {Fields} position
 * @property {boolean} follows whether it has its lexicon's tiles, and so takes those of the next
 * @property {string} [record]
 * @property {number} place
 * @property {boolean} varied
 */

/** About fifty scenes. */
const MOST_CHARS_STORED = 150_000;

/**
 * @param {Fields} fields
 * @returns {Scene}
 */
export const sceneOf = (fields) => ({ position: new Position(fields), place: 0, readWith: current.tiles });

/**
 * @param {GameRecord} record
 * @param {number} place
 * @returns {Scene}
 */
export const sceneIn = (record, place) => ({
  ...sceneOf({ ...record.positions[place], isOver: record.finished && place === record.turns.length }),
  record,
  place,
});

/**
 * Whether the person has moved away from the record.
 * @param {Scene} scene
 */
export const isVaried = ({ position, record, place }) =>
  record !== undefined && position.cgp !== sceneIn(record, place).position.cgp;

/**
 * The position whose plays are wanted, and how to name it to the API. A play that is being laid
 * from the rack is one of them; other tiles are part of the board.
 * @param {Scene} scene
 */
export function question(scene) {
  const position = isRacksPlay(scene.position) ? scene.position.recalled() : scene.position;
  // Only the record knows how many tiles a rack has, where it shows just some.
  const params =
    scene.record && !isVaried({ ...scene, position })
      ? { position: scene.record.text, turn: scene.place + 1 }
      : { position: position.cgp + position.lastMove };
  return { position, params };
}

/**
 * A position in any notation, or a record at its start.
 * @param {import("../lib/api.js").Params} params
 * @returns {Promise<Scene>}
 */
export async function openScene(params) {
  /** @type {[{ record: GameRecord | null, position: Fields }, string[]]} */
  const [{ record, position }, warnings] = await warned("/page/open", params);
  return { ...(record ? sceneIn(record, 0) : sceneOf(position)), warnings };
}

/**
 * Opens a file. The server decodes it, as it does the command line's files.
 * @param {File} file
 */
export async function openFile(file) {
  return openScene({ file: await encoded(file) });
}

/**
 * Release 0.1.0 stored a line of CGP. It named a board but not its tiles, which were the English ones.
 * @param {string} cgp
 */
export const openOldScene = (cgp) =>
  openScene({ text: cgp }).catch((error) =>
    /bdn/.test(cgp) && !/ ld /.test(cgp) ? openScene({ text: cgp, tiles: "english" }) : Promise.reject(error),
  );

/**
 * Returns an empty board, with the tiles that the board and the lexicon call for.
 * @param {string} [board]
 * @returns {Promise<Scene>}
 */
export const emptyScene = async (board) => sceneOf(await json("/page/position", { board }));

/**
 * @param {Scene} scene
 * @returns {Stored}
 */
export const store = (scene) =>
  scene.unread ?? {
    position: scene.position,
    follows: areSame(scene.position.kit.tiles, scene.readWith),
    record: scene.record?.text,
    place: scene.place,
    varied: isVaried(scene),
  };

/**
 * Packs the last scene, and as many earlier ones as there is room for, so that Undo works after a reload.
 * @param {Scene[]} scenes
 */
export function pack(scenes) {
  const texts = [];
  let chars = 0;
  for (const scene of scenes.toReversed()) {
    if (chars > MOST_CHARS_STORED) break;
    texts.unshift(JSON.stringify(store(scene)));
    chars += texts[0].length;
  }
  return `[${texts}]`;
}

/**
 * @param {string | null} text
 * @returns {Scene[]}
 */
export const unpack = (text) =>
  JSON.parse(text ?? "[]").map((/** @type {Stored} */ unread) => ({ ...sceneOf(unread.position), unread }));

/**
 * Whether it must be restored before it is shown.
 * @param {Scene} scene
 */
export const isStale = ({ unread, readWith }) => unread !== undefined || !areSame(readWith, current.tiles);

/**
 * The stored scene, as it is with the lexicon now in use.
 * @param {Stored} stored
 * @returns {Promise<Scene>}
 */
export async function restore({ position: fields, follows, record: text, place, varied }) {
  const position = new Position(fields);
  if (text) {
    const { record, warnings } = await openScene({ text });
    if (record) return { ...sceneIn(record, place), ...(varied ? { position } : {}), warnings };
  }
  const letters = [...position.placed().squares.flat(), ...position.racks.flat()];
  const fits = letters.every((letter) => ["", BLANK].includes(letter) || tileOf(letter, current.tiles));
  if (!follows || !fits || areSame(position.kit.tiles, current.tiles)) return sceneOf(position);
  const { kit } = (await emptyScene(position.kit.board)).position;
  return sceneOf(position.with({ kit }));
}
