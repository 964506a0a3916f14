import { step } from "./squares.js";
import { spell, tileOf } from "./tiles.js";

/** @typedef {import("./position.js").Position} Position */
/** @typedef {import("./squares.js").Cursor} Cursor */
/** @typedef {{ text: string, asBlank: boolean }} Key its text is in small letters */
/** @typedef {{ position: Position, cursor: Cursor, problem: string }} Outcome */

/**
 * A word that is being typed. Each key lays the whole word again, since it may change what those
 * before it meant: H makes a C the tile CH, and a letter may turn out not to be the board's own.
 */
export class Typing {
  #position;
  #cursor;
  #lay;
  /** @type {Key[]} */
  #keys = [];

  /**
   * @param {Position} position
   * @param {Cursor} cursor
   * @param {import("./laying.js").Lay} lay
   */
  constructor(position, cursor, lay) {
    this.#position = position;
    this.#cursor = cursor;
    this.#lay = lay;
  }

  /**
   * A key that lays nothing is forgotten, unless it begins a longer tile.
   * @param {string} key
   * @param {boolean} asBlank
   * @returns {Outcome}
   */
  add(key, asBlank) {
    const { tiles } = this.#position.kit;
    const text = tileOf(key, tiles)?.tile ?? key.toLowerCase();
    this.#keys.push({ text, asBlank });
    const outcome = this.#outcome();
    const endings = this.#keys.map((_, from) => textOf(this.#keys.slice(from)));
    if (endings.some((ending) => tiles.some(({ tile }) => tile !== ending && tile.startsWith(ending)))) {
      return { ...outcome, problem: "" };
    }
    if (outcome.problem) this.#keys.pop();
    return outcome;
  }

  /** Lays the word. Tiles that are on the board already are skipped, whether or not the player types them too. */
  #outcome() {
    const typed = this.#tiles();
    let [position, cursor, problem] = [this.#position, this.#cursor, ""];
    for (let i = 0; i < typed.length; ) {
      const run = runAt(position, cursor);
      const again = typed.slice(i, i + run.length);
      if (again.length > 0 && again.every(({ tile }, n) => tile === run[n])) {
        [cursor, problem] = [step(cursor, again.length), ""];
        i += again.length;
        continue;
      }
      const free = step(cursor, run.length);
      const { tile, asBlank } = typed[i++];
      const laid = position.has(free) ? this.#lay(position, free, tile, asBlank) : "The word runs off the board.";
      if (typeof laid === "string") problem = laid;
      else [position, cursor, problem] = [laid, step(free, 1), ""];
    }
    return { position, cursor: position.has(cursor) ? cursor : step(cursor, -1), problem };
  }

  /** The first key of a tile says whether it is a blank. */
  #tiles() {
    const { tiles } = this.#position.kit;
    const blanks = this.#keys.flatMap(({ text, asBlank }) => Array(text.length).fill(asBlank));
    return spell(textOf(this.#keys), tiles).flatMap((text) => {
      const [tile, [asBlank]] = [tileOf(text, tiles), blanks.splice(0, text.length)];
      return tile ? [{ tile, asBlank }] : [];
    });
  }
}

/** @param {Key[]} keys */
const textOf = (keys) => keys.map(({ text }) => text).join("");

/**
 * The tiles that lie in a row from the cursor on.
 * @param {Position} position
 * @param {Cursor} cursor
 */
export function runAt(position, cursor) {
  const run = [];
  for (let at = cursor; position.letterAt(at); at = step(at, 1)) {
    run.push(tileOf(position.letterAt(at), position.kit.tiles));
  }
  return run;
}
