// What the Board view shows, and how that is read, stored and asked about.

import { isRacksPlay } from "../board/laying.js";
import { Position } from "../board/position.js";
import { areSame, BLANK, tileOf } from "../board/tiles.js";
import { beforeReply, holderIn, rackSeat } from "../follow/holder.js";
import { current, json, warned } from "../lib/api.js";
import { randomName } from "../lib/job.js";
import { encoded } from "../lib/upload.js";

/** @typedef {import("../board/position.js").Fields} Fields */
/** @typedef {import("../follow/correction.js").Correction} Correction */

/**
 * A game's record. It has a position before each turn, and one after the last.
 * @typedef {object} GameRecord
 * @property {string} text
 * @property {string[]} names
 * @property {import("../board/drawing.js").Turn[]} turns
 * @property {string[][]} racks each turn's, as it was written down
 * @property {Fields[]} positions
 * @property {boolean} finished
 * @property {string[]} faults
 */

/**
 * What stays with a game from one scene to the next.
 * @typedef {object} Sheet
 * @property {string} id names the game in Games
 * @property {string} key names it among the unfinished games
 * @property {boolean} [isOwn] whether it has the person's own turns, so that the next game must not take its place
 * @property {string[]} [names] if the person has typed any
 * @property {import("../follow/holder.js").Holder} [holder]
 * @property {string} [opened] the record as it was in its file
 * @property {string} [kept] the record as it last went to Games
 */

/**
 * @typedef {object} Scene
 * @property {Position} position the record's, with the laid tiles and whatever has been typed into the boxes
 * @property {GameRecord} [record] it has none until a turn is made
 * @property {number} place how many of the record's turns are behind it
 * @property {Sheet} sheet
 * @property {Position} [latest] the position at the end of the game, while an earlier one is shown
 * @property {Scene} [origin] where the game was left, if this is a line of the person's own
 * @property {Correction} [correction]
 * @property {import("../board/tiles.js").Tile[]} readWith the tiles of the lexicon in use at the time
 * @property {Stored} [unread] all of it, if it is from before a reload and has not been shown since
 * @property {string[]} [warnings] of what was passed over in reading it
 */

/**
 * A scene in the browser's storage, which holds a list of them, or in the database. Later releases must read this.
 * @typedef {object} Stored
 * @property {Fields} position
 * @property {boolean} follows whether it has its lexicon's tiles, and so takes those of the next
 * @property {string} [record]
 * @property {number} place
 * @property {boolean} varied whether the position counts, and not the record's
 * @property {Sheet} sheet release 0.2.0 stored neither this nor what follows
 * @property {Fields} [latest]
 * @property {Stored} [origin]
 * @property {Correction} [correction]
 */

/** About fifty scenes. */
const MOST_CHARS_STORED = 300_000;

/** @returns {Sheet} */
export const newSheet = (id = randomName()) => ({ id, key: id });

/**
 * @param {Fields} fields
 * @param {Sheet} sheet
 * @returns {Scene}
 */
const sceneOf = (fields, sheet) => ({
  position: new Position(fields),
  place: 0,
  sheet,
  readWith: current.tiles,
});

/**
 * @param {GameRecord} record
 * @param {number} place
 * @param {Sheet} sheet
 * @returns {Scene}
 */
export const sceneIn = (record, place, sheet) => ({
  ...sceneOf({ ...record.positions[place], isOver: record.finished && place === record.turns.length }, sheet),
  record,
  place,
});

/** @param {Scene} scene */
export const isAtEnd = ({ record, place, correction }) => !correction && place === (record?.turns.length ?? place);

/**
 * The same game at another turn. What was typed at its end is there again when the person returns.
 * @param {Scene} scene
 * @param {number} place
 * @returns {Scene}
 */
export function atPlace(scene, place) {
  const { record, sheet, origin, warnings, position } = scene;
  if (!record) return scene;
  const latest = isAtEnd(scene) ? position.recalled() : scene.latest;
  const there = { ...sceneIn(record, place, sheet), origin, warnings };
  return isAtEnd(there) ? { ...there, position: latest ?? there.position } : { ...there, latest };
}

/** @param {Scene} scene */
export const atEnd = (scene) => atPlace(scene, scene.record?.turns.length ?? 0);

/**
 * The scene with no tile laid.
 * @param {Scene} scene
 */
export const bare = (scene) => ({ ...scene, position: scene.position.recalled() });

/**
 * A board that does not follow from the game's turns begins a line of its own, and the game waits.
 * @param {Scene} scene
 * @param {Position} position
 * @returns {Scene}
 */
