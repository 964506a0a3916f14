import { around, el, fill } from "../lib/dom.js";
import { drawTile } from "./drawing.js";
import { columnName, cursorAt, isSame, nameOf } from "./squares.js";
import { isBlank, tileOf } from "./tiles.js";

/** @typedef {import("./position.js").Position} Position */
/** @typedef {import("./squares.js").Square} Square */

/** @type {Record<string, string>} */
const LABELS = { d: "2L", t: "3L", q: "4L", D: "2W", T: "3W", Q: "4W" };

/**
 * The squares of a board. It changes only those that differ, so that none is replaced under a click.
 */
export class Grid {
  #root;
  #kit = "";
  /** @type {HTMLElement[][]} */
  #cells = [];
  /** @type {HTMLElement | undefined} */
  #current;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
  }

  /**
   * @param {Position} position
   * @param {import("./squares.js").Cursor} cursor
   * @param {boolean} showsCursor
   */
  draw(position, cursor, showsCursor) {
    const hadFocus = this.hasFocus;
    this.#build(position.kit);
    for (const [row, cells] of this.#cells.entries()) {
      for (const [column, cell] of cells.entries()) drawSquare(cell, position, { row, column });
    }
    const [old, cell] = [this.#current, this.#cells[cursor.row][cursor.column]];
    this.#current = cell;
    old?.removeAttribute("data-arrow");
    if (showsCursor) cell.dataset.arrow = cursor.across ? "→" : "↓";
    cell.tabIndex = 0;
    if (hadFocus) this.focus();
    if (old !== cell) old?.removeAttribute("tabindex");
  }

  /** @param {import("./position.js").Kit} kit */
  #build({ premiums, start, tiles }) {
    const kit = JSON.stringify([premiums, start, tiles]);
    if (kit === this.#kit) return;
    this.#kit = kit;
    this.#cells = premiums.map((line, row) =>
      [...line].map((premium, column) =>
        el("div", {
          class: "square",
          role: "gridcell",
          "data-square": nameOf({ row, column, across: false }),
          "data-premium": premium,
          "data-label": isSame({ row, column }, start) ? "★" : (LABELS[premium] ?? ""),
        }),
      ),
    );
    const columns = [...premiums[0]].map((_, column) => label(columnName(column), "columnheader"));
    const rows = this.#cells.map((cells, row) => [label(String(row + 1), "rowheader"), ...cells]);
    const lines = [[label("", "gridcell"), ...columns], ...rows];
    this.#root.style.setProperty("--columns", String(columns.length));
    fill(this.#root, ...lines.map((cells) => el("div", { class: "grid-row", role: "row" }, cells)));
  }

  get hasFocus() {
    return this.#root.contains(document.activeElement);
  }

  focus() {
    this.#current?.focus({ preventScroll: true });
  }

  /**
   * @param {EventTarget | null} target
   * @returns {Square | null}
   */
  squareOf(target) {
    return cursorAt(around(target, ".square")?.dataset.square ?? "");
  }
}

/**
 * @param {string} text
 * @param {string} role
 */
const label = (text, role) => el("span", { class: "grid-label", role }, text);

/**
 * @param {HTMLElement} cell
 * @param {Position} position
 * @param {Square} square
 */
function drawSquare(cell, position, square) {
  const letter = position.letterAt(square);
  const isLast = position.last.some((each) => isSame(each, square));
  const style = position.laidAt(square) ? "new" : isLast ? "last" : "old";
  if (cell.dataset.drawn === letter + style) return;
  cell.dataset.drawn = letter + style;
  const tile = letter && drawTile(letter, position.kit.tiles);
  if (tile) tile.classList.add(style);
  fill(cell, tile);
  const name = isBlank(letter) ? `blank ${tileOf(letter, position.kit.tiles)?.capital}` : letter;
  cell.ariaLabel = `${cell.dataset.square} ${name || cell.dataset.label}`;
}
