import { fill, within } from "../lib/dom.js";
import { chooseLetter } from "./chooser.js";
import { drawRack } from "./drawing.js";
import { Grid } from "./grid.js";
import { listenToKeys } from "./keyboard.js";
import { layAnyTile, layFromRack } from "./laying.js";
import { listenToPointer } from "./pointer.js";
import { cursorAt, isSame, step } from "./squares.js";
import { BLANK, tileOf } from "./tiles.js";
import { runAt, Typing } from "./typing.js";

/** @typedef {import("./position.js").Position} Position */
/** @typedef {import("./position.js").Play} Play */
/** @typedef {import("./squares.js").Square} Square */

/**
 * The view that a board is in. It keeps the position, and the board only asks for changes.
 * @typedef {object} Owner
 * @property {boolean} isFree whether any tile may be laid or lifted, and not just the rack's
 * @property {() => Position | undefined} position
 * @property {() => boolean} isOpen whether tiles may be moved just now
 * @property {(position: Position, gesture?: unknown) => void} change
 * @property {(problem: string) => void} complain
 * @property {(square?: Square) => void} [reopen] may turn the play on that square, or else the last, into laid tiles
 * @property {() => void} submit
 * @property {() => void} undo
 * @property {() => void} redo
 */

/** The board and the rack of a view. It draws the position that it is given, and reports each change by the person. */
export class Board {
  #view;
  #rack;
  #lay;
  #cursor = { row: -1, column: -1, across: true };
  #showsCursor = false;
  /** @type {Play | null} */
  #preview = null;
  /** @type {{ typing: Typing, position: Position } | null} the word so far, and what it has made */
  #word = null;
  /** @type {(() => void)[] | null} */
  #waiting = null;
  #drawn = { premiums: "", rack: "" };

  /**
   * @param {HTMLElement} view it has a .grid and a .rack
   * @param {Owner} owner
   */
  constructor(view, owner) {
    this.owner = owner;
    this.grid = new Grid(within(view, ".grid", HTMLElement));
    this.#view = view;
    this.#rack = within(view, ".rack", HTMLElement);
    this.#lay = owner.isFree ? layAnyTile : layFromRack;
    listenToKeys(view, this);
    listenToPointer(view, this);
  }

