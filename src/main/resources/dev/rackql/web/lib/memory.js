// The browser's storage. What a release has kept there must open in every later one.

import { say } from "./dom.js";

const PREFIX = "rackql.";

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string | null} value null to forget it
 */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
  } catch {
    say("storage-status", "The browser's storage is off or full, so a reload would lose your work.", "error");
  }
}

/** A stored text that all tabs share. A tab may replace it only if it has read the latest version. */
export class Saved {
  #key;
  /** @type {string | null} */
  #seen = null;
  #isRead = false;

  /**
   * @param {string} key
   * @param {() => void} onNewer is called when another tab has changed it, and should read it
   */
  constructor(key, onNewer) {
    this.#key = key;
    const check = () => {
      if (this.#isRead && this.#isStale()) onNewer();
    };
    // A tab that was asleep hears of nothing until it wakes.
    for (const event of ["storage", "pageshow", "focus"]) addEventListener(event, check);
  }

  /** Whether another tab has changed the text. If the storage has been emptied, there is nothing to protect. */
  #isStale() {
    return ![null, this.#seen].includes(recall(this.#key));
  }

  read() {
    this.#isRead = true;
    this.#seen = recall(this.#key);
    return this.#seen;
  }

  /**
   * Returns false, and writes nothing, if another tab has changed it since it was read.
   * @param {string} text
   */
  write(text) {
    if (this.#isStale()) return false;
    remember(this.#key, text);
    this.read();
    return true;
  }
}
