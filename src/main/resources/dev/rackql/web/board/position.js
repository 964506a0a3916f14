import { areInLine, cursorAt, isSame, nameOf, step } from "./squares.js";
import { BLANK, bracketed, inHand, spell, without } from "./tiles.js";

/** @typedef {import("./squares.js").Square} Square */
/** @typedef {Square & { letter: string, slot: number }} Laid its slot in the rack, or -1 if it is not from there */
/** @typedef {{ square: string, word: string }} Play as the API lists one: "8D" and "WOrD" */

/**
 * What a game is played with.
 * @typedef {object} Kit
 * @property {string} board
 * @property {string[]} premiums a letter for each square
 * @property {Square} start
 * @property {import("./tiles.js").Tile[]} tiles
 * @property {number} blanks
 * @property {string} operations how CGP says all this
 */

/**
 * A position as the server sends it, and as it is stored.
 * @typedef {object} Fields
 * @property {Kit} kit
 * @property {readonly (readonly string[])[]} squares
 * @property {readonly (readonly string[])[]} racks by seat, as are the scores
 * @property {readonly number[]} scores
 * @property {number} seat whose turn it is: 0 or 1
 * @property {number} scoreless
 * @property {readonly Square[]} last where the last play's tiles lie
 * @property {number} [exchanged] how many tiles the last move put back
 * @property {number | null} [lastTurns] how many turns a game of Crossplay has left, once its bag is empty
 * @property {boolean} [isOver] whether the scores are final
 * @property {readonly Laid[]} [laid] this turn's tiles, which are not yet among the squares
 */

export const RACK_SIZE = 7;

/** The board, the racks and the scores. Each change makes a new one. Only the server judges a play. */
export class Position {
  /** @param {Fields} fields */
  constructor({
    kit,
    squares,
    racks,
    scores,
    seat,
    scoreless,
    last,
    exchanged = 0,
    lastTurns = null,
    isOver = false,
    laid = [],
  }) {
    this.kit = kit;
    this.squares = squares;
    this.racks = racks;
    this.scores = scores;
    this.seat = seat;
    this.scoreless = scoreless;
    this.last = last;
    this.exchanged = exchanged;
    this.lastTurns = lastTurns;
    this.isOver = isOver;
    this.laid = laid;
    Object.freeze(this);
  }

  /** @param {Partial<Fields>} changes */
  with(changes) {
    return new Position({ ...this, ...changes });
  }

  /** What the player to move has in hand. */
  get rack() {
    return this.racks[this.seat];
  }

  /** The rack with a gap for each tile that is laid, so that the others keep their places. */
  get slots() {
    const gaps = this.laid.map(({ slot }) => slot).filter((slot) => slot >= 0);
    return gaps.sort((a, b) => a - b).reduce((slots, gap) => slots.toSpliced(gap, 0, ""), [...this.rack]);
  }

  /** @param {readonly string[]} rack */
  withRack(rack) {
    return this.with({ racks: this.racks.with(this.seat, rack) });
  }

  /** @param {Square} square */
  has({ row, column }) {
    return this.squares[row]?.[column] !== undefined;
  }

  /** @param {Square} square */
  laidAt(square) {
    return this.laid.find((each) => isSame(each, square));
  }

  /** @param {Square} square */
  letterAt(square) {
    return this.laidAt(square)?.letter ?? this.squares[square.row]?.[square.column] ?? "";
  }

  /**
   * Lays a letter on an empty square, from the rack if it is there.
   * @param {Square} square
   * @param {string} letter
   * @param {number} slot which of the rack's tiles, where it has two alike
   */
  lay({ row, column }, letter, slot = this.slots.indexOf(inHand(letter))) {
    const rack = this.slots.filter((each, i) => each && i !== slot);
    return this.withRack(rack).with({ laid: [...this.laid, { row, column, letter, slot }] });
  }

  /**
   * Lays the tiles that a listed play adds, in place of any that were laid.
   * @param {Play} play
   */
  layPlay({ square, word }) {
    const start = cursorAt(square);
    let position = this.recalled();
    for (const [i, letter] of spell(word, this.kit.tiles).entries()) {
      if (start && !position.letterAt(step(start, i))) position = position.lay(step(start, i), letter);
    }
    return position;
  }

  /**
   * Takes a tile off the board. One that was laid from the rack goes back to it.
   * @param {Square} square
   */
  lift(square) {
    const tile = this.laidAt(square);
    if (!tile) return this.#put(square, "");
    return this.refund(tile).with({ laid: this.laid.filter((each) => each !== tile) });
  }

  /**
   * Returns a laid tile to the rack, and leaves a copy of it on the board.
   * @param {Laid} tile
   * @returns {Position}
   */
  refund(tile) {
    if (tile.slot < 0) return this;
    const rack = this.slots.map((each, i) => (i === tile.slot ? inHand(tile.letter) : each)).filter(Boolean);
    return this.withRack(rack).with({ laid: this.laid.map((each) => (each === tile ? { ...each, slot: -1 } : each)) });
  }

  /**
   * Moves a tile of the rack to another slot. The gaps move along with the tiles.
   * @param {number} from
   * @param {number} to
   */
  arrange(from, to) {
    const { slots } = this;
    const order = [...slots.keys()].toSpliced(from, 1).toSpliced(to, 0, from);
    const laid = this.laid.map((tile) => ({ ...tile, slot: order.indexOf(tile.slot) }));
    return this.withRack(order.map((slot) => slots[slot]).filter(Boolean)).with({ laid });
  }

