import { json, Refusal } from "../lib/api.js";
import { today } from "./server.js";

/** @typedef {import("./server.js").Prompt} Prompt */
/** @typedef {import("./server.js").Attempt} Attempt */
/**
 * @typedef {object} Plan
 * @property {string} lexicon
 * @property {string} deck
 * @property {number} fresh
 * @property {string} order
 * @property {string} older
 * @property {number} seconds for each card of words, or 0 for no limit
 * @property {boolean} hidesCount whether the player must say when there are no more answers
 */
/** @typedef {{ prompt: Prompt, attempt: Attempt, millis: number, grade: string, days: number }} Given */

/** One run of the quiz. If a step fails, what it had done stands, and taking it again counts nothing twice. */
export class Sitting {
  /** @type {Given[]} */
  given = [];
  /** @type {import("./server.js").Left | undefined} */
  left;
  /** @type {Prompt | undefined} the card that is asked */
  prompt;
  /** @type {Attempt | undefined} */
  attempt;
  /** Whether its answers are shown, and it waits for its grade. */
  isShown = false;
  /** Whether it has been saved already, as a miss or as the answer to a position. */
  isSaved = false;
  /** Whether a wrong word or a typo has been typed for it. A grade or an undo is then meant for this card. */
  hasSlipped = false;
  /** Counts the times that a card has been asked, so that asking the same one again can be told. */
  showing = 0;
  #askedAt = 0;
  #millis = 0;

  /** @param {Plan} plan */
  constructor(plan) {
    this.plan = plan;
  }

  get isOver() {
    return this.left?.prompt === null && !this.prompt;
  }

  /** The time that the card has left, if it is being timed. */
  get secondsLeft() {
    if (!this.plan.seconds || !this.prompt || this.prompt.kind === "position" || this.isShown) return undefined;
    return Math.max(0, Math.ceil(this.plan.seconds - (performance.now() - this.#askedAt) / 1000));
  }

  /** @param {Prompt | undefined} prompt */
  #ask(prompt) {
    this.showing++;
    this.prompt = prompt;
    this.attempt = undefined;
    this.isShown = false;
    this.isSaved = false;
    this.hasSlipped = false;
    this.#askedAt = performance.now();
  }

  /** @param {Prompt} prompt */
  #names({ kind, question }) {
    return { lexicon: this.plan.lexicon, kind, question };
  }

  /** Counts what is left, and asks the next card unless one is being asked. */
  async next() {
    const { lexicon, deck, fresh, order } = this.plan;
    const asked = this.given.filter(({ prompt }) => prompt.isNew).length;
    /** @type {import("./server.js").Left} */
    const left = await today("next", { lexicon, deck, order, new: Math.max(0, fresh - asked) });
    this.left = left;
    if (!this.prompt) this.#ask(left.prompt || undefined);
  }

  /**
   * Judges some words, or for none shows the answers.
   * @param {string} line
   */
  async guess(line) {
    const { prompt } = this;
    // A fast typist's word may have been waiting for a card that turns out to be a position.
    if (!prompt || this.isShown || prompt.kind === "position") return;
    /** @type {Attempt} */
    const attempt = await json("/page/study-guess", {
      ...this.#names(prompt),
      typed: this.attempt?.typed,
      line,
      "mark-new": this.plan.older,
    });
    this.attempt = attempt;
    this.hasSlipped ||= attempt.guesses.some(({ verdict }) => verdict !== "right" && verdict !== "repeated");
    const isSolved = attempt.isComplete && (line === "" || !this.plan.hidesCount);
    this.isShown = line === "" || isSolved;
    this.#millis = Math.min(2 ** 30, Math.round(performance.now() - this.#askedAt));
    if (isSolved) return this.grade(attempt.grade);
    // A miss counts from now, however the card is left.
    if (attempt.typed && (this.isShown || attempt.typed !== attempt.found.join(" "))) {
      this.isSaved = true;
      await this.#save({ prompt, attempt, millis: this.#millis, grade: attempt.grade, days: 0 });
    }
  }

  /**
   * Saves the answer to a position at once. The card stays, with its explanation, until it is graded.
   * @param {string} typed
   * @param {string} grade
   */
  async laid(typed, grade) {
    this.isShown = true;
    await this.#savePosition(typed, grade);
  }

  /** A position that is left after a hint is a miss. Its real answer replaces this one. */
  async hinted() {
    if (!this.isSaved) await this.#savePosition("", "again");
  }

  /**
   * @param {string} typed
   * @param {string} grade
   */
  async #savePosition(typed, grade) {
    const { prompt } = this;
    if (prompt?.kind !== "position") return;
    this.attempt = { guesses: [], typed, found: [], isComplete: true, grade, answers: [] };
    this.isSaved = true;
    this.#millis = Math.min(2 ** 30, Math.round(performance.now() - this.#askedAt));
    await this.#save({ prompt, attempt: this.attempt, millis: this.#millis, grade, days: 0 });
  }

  /** Asks the server for the next card again, as the present one could not be shown. */
  async skip() {
    this.#ask(undefined);
    await this.next();
  }

  /**
   * Grades the card that is shown or has had a slip, or else changes the last grade.
   * @param {string} grade
   */
  async grade(grade) {
    const { prompt, attempt } = this;
    if (prompt && attempt && (this.isShown || this.hasSlipped)) {
      const saved = await this.#save({ prompt, attempt, millis: this.#millis, grade, days: 0 }).catch((error) => {
        // The card has been removed meanwhile.
        if (error instanceof Refusal) this.#ask(undefined);
        throw error;
      });
      this.given.push(saved);
      this.#ask(undefined);
    } else {
      const last = this.given.at(-1);
      if (last) Object.assign(last, await this.#save({ ...last, grade }));
    }
    await this.next();
  }

  /** @param {Given} answer */
  async #save(answer) {
    const { prompt, attempt, millis, grade } = answer;
    const { ticket, solution } = prompt;
    /** @type {{ days: number }} */
    const { days } = await today("answer", {
      ...this.#names(prompt),
      ...{ ticket, solution, millis, grade, typed: attempt.typed },
    });
    return { ...answer, days };
  }

  /** Takes the last answer back, or a slip on the present card, and asks that card again. */
  async undo() {
    const isPresent = this.isSaved || this.hasSlipped;
    const prompt = isPresent ? this.prompt : this.given.at(-1)?.prompt;
    if (!prompt) return;
    if (this.isSaved || !isPresent) await json("/page/study-undo", { ...this.#names(prompt), ticket: prompt.ticket });
    if (!isPresent) this.given.pop();
    this.#ask(prompt);
    await this.next();
  }
}
