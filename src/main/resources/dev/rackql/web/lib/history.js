const MOST_STEPS = 500;

/**
 * A state, those before it, and those that were undone. No state is ever changed.
 * @template State
 */
export class History {
  #past;
  /** @type {State[]} */
  #future = [];
  /** @type {unknown} */
  #gesture;

  /**
   * @param {State} present
   * @param {State[]} past the oldest first
   */
  constructor(present, past = []) {
    this.present = present;
    this.#past = past;
  }

  /** The past, and then the present. */
  get states() {
    return [...this.#past, this.present];
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /**
   * @param {State} next
   * @param {unknown} [gesture] changes in a row that name the same one, such as the letters of a
   *   word, are undone together
   */
  push(next, gesture) {
    if (gesture === undefined || gesture !== this.#gesture) {
      this.#past = [...this.#past.slice(1 - MOST_STEPS), this.present];
    }
    this.#future = [];
    this.#gesture = gesture;
    this.present = next;
  }

  /**
   * Replaces the present state without adding a step to undo.
   * @param {State} next
   */
  amend(next) {
    this.present = next;
  }

  /**
   * Adds a state that came before all that it knows.
   * @param {State} earlier
   */
  precede(earlier) {
    this.#past.unshift(earlier);
  }

  undo() {
    this.#shift(this.#past, this.#future);
  }

  redo() {
    this.#shift(this.#future, this.#past);
  }

  /**
   * @param {State[]} from
   * @param {State[]} to
   */
  #shift(from, to) {
    const next = from.pop();
    if (next === undefined) return;
    to.push(this.present);
    this.present = next;
    this.#gesture = undefined;
  }
}
