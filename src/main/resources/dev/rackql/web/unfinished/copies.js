// What this browser knows of the database's unfinished games, and the changes that it has yet to send there.

import { randomName } from "../lib/job.js";
import { recall, remember } from "../lib/memory.js";

/** @typedef {{ state: string, title: string, isOpen: boolean }} Game its state is empty once it is deleted */
/**
 * Later releases must read this.
 * @typedef {Game & { key: string, revisions: string[], progress: "new" | "sent" | "saved" }} Copy
 *   Its revisions are the last that the database is known to have, and those made since.
 */

const MOST_COPIES = 20;
const MOST_REVISIONS = 50;

/** All tabs share the copies, so each use reads them afresh. They last for this page if the storage is off or full. */
export class Copies {
  #name;
  /** @type {string | null} */
  #text = null;
  /** @type {{ copies: Copy[], seenAt?: number }} */
  #stored = { copies: [] };

  /** @param {string} kind */
  constructor(kind) {
    this.#name = `${kind}-copies`;
  }

  #read() {
    const text = recall(this.#name);
    if (text && text !== this.#text) this.#stored = JSON.parse(text);
    this.#text = text;
    return this.#stored;
  }

  /** @param {{ copies?: Copy[], seenAt?: number }} changes */
  #write(changes) {
    this.#stored = { ...this.#read(), ...changes };
    remember(this.#name, JSON.stringify(this.#stored));
    this.#text = recall(this.#name);
  }

  /** When the latest game that this browser has heard of was saved. */
  get seenAt() {
    return this.#read().seenAt;
  }

  set seenAt(seenAt) {
    if (seenAt !== this.seenAt) this.#write({ seenAt });
  }

  get unsaved() {
    return this.#read().copies.filter(({ progress }) => progress !== "saved");
  }

  /** @param {string} key */
  get(key) {
    return this.#read().copies.find((copy) => copy.key === key);
  }

  /** @param {string} revision */
  has(revision) {
    return this.#read().copies.some(({ revisions }) => revisions.includes(revision));
  }

  /** @param {Copy} copy */
  set(copy) {
    const others = this.#read().copies.filter(({ key }) => key !== copy.key);
    const spare =
      others.length < MOST_COPIES ? null : (others.find(({ progress }) => progress === "saved") ?? others[0]);
    this.#write({ copies: [...others.filter((other) => other !== spare), copy] });
  }

  /**
   * Makes a new revision, if the game has changed. One that was never sent makes way for it.
   * @param {string} key
   * @param {Game} game
   */
  change(key, game) {
    const old = this.get(key);
    if (old ? old.state === game.state && old.isOpen === game.isOpen : !game.isOpen) return;
    const earlier = old?.revisions.slice(0, old.progress === "new" ? -1 : undefined) ?? [];
    const revisions = [...earlier.toSpliced(1, earlier.length - MOST_REVISIONS), randomName()];
    this.set({ ...game, key, revisions, progress: "new" });
  }

  /**
   * Notes that the database has a revision. The game may have changed again since that was sent.
   * @param {Copy} sent
   */
  noteSaved(sent) {
    const now = this.get(sent.key);
    const at = now?.revisions.indexOf(sent.revisions.at(-1) ?? "") ?? -1;
    if (!now || at < 0) return;
    const revisions = now.revisions.slice(at);
    this.set({ ...now, revisions, progress: revisions.length === 1 ? "saved" : now.progress });
  }
}
