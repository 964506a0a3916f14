// Keeps a view's game in the database as well as in the browser, and brings in what other devices have done to it.

import { current, json } from "../lib/api.js";
import { button, byId, onPress, say } from "../lib/dom.js";
import { Copies } from "./copies.js";
import { showGames } from "./list.js";

/**
 * The view whose games these are.
 * @typedef {object} Keeper
 * @property {() => string} key names the game that it shows
 * @property {(state: string) => string} keyOf
 * @property {() => boolean} isBusy whether its game is about to change
 * @property {() => boolean} isIdle whether a game that was begun elsewhere may take the place of its own
 * @property {(state: string, isOther: boolean) => boolean} take stores that game at once and then shows it, or begins a
 *   new one for an empty state. It returns false if another tab has just changed the game
 */
/**
 * @typedef {object} Listing
 * @property {import("./list.js").Listed[]} games the latest first
 * @property {(import("./copies.js").Game & { revision: string }) | null} asked
 * @property {boolean} canSave
 */

const PAUSE_MS = 250;
const POLL_MS = 3000;
const PARTED = "Another device changed this game too. Both versions are kept: press Unfinished to choose.";
const OTHERS = "You have other unfinished games too. Press Unfinished to choose.";

/** @type {GameSync[]} */
const all = [];

/** Sends the changes that are still waiting for their moment. */
export const sendGamesNow = () => Promise.all(all.map((each) => each.sync()));

export class GameSync {
  #kind;
  #keeper;
  #copies;
  /** @type {Listing} */
  #listing = { games: [], asked: null, canSave: true };
  #problem = "";
  #timer = 0;
  #work = Promise.resolve();
  #queued = 0;

  /**
   * @param {"play" | "board"} kind the view has a button with that and "-unfinished" as its id, and a line with "-unfinished-news"
   * @param {Keeper} keeper
   */
  constructor(kind, keeper) {
    this.#kind = kind;
    this.#keeper = keeper;
    this.#copies = new Copies(kind);
    all.push(this);
    const poll = () => document.hidden || byId(`view-${kind}`).hidden || this.#queued > 0 || this.sync();
    setInterval(poll, POLL_MS);
    for (const event of ["focus", "visibilitychange"]) addEventListener(event, poll);
    onPress(button(`${kind}-unfinished`), () => this.sync().then(() => this.#showList()));
  }

  get key() {
    return this.#keeper.key();
  }

  /** Whether this browser has a copy of the view's game to send, or has sent one. */
  get isKnown() {
    return this.#copies.get(this.key) !== undefined;
  }

  /** Whether the database has the view's game as it is now. */
  get hasSaved() {
    return !current.locked && this.#copies.get(this.key)?.progress === "saved";
  }

  /**
   * Notes the view's game. It goes to the database in a moment, and nothing waits for that.
   * @param {import("./copies.js").Game} game
   */
  put(game) {
    this.#copies.change(this.#keeper.keyOf(game.state), game);
    clearTimeout(this.#timer);
    if (this.#copies.unsaved.length) this.#timer = setTimeout(() => this.sync(), PAUSE_MS);
  }

  /** Sends what has changed here, and takes what has changed elsewhere. If that fails, the next time tries again. */
  sync() {
    return this.#inTurn(async () => {
      button(`${this.#kind}-unfinished`).hidden = Boolean(current.locked);
      if (current.locked || this.#keeper.isBusy()) return;
      await this.#receive();
      if (this.#listing.canSave && this.#copies.unsaved.length) await this.#send().then(() => this.#receive());
    });
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    this.#queued++;
    this.#work = this.#work
      .then(work)
      .then(
        () => (this.#listing.canSave ? "" : "The database is read-only, so only this browser keeps your game."),
        (error) => error.message,
      )
      .then((problem) => {
        this.#problem = problem;
        this.#queued--;
      });
    return this.#work;
  }

  async #send() {
    for (const { key } of this.#copies.unsaved) {
      const copy = this.#copies.get(key);
      if (!copy) continue;
      const { revisions: revision, state, title, isOpen: open } = copy;
      this.#copies.set({ ...copy, progress: "sent" });
      const params = { kind: this.#kind, lexicon: "", revision, state, title, open };
      if (await json("/page/unfinished/save", params)) this.#tell(PARTED);
      this.#copies.noteSaved(copy);
    }
  }

  /** @param {string | undefined} revision */
  async #ask(revision) {
    this.#listing = await json("/page/unfinished", { kind: this.#kind, lexicon: "", revision });
    const { length } = this.#listing.games;
    button(`${this.#kind}-unfinished`).textContent = length ? `Unfinished (${length})` : "Unfinished";
    return this.#listing;
  }

  async #receive() {
    const { key } = this;
    const own = this.#copies.get(key);
    const revision = own?.revisions.at(-1);
    const isAsItWas = () =>
      !this.#keeper.isBusy() && this.key === key && this.#copies.get(key)?.revisions.at(-1) === revision;
    const { games, asked } = await this.#ask(revision);
    if (!isAsItWas()) return;
    if (own?.progress === "saved" && asked && asked.revision !== revision) return this.#take(asked, key, false);
    // The database is another one, or has gone back to a time before this revision.
    if (own?.progress === "saved" && own.isOpen && !asked) this.#copies.set({ ...own, progress: "sent" });
    const { seenAt } = this.#copies;
    const [other] = games.filter((game) => !this.#copies.has(game.revision));
    if (other && other.savedAt > (seenAt ?? 0)) {
      if (this.#keeper.isIdle()) {
        const { asked: latest } = await this.#ask(other.revision);
        if (!latest || !isAsItWas() || !this.#keeper.isIdle()) return;
        this.#takeOther(latest);
      } else if (seenAt === undefined) this.#tell(OTHERS);
    }
    this.#copies.seenAt = Math.max(seenAt ?? 0, games[0]?.savedAt ?? 0);
  }

  /**
   * @param {NonNullable<Listing["asked"]>} game
   * @param {string} key
   * @param {boolean} isOther
   */
  #take({ revision, state, title, isOpen }, key, isOther) {
    const isShown = key === this.key && state === this.#copies.get(key)?.state;
    if (isShown || this.#keeper.take(state, isOther)) {
      this.#copies.set({ key, state, title, isOpen, revisions: [revision], progress: "saved" });
    }
  }

  /**
   * Two versions of a game share a key, so a version that only this browser has must not make way.
   * @param {NonNullable<Listing["asked"]>} game
   */
  #takeOther(game) {
    const key = this.#keeper.keyOf(game.state);
    if (!game.state) throw new Error("That game has just been deleted.");
    if (this.#copies.unsaved.some((copy) => copy.key === key)) {
      throw new Error("This browser has a version of that game which is not in the database yet.");
    }
    this.#take(game, key, true);
  }

  /** @param {string} text */
  #tell(text) {
    say(`${this.#kind}-unfinished-news`, text, text === PARTED ? "error" : undefined);
  }

  #showList() {
    this.#tell("");
    showGames(this.#listing.games, this.#copies.get(this.key)?.revisions.at(-1), this.#problem, {
      open: (revision) =>
        this.#inTurn(async () => {
          const { asked } = await this.#ask(revision);
          if (asked) this.#takeOther(asked);
        }).then(() => this.#problem && this.#listing.canSave && this.#showList()),
      remove: async (revision) => {
        const problem = await json("/page/unfinished/delete", { lexicon: "", revision }).then(
          () => "",
          (error) => error.message,
        );
        await this.sync();
        this.#problem ||= problem;
        this.#showList();
      },
    });
  }
}
