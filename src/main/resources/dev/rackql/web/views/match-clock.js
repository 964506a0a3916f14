// The Play view's clocks. The record has the time of each turn, and this counts the turn that is under way.

import { byId } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";

const TICK_MS = 200;
/** A longer gap between two ticks means that the device was asleep. */
const LONGEST_GAP_MS = 5000;
const MOST_OVERTIME_MS = 600_000;

/**
 * @param {string} id
 * @param {number | undefined} millis
 */
function drawFace(id, millis) {
  const seconds = Math.abs(Math.floor((millis ?? 0) / 1000));
  const isOver = (millis ?? 0) < 0;
  const face = `${isOver ? "−" : ""}${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  byId(id).textContent = millis === undefined ? "" : face;
  byId(id).classList.toggle("overtime", isOver);
}

/** The person's time runs only while the game is in sight, so closing or leaving the page pauses it. */
export class MatchClock {
  /** @type {number[]} */
  #left = [];
  #turn = "";
  #thought = 0;
  #isRunning = false;
  #tickedAt = performance.now();

  /** @param {() => boolean} forfeit is called when the overtime has run out, until it returns that it has ended the game */
  constructor(forfeit) {
    setInterval(() => {
      if (this.#tick() && this.#thought >= this.#left[0] + MOST_OVERTIME_MS) this.#isRunning = !forfeit();
    }, TICK_MS);
  }

  /** How long the person has thought since the last event, if the game has a clock. */
  get millis() {
    this.#tick();
    return this.#left.length ? Math.round(this.#thought) : undefined;
  }

  /**
   * @param {string} turn names the game and how far it has got
   * @param {number[]} left each player's time at the last event
   * @param {boolean} isRunning
   */
  follow(turn, left, isRunning) {
    this.#tick();
    if (turn !== this.#turn) {
      const stored = JSON.parse(recall("thought") ?? "{}");
      this.#thought = stored.turn === turn ? stored.millis : 0;
      if (stored.turn !== turn) remember("thought", null);
    }
    this.#turn = turn;
    this.#left = left;
    this.#isRunning = isRunning && left.length > 0;
    if (!isRunning) this.#thought = 0;
    this.#draw();
  }

  /** Returns whether time has gone. */
  #tick() {
    const gap = performance.now() - this.#tickedAt;
    this.#tickedAt += gap;
    if (!this.#isRunning || document.hidden || byId("view-play").hidden || gap > LONGEST_GAP_MS) return false;
    this.#thought += gap;
    remember("thought", JSON.stringify({ turn: this.#turn, millis: this.#thought }));
    this.#draw();
    return true;
  }

  #draw() {
    drawFace("my-clock", this.#left.length ? this.#left[0] - this.#thought : undefined);
    drawFace("their-clock", this.#left[1]);
  }
}
