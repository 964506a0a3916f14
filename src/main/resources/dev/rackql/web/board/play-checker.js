import { Refusal } from "../lib/api.js";
import { count } from "../lib/dom.js";
import { drawMoves } from "./drawing.js";

/** @typedef {import("./position.js").Position} Position */
/** @typedef {{ move: string, score: number, phonies?: string[] }} Scored */

/** Asks the server about the laid tiles, and keeps its answer: what they score, or why they are not a legal play. */
export class PlayChecker {
  #ask;
  #onVerdict;
  #about = "";
  /** @type {Promise<unknown>} */
  #asking = Promise.resolve();
  /** @type {Scored | Error | null} */
  #checked = null;

  /**
   * @param {(play: import("./position.js").Play, position: Position) => Promise<Scored>} ask
   * @param {() => void} onVerdict
   */
  constructor(ask, onVerdict) {
    this.#ask = ask;
    this.#onVerdict = onVerdict;
  }

  /**
   * Asks the server, unless it has already answered for these same tiles.
   * @param {Position} position
   */
  watch(position) {
    const about = position.laid.length ? JSON.stringify([position.cgp, position.laid, position.kit]) : "";
    const wasLost = this.#checked instanceof Error && !(this.#checked instanceof Refusal);
    if (about === this.#about && !wasLost) return;
    this.#about = about;
    const play = position.laidPlay;
    this.#checked = about && !play ? new Refusal("The tiles must lie in one line, with no gap.", "") : null;
    if (!play) return;
    /** @param {Scored | Error} checked */
    const hear = (checked) => {
      if (about !== this.#about) return;
      this.#checked = checked;
      this.#onVerdict();
    };
    this.#asking = this.#ask(play, position).then(hear, hear);
  }

  /**
   * What the tiles score, once that is known.
   * @param {Position} position
   */
  async score(position) {
    this.watch(position);
    await this.#asking;
    return this.scored;
  }

  /** Why the tiles have no score. */
  get problem() {
    return this.#checked instanceof Error ? this.#checked : new Error("No tile is laid.");
  }

  get scored() {
    return this.#checked instanceof Error ? null : this.#checked;
  }

  /**
   * Sets the Play button, and returns what the server said, in words.
   * @param {HTMLButtonElement} button
   * @param {Position} position
   */
  report(button, position) {
    const { scored } = this;
    button.disabled = position.laid.length === 0 || this.#checked instanceof Refusal;
    button.textContent = scored ? `Play for ${scored.score}` : "Play";
    if (this.#checked instanceof Error) return [this.#checked.message];
    return scored ? [...drawMoves(scored.move, position.kit.tiles), ` scores ${count(scored.score, "point")}.`] : [];
  }
}