  /** Call it after the rest of the view is drawn, so that it can take the focus from a control that was hidden. */
  draw() {
    const position = this.owner.position();
    if (!position) return;
    const { kit, slots } = position;
    const drawn = { premiums: String(kit.premiums), rack: JSON.stringify([slots, kit.tiles]) };
    if (drawn.premiums !== this.#drawn.premiums) this.#cursor = { ...kit.start, across: true };
    if (drawn.rack !== this.#drawn.rack) fill(this.#rack, drawRack(slots, kit.tiles));
    this.#drawn = drawn;
    this.grid.draw(this.#preview ? position.layPlay(this.#preview) : position, this.#cursor, this.#showsCursor);
    const focused = document.activeElement;
    const isLost = focused === document.body || focused?.matches(":disabled, [hidden], [hidden] *");
    if (isLost && !this.#view.hidden) this.grid.focus();
  }

  /** @param {Play | null} play one to show and not to lay */
  preview(play) {
    this.#preview = play;
    this.draw();
  }

  /** For another game: the next drawing puts the cursor on the start square. */
  resetCursor() {
    this.#drawn.premiums = "";
    this.hideCursor();
  }

  hideCursor() {
    this.#showsCursor = false;
    this.#word = null;
  }

  /**
   * Makes keys and taps wait for this work, so that fast typing does not get ahead of the server.
   * @param {Promise<unknown>} work
   */
  async waitFor(work) {
    const waiting = this.#waiting ?? [];
    this.#waiting = waiting;
    await Promise.allSettled([work]);
    if (this.#waiting === waiting) this.#waiting = null;
    for (const action of waiting.splice(0)) this.inTurn(action);
  }

  /** @param {() => void} action */
  inTurn(action) {
    if (this.#waiting) this.#waiting.push(action);
    else action();
  }

  /** The position, if it may be changed. */
  get #open() {
    return this.owner.isOpen() ? this.owner.position() : undefined;
  }

  /**
   * @param {Square} square
   * @param {boolean} across
   */
  #point({ row, column }, across = this.#cursor.across) {
    if (this.owner.position()?.has({ row, column })) this.#cursor = { row, column, across };
    this.#showsCursor = true;
    this.#preview = null;
    this.#word = null;
    this.draw();
    this.grid.focus();
  }

  /**
   * @param {number} rows
   * @param {number} columns
   */
  moveCursor(rows, columns) {
    this.#point({ row: this.#cursor.row + rows, column: this.#cursor.column + columns });
  }

  turnCursor() {
    this.#point(this.#cursor, !this.#cursor.across);
  }

  /**
   * Takes back a laid tile. Elsewhere it sets the cursor, or turns it.
   * @param {Square} square
   */
  tap(square) {
    if (this.#open?.laidAt(square)) this.lift(square);
    else if (this.#showsCursor && isSame(square, this.#cursor)) this.turnCursor();
    else this.#point(square);
  }

  /**
   * @param {string} key
   * @param {boolean} asBlank
   */
  type(key, asBlank) {
    const before = this.#open;
    if (!before) return;
    const typing = this.#word?.position === before ? this.#word.typing : new Typing(before, this.#cursor, this.#lay);
    const { position, cursor, problem } = typing.add(key, asBlank);
    this.#point(cursor);
    this.#word = { typing, position };
    if (position !== before) this.owner.change(position, typing);
    if (problem) this.owner.complain(problem);
  }

  /**
   * @param {number} slot in the rack
   * @param {Square | null} square null for the next free one along the arrow
   */
  async layFromRack(slot, square) {
    const position = this.#open;
    const letter = position?.slots[slot];
    if (!position || !letter) return;
    const to = square ?? step(this.#cursor, runAt(position, this.#cursor).length);
    if (!position.has(to)) return this.owner.complain("The word runs off the board.");
    if (position.letterAt(to)) return;
    const { tiles } = position.kit;
    this.layAt(to, letter === BLANK ? await chooseLetter(tiles) : tileOf(letter, tiles), letter === BLANK, slot);
  }

  /**
   * @param {Square} square
   * @param {import("./tiles.js").Tile | undefined} tile
   * @param {boolean} asBlank
   * @param {number} [slot]
   */
  layAt(square, tile, asBlank, slot) {
    const position = this.#open;
    if (!position || !tile || position.letterAt(square)) return this.grid.focus();
    const laid = this.#lay(position, square, tile, asBlank, slot);
    if (typeof laid === "string") return this.owner.complain(laid);
    const across = laid.laid.length > 1 ? cursorAt(laid.laidPlay?.square ?? "")?.across : undefined;
    this.#point(square, across);
    this.#point(step(this.#cursor, 1));
    this.owner.change(laid);
  }

  /**
   * Lays a listed play, ready to be played.
   * @param {Play} play
   */
  layPlay(play) {
    const position = this.#open?.layPlay(play);
    if (!position) return;
    this.#preview = null;
    this.hideCursor();
    this.owner.change(position);
    this.grid.focus();
  }

  /** @param {Square} square */
  canLift(square) {
    return Boolean(this.owner.isFree ? this.#open?.letterAt(square) : this.#open?.laidAt(square));
  }

  /** @param {Square} square */
  lift(square) {
    if (this.canLift(square)) this.#reopen(square);
    const position = this.#open;
    if (!position || !this.canLift(square)) return;
    this.#point(square);
    this.owner.change(position.lift(square));
  }

  /** @param {Square} [square] */
  #reopen(square) {
    if (square ? this.#open?.laidAt(square) : this.#open?.laid.length) return;
    this.owner.reopen?.(square);
    const play = this.#open?.laid.length === 1 ? null : cursorAt(this.#open?.laidPlay?.square ?? "");
    if (play) this.#cursor = { ...this.#cursor, across: play.across };
  }

  liftAtCursor() {
    this.lift(this.#cursor);
  }

  /** Takes back the last laid tile, or else the one at the cursor or behind it. */
  erase() {
    if (!this.#showsCursor) this.#reopen();
    const square = [...(this.#open?.laid.slice(-1) ?? []), this.#cursor, step(this.#cursor, -1)];
    this.lift(square.find((each) => this.canLift(each)) ?? this.#cursor);
  }

  recall() {
    const position = this.#open;
    if (!position?.laid.length) return;
    this.#point(position.laid[0]);
    this.owner.change(position.recalled());
  }

  /**
   * @param {Square} from
   * @param {Square} to
   */
  slide(from, to) {
    if (this.canLift(from) && !this.#open?.letterAt(to)) this.#reopen(from);
    const position = this.#open;
    if (position && this.canLift(from) && !position.letterAt(to)) this.owner.change(position.slide(from, to));
  }

  /**
   * Moves a tile to another slot of the rack.
   * @param {number} from
   * @param {number} to
   */
  arrange(from, to) {
    const position = this.#open;
    if (position) this.owner.change(position.arrange(from, to), "rack");
  }
}