export function setUpFrom(scene, position) {
  const origin = scene.origin ?? (scene.record && atPlace(scene, scene.place));
  const sheet = { ...scene.sheet, names: scene.sheet.names ?? scene.record?.names };
  return { ...sceneOf(position.with({ isOver: false, lastTurns: null }), sheet), origin };
}

/**
 * The names as they were typed or recorded. A player who has none gets an empty one.
 * @param {Scene} scene
 */
export const givenNames = ({ sheet, record }) =>
  (sheet.names ?? record?.names ?? ["", ""]).map((name) => (/^player[12]$/.test(name) ? "" : name));

/** @param {Scene} scene */
export const namesOf = (scene) => givenNames(scene).map((name, seat) => name.trim() || `Player ${seat + 1}`);

/**
 * Whether the position is no longer just the record's.
 * @param {Scene} scene
 */
export const isVaried = ({ position, record, place, sheet }) =>
  record !== undefined && position.cgp !== sceneIn(record, place, sheet).position.cgp;

/**
 * The position whose plays are wanted, and how to name it to the API. In a game, those are the plays that could be made
 * in place of the laid tiles, or in reply to them if they are the opponent's. On a board that is being set up, tiles
 * that are not from the rack are part of the board.
 * @param {Scene} scene
 * @param {number | undefined} score of the laid tiles, if they are a legal play
 */
export function question(scene, score) {
  const { record, place, correction } = scene;
  const opponents = beforeReply(scene)?.position;
  let position = record || isRacksPlay(scene.position) ? scene.position.recalled() : scene.position;
  // A list of the opponent's plays, from what is known of their tiles, would pass for the person's own.
  if (record && rackSeat(scene) !== position.seat) position = position.withRack([]);
  if (opponents && (record || position.rack.length === 0)) {
    position = score === undefined ? opponents.placed().with({ seat: 1 - opponents.seat }) : opponents.played(score);
  }
  // Only the record knows how many tiles a rack has, where it shows just some.
  const params =
    record && !correction && !isVaried({ ...scene, position })
      ? { position: record.text, turn: place + 1 }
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
  if (!record) return { ...sceneOf(position, { ...newSheet(), holder: holderIn(new Position(position)) }), warnings };
  return {
    ...sceneIn(record, 0, { ...newSheet(), opened: record.text, holder: { seat: "turn", isSure: true } }),
    warnings,
  };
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
export const emptyScene = async (board) => sceneOf(await json("/page/position", { board }), newSheet());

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
    varied: true,
    sheet: scene.sheet,
    latest: scene.latest,
    origin: scene.origin && store(scene.origin),
    correction: scene.correction,
  };

/**
 * Packs the last scene, and as many earlier ones as there is room for, so that Undo works after a reload.
 * @param {Scene[]} scenes
 */
export function pack(scenes, room = MOST_CHARS_STORED) {
  const texts = [];
  let chars = 0;
  for (const scene of scenes.toReversed()) {
    if (chars > room) break;
    texts.unshift(JSON.stringify(store(scene)));
    chars += texts[0].length;
  }
  return `[${texts}]`;
}

/**
 * @param {string | null} text
 * @param {string} id for the scenes of release 0.2.0
 * @returns {Scene[]}
 */
export const unpack = (text, id = "") =>
  JSON.parse(text ?? "[]").map((/** @type {Stored} */ stored) => {
    const sheet = stored.sheet ?? { ...newSheet(id), isOwn: true, opened: stored.record };
    return { ...sceneOf(stored.position, sheet), unread: { ...stored, sheet } };
  });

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
export async function restore({ position: fields, follows, record: text, place, varied, sheet, correction, ...more }) {
  const position = new Position(fields);
  const origin = more.origin && (await restore(more.origin));
  if (text) {
    const { record, warnings } = await openScene({ text });
    const latest = more.latest && new Position(more.latest);
    const scene = record && { ...sceneIn(record, place, sheet), latest, origin, correction, warnings };
    if (scene && !varied) return scene;
    // Release 0.2.0 kept a line of the person's own as just its last position.
    const isLine = !correction && String(scene?.position.squares) !== String(position.squares);
    if (scene) return isLine ? setUpFrom(scene, position) : { ...scene, position };
  }
  const letters = [...position.placed().squares.flat(), ...position.racks.flat()];
  const fits = letters.every((letter) => ["", BLANK].includes(letter) || tileOf(letter, current.tiles));
  if (!follows || !fits || areSame(position.kit.tiles, current.tiles)) return { ...sceneOf(position, sheet), origin };
  const { kit } = (await emptyScene(position.kit.board)).position;
  return { ...sceneOf(position.with({ kit }), sheet), origin };
}
