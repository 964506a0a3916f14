import { around, fill, onPress, table } from "../lib/dom.js";
import { drawWord } from "./drawing.js";

/** @typedef {import("./position.js").Play & { score: number, leave: string }} Move */

/** Moves in a table. The board shows the one that is pointed at, and a click or Enter chooses it. */
export class PlayList {
  #root;
  #board;
  /** @type {Move[]} */
  #moves = [];

  /**
   * @param {HTMLElement} root
   * @param {import("./board.js").Board} board
   * @param {(move: Move, byTouch: boolean) => void} choose
   */
  constructor(root, board, choose) {
    this.#root = root;
    this.#board = board;
    let byTouch = false;
    /** @param {EventTarget | null} target */
    const point = (target) => board.preview(this.#moveAt(target) ?? null);
    /** @param {Event} event */
    const take = ({ target }) => {
      const move = this.#moveAt(target);
      if (move) choose(move, byTouch);
    };

    root.onpointerdown = ({ pointerType }) => {
      byTouch = pointerType === "touch";
    };
    root.onpointermove = ({ target, pointerType }) => pointerType === "touch" || point(target);
    root.onpointerleave = () => point(null);
    root.addEventListener("focusin", ({ target }) => around(target, ":focus-visible") && point(target));
    // Wait, or the board would think that the focus was lost while it is still moving.
    root.addEventListener("focusout", () => setTimeout(() => root.matches(":focus-within, :hover") || point(null)));
    onPress(root, take);
    root.onkeydown = (event) => {
      const row = around(event.target, "tr");
      const next = { ArrowDown: row?.nextElementSibling, ArrowUp: row?.previousElementSibling }[event.key];
      byTouch = false;
      if (event.key === "Enter") take(event);
      else if (row && next instanceof HTMLElement) moveFocus(row, next);
      else return;
      event.preventDefault();
    };
  }

  /** @param {EventTarget | null} target */
  #moveAt(target) {
    const row = around(target, "tbody tr");
    return row instanceof HTMLTableRowElement ? this.#moves[row.sectionRowIndex] : undefined;
  }

  /**
   * @template {Move} T
   * @param {T[]} moves
   * @param {import("./tiles.js").Tile[]} tiles
   * @param {{ name: string, numeric?: boolean, of: (move: T) => string }[]} more further columns
   */
  show(moves, tiles, more = []) {
    const columns = [
      { name: "square" },
      { name: "word" },
      { name: "score", numeric: true },
      { name: "leave" },
      ...more,
    ];
    const rows = moves.map((move) => {
      const { square, word, score, leave } = move;
      return [square, drawWord(word, tiles), String(score), leave, ...more.map(({ of }) => of(move))];
    });
    const list = Object.assign(table(columns, rows), { role: "grid", ariaLabel: "Moves" });
    for (const row of list.tBodies[0].rows) row.tabIndex = row.sectionRowIndex ? -1 : 0;
    this.#moves = moves;
    this.#root.ariaBusy = "false";
    fill(this.#root, moves.length > 0 && list);
    this.#board.preview(null);
  }

  /** Disables the rows when the position has changed. They stay in view, so that nothing jumps. */
  expire() {
    this.#moves = [];
    this.#root.ariaBusy = "true";
    this.#board.preview(null);
  }

  focus() {
    this.#root.querySelector("tbody")?.rows[0].focus();
  }
}

/**
 * Tab stops at one row of the list, and the arrows go on from there.
 * @param {HTMLElement} from
 * @param {HTMLElement} to
 */
function moveFocus(from, to) {
  to.tabIndex = 0;
  to.focus();
  from.tabIndex = -1;
}