  /**
   * Moves a tile to an empty square.
   * @param {Square} from
   * @param {Square} to
   */
  slide(from, { row, column }) {
    if (!this.laidAt(from)) return this.#put({ row, column }, this.letterAt(from)).#put(from, "");
    return this.with({ laid: this.laid.map((each) => (isSame(each, from) ? { ...each, row, column } : each)) });
  }

  /**
   * @param {Square} square
   * @param {string} letter
   * @returns {Position}
   */
  #put(square, letter) {
    return this.with({
      squares: this.squares.with(square.row, this.squares[square.row].with(square.column, letter)),
      last: this.last.filter((each) => !isSame(each, square)),
      isOver: false,
    });
  }

  /** Returns the position with the laid tiles taken back. */
  recalled() {
    /** @type {Position} */
    let position = this;
    for (const tile of this.laid) position = position.lift(tile);
    return position;
  }

  /** Returns the position with the laid tiles as part of the board, for no score. */
  placed() {
    let position = this.with({ laid: [] });
    for (const tile of this.laid) position = position.#put(tile, tile.letter);
    return position;
  }

  /**
   * Plays the laid tiles, and gives the turn to the other seat. If no tile is laid, it is a pass.
   * @param {number} score
   */
  played(score) {
    return this.placed().with({
      scores: this.scores.with(this.seat, this.scores[this.seat] + score),
      seat: 1 - this.seat,
      scoreless: score === 0 ? this.scoreless + 1 : 0,
      last: this.laid.map(({ row, column }) => ({ row, column })),
      exchanged: 0,
      lastTurns: this.lastTurns && this.lastTurns - 1,
    });
  }

  /**
   * The laid tiles as a play, with a dot for each square between them. Nothing if they make no unbroken line.
   * @returns {Play | null}
   */
  get laidPlay() {
    if (this.laid.length === 0 || !areInLine(this.laid)) return null;
    const sorted = this.laid.toSorted((a, b) => a.row - b.row || a.column - b.column);
    const [first, last] = [sorted[0], sorted[sorted.length - 1]];
    const start = { ...first, across: first.row === last.row };
    const length = 1 + last.row - first.row + last.column - first.column;
    const line = Array.from({ length }, (_, i) => step(start, i));
    if (line.some((square) => !this.letterAt(square))) return null;
    const letters = line.map((square) => this.laidAt(square)?.letter ?? ".");
    return { square: nameOf(start), word: letters.map(bracketed).join("") };
  }

  /** The last move as CGP's operation, with a dot for each tile that was there before; empty if it is not known. */
  get lastMove() {
    if (this.last.length === 0) return this.exchanged ? ` lm exchange ${this.exchanged};` : "";
    const isNew = (/** @type {Square} */ square) => this.last.some((each) => isSame(each, square));
    for (const across of [true, false]) {
      let start = { ...this.last[0], across };
      while (this.letterAt(step(start, -1))) start = step(start, -1);
      const word = [];
      while (this.letterAt(step(start, word.length))) word.push(step(start, word.length));
      if (word.length > 1 && word.filter(isNew).length === this.last.length) {
        const letters = word.map((square) => (isNew(square) ? bracketed(this.letterAt(square)) : "."));
        return ` lm ${nameOf(start)} ${letters.join("")};`;
      }
    }
    return "";
  }

  /** Every tile of the set, in its order. */
  get #set() {
    const letters = this.kit.tiles.flatMap(({ capital, count }) => Array(count).fill(capital));
    return [...letters, ...Array(this.kit.blanks).fill(BLANK)];
  }

  /** The tiles that are not on the board. */
  get #unplayed() {
    return without(this.#set, this.placed().squares.flat().filter(Boolean).map(inHand));
  }

  /** The tiles that are neither on the board nor on the rack of the player to move. */
  get unseen() {
    return without(this.#unplayed, this.rack);
  }

  /** The number of tiles in the bag. While it has any, both racks are full, whether or not they are known. */
  get bagSize() {
    return Math.max(0, this.recalled().#unplayed.length - 2 * RACK_SIZE);
  }

  /** The position as a line of CGP, with the laid tiles on the board. */
  get cgp() {
    const rows = this.placed().squares.map((line) =>
      line
        .map((letter) => bracketed(letter || "."))
        .join("")
        .replace(/\.+/g, (gap) => String(gap.length)),
    );
    const set = this.#set;
    const seats = [this.seat, 1 - this.seat];
    const racks = seats.map((seat) => this.racks[seat].toSorted((a, b) => set.indexOf(a) - set.indexOf(b)));
    const fields = [rows, racks.map((rack) => rack.map(bracketed).join("")), seats.map((seat) => this.scores[seat])];
    const turnsLeft = this.lastTurns === null ? "" : ` tl ${this.lastTurns};`;
    return `${fields.map((field) => field.join("/")).join(" ")} ${this.scoreless}${this.kit.operations}${turnsLeft}`;
  }

  /**
   * Moves the tiles to another board, at the same distance from its start square. Returns nothing if they do not fit.
   * @param {Kit} kit
   */
  on(kit) {
    const [down, right] = [kit.start.row - this.kit.start.row, kit.start.column - this.kit.start.column];
    const squares = kit.premiums.map((line, row) =>
      [...line].map((_, column) => this.squares[row - down]?.[column - right] ?? ""),
    );
    /** @type {<T extends Square>(square: T) => T} */
    const moved = (square) => ({ ...square, row: square.row + down, column: square.column + right });
    const next = this.with({ kit, squares, laid: this.laid.map(moved), last: this.last.map(moved) });
    const fits = squares.flat().join("") === this.squares.flat().join("") && next.laid.every((each) => next.has(each));
    return fits ? next : null;
  }
}
