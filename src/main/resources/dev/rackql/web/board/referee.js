import { Refusal } from "../lib/api.js";
import { count } from "../lib/dom.js";
import { drawMoves } from "./drawing.js";

/** @typedef {import("./position.js").Position} Position */
/** @typedef {{ move: string, score: number, phonies?: string[] }} Scored */

/** Keeps the server's word on the tiles that are laid: what they score, or why they are no play. */
export class Referee {
  #ask;
  #onVerdict;
  #about = "";
  /** @type {Promise<unknown>} */
  #asking = Promise.resolve();
  /** @type {Scored | Error | null} */
  #verdict = null;

  /**
   * @param {(play: import("./position.js").Play, position: Position) => Promise<Scored>} ask
   * @param {() => void} onVerdict
   */
  constructor(ask, onVerdict) {
    this.#ask = ask;
    this.#onVerdict = onVerdict;
  }

  /**
   * Asks, unless the tiles lie as they did and it has had an answer.
   * @param {Position} position
   */
  watch(position) {
    const about = position.laid.length ? JSON.stringify([position.cgp, position.laid, position.kit]) : "";
    const wasLost = this.#verdict instanceof Error && !(this.#verdict instanceof Refusal);
    if (about === this.#about && !wasLost) return;
    this.#about = about;
    const play = position.laidPlay;
    this.#verdict = about && !play ? new Refusal("The tiles must lie in one line, with no gap.", "") : null;
    if (!play) return;
    /** @param {Scored | Error} verdict */
    const hear = (verdict) => {
      if (about !== this.#about) return;
      this.#verdict = verdict;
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

  get scored() {
    return this.#verdict instanceof Error ? null : this.#verdict;
  }

  /**
   * Sets the Play button, and gives the verdict in words.
   * @param {HTMLButtonElement} button
   * @param {Position} position
   */
  report(button, position) {
    const { scored } = this;
    button.disabled = position.laid.length === 0 || this.#verdict instanceof Refusal;
    button.textContent = scored ? `Play for ${scored.score}` : "Play";
    if (this.#verdict instanceof Error) return [this.#verdict.message];
    return scored ? [...drawMoves(scored.move, position.kit.tiles), ` scores ${count(scored.score, "point")}.`] : [];
  }
}
