// The Board view's game in the browser's storage and in the database.

import { count } from "../lib/dom.js";
import { randomName } from "../lib/job.js";
import { recall, Saved } from "../lib/memory.js";
import { GameSync } from "../unfinished/sync.js";
import { atEnd, namesOf, pack, store, unpack } from "../views/scene.js";

/** @typedef {import("../views/scene.js").Scene} Scene */

/** @param {Scene} scene */
const isEmpty = ({ position, record, origin, sheet }) =>
  !record &&
  !origin &&
  !sheet.names?.some(Boolean) &&
  [...position.placed().squares, ...position.racks].flat().join("") === "" &&
  position.scores.every((score) => score === 0);

/**
 * Whether the game is over, and is among the games or in the file that it came from.
 * @param {Scene} scene
 */
const isPutAway = ({ record, origin, sheet }) =>
  Boolean(record?.finished) && !origin && [sheet.kept, sheet.opened].includes(record?.text);

/** @param {Scene} scene at the end of its game */
function titleOf(scene) {
  const { record, origin, position } = scene;
  const tiles = position.placed().squares.flat().filter(Boolean).length;
  const extent = record ? `after ${count(record.turns.length, "turn")}` : `with ${count(tiles, "tile")} on the board`;
  const note = origin ? ", in a line of your own" : record?.finished ? ", over but not in Games" : "";
  return `${namesOf(scene).join(" against ")}, ${position.scores.join(" to ")} ${extent}${note}`;
}

export class Keeping {
  #saved;
  #reload;
  #unfinished;

  /**
   * @param {object} view
   * @param {() => Scene | undefined} view.present
   * @param {() => boolean} view.isBusy
   * @param {(scenes: Scene[], isBlank?: boolean) => void} view.reload shows the last of them, or a new game after them
   */
  constructor({ present, isBusy, reload }) {
    this.#reload = reload;
    this.#saved = new Saved("board", () => reload(this.read()));
    this.#unfinished = new GameSync("board", {
      key: () => (present() ?? unpack(recall("board")).at(-1))?.sheet.key ?? "",
      keyOf: (state) => (state ? JSON.parse(state).sheet.key : ""),
      isBusy,
      isIdle: () => {
        const scene = present();
        if (!scene || recall("position")) return false;
        return isEmpty(scene) || (isPutAway(scene) && scene.sheet.kept === scene.record?.text);
      },
      take: (state, isOther) => this.#take(state, isOther),
    });
  }

  /** The saved scenes. Those of a release that kept no games become one game, which every tab must know by one name. */
  read() {
    const scenes = unpack(this.#saved.read(), randomName());
    if (scenes.length && !recall("board")?.includes('"sheet":')) this.#saved.write(pack(scenes, Infinity));
    return scenes;
  }

  /**
   * Undo must not go back from one version of a game into another, which it would then overwrite.
   * @param {string} state
   * @param {boolean} isOther
   */
  #take(state, isOther) {
    const taken = unpack(`[${state}]`);
    const earlier = unpack(recall("board")).filter(({ sheet }) => !isOther || sheet.key !== taken[0].sheet.key);
    const scenes = [...earlier, ...taken];
    if (!this.#saved.write(pack(scenes))) return false;
    this.#reload(scenes, !state);
    return true;
  }

  /**
   * Returns false, and saves nothing, if another tab has changed the board.
   * @param {Scene[]} scenes
   */
  write(scenes) {
    if (!this.#saved.write(pack(scenes))) return false;
    this.share(scenes[scenes.length - 1]);
    return true;
  }

  /**
   * Other devices get the game at its end, so that stepping through it or laying a tile changes nothing there.
   * @param {Scene} scene
   */
  share(scene) {
    const end = atEnd(scene);
    const state = JSON.stringify(store(end));
    this.#unfinished.put({ state, title: titleOf(end), isOpen: !isEmpty(end) && !isPutAway(end) });
  }

  /**
   * Sends a game that the database has never had, such as one that an earlier release stored.
   * @param {Scene} scene
   */
  moveIn(scene) {
    if (!this.#unfinished.isKnown) this.share(scene);
  }

  sync() {
    return this.#unfinished.sync();
  }
}
