import { Job } from "../lib/job.js";
import { fetchSeason, review, unreviewed } from "./server.js";

/** @typedef {import("./server.js").Season} Season */

/**
 * @typedef {object} Watcher
 * @property {(id: number, done: number, total: number) => void} began is called for each game
 * @property {(share: number) => void} advanced hears how much of the whole is done, from 0 to 1
 * @property {(reviewed: number, faults: string[]) => void} ended
 * @property {(error: Error) => void} failed is called if the server is gone
 */

/**
 * Reviews games one at a time, the newest first, so that each can be opened as soon as it is done. A game that is
 * deleted meanwhile is left out, and one that fails does not stop the others.
 */
export class Batch {
  job = new Job();
  #watcher;
  #reviewed = 0;
  /** @type {string[]} */
  #faults = [];

  /** @param {Watcher} watcher */
  constructor(watcher) {
    this.#watcher = watcher;
  }

  /** @param {Season} season */
  start(season) {
    this.#reviewed = 0;
    this.#faults = [];
    this.#next(unreviewed(season).reverse());
  }

  /** @param {number[]} left */
  #next(left) {
    if (left.length === 0) return this.#watcher.ended(this.#reviewed, this.#faults);
    const [id, ...rest] = left;
    const done = this.#reviewed + this.#faults.length;
    const total = done + left.length;
    /** @param {number} share */
    const advance = (share) => this.#watcher.advanced((done + share) / total);
    this.job.run(
      async (name) => {
        const said = await review({ id }, name, advance).catch((/** @type {Error} */ error) => [error.message]);
        return { said, season: await fetchSeason() };
      },
      ({ said, season }) => {
        const game = season.games.find((each) => each.id === id);
        if (game?.reviewed) this.#reviewed++;
        else if (game) this.#faults.push([`Game ${id} was not reviewed.`, ...said].join(" "));
        const waiting = new Set(unreviewed(season));
        this.#next(rest.filter((each) => waiting.has(each)));
      },
      this.#watcher.failed,
    );
    advance(0);
    this.#watcher.began(id, done, total);
  }
}
