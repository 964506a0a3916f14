import { el } from "../lib/dom.js";
import { isSmall, tile, wordTiles } from "./tiles.js";

const LABELS = { d: "2L", t: "3L", q: "4L", D: "2W", T: "3W", Q: "4W" };
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const columnName = (column) => String.fromCharCode(65 + column);

export const squareName = ({ row, column }, across) =>
  across ? `${row + 1}${columnName(column)}` : `${columnName(column)}${row + 1}`;

/** A board that is drawn, with a cursor to type at. It knows no rule of the game. */
export class Grid {
  cursor = { row: 7, column: 7 };
  across = true;
  position = null;
  #root;
  #cells = [];
  #active = false;

  /** `onKey` gets the keys that do not move the cursor, and returns whether it used one. */
  constructor(root, onKey) {
    this.#root = root;
    root.className = "grid";
    root.role = "grid";
    root.ariaLabel = "Board";
    root.onkeydown = (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key in ARROWS) this.#move(...ARROWS[event.key]);
      else if (event.key === " ") this.select(this.cursor, !this.across);
      else if (!onKey(event)) return;
      event.preventDefault();
    };
  }

  /** Draws a position, with marked tiles ({row, column, letter, style}) on top. */
  draw(position, marked = []) {
    const rebuild = String(position.premiums) !== String(this.position?.premiums);
    this.position = position;
    if (rebuild) this.#build();
    position.squares.forEach((line, row) => line.forEach((lying, column) => {
      const { letter = lying, style = "" } = marked.findLast((each) => each.row === row && each.column === column) ?? {};
      const cell = this.#cells[row][column];
      cell.replaceChildren(letter ? tile(letter, { blank: isSmall(letter), style, tiles: position.tiles }) : "");
      cell.ariaLabel = `${cell.dataset.square} ${letter || cell.dataset.label}`;
    }));
  }

  #build() {
    const { premiums, start } = this.position;
    this.#cells = premiums.map((line, row) => [...line].map((premium, column) => el("div", {
      class: "square",
      role: "gridcell",
      "data-square": squareName({ row, column }, false),
      "data-premium": premium,
      "data-label": row === start[0] && column === start[1] ? "★" : (LABELS[premium] ?? ""),
      onclick: () => {
        const again = this.#active && this.cursor.row === row && this.cursor.column === column;
        this.select({ row, column }, again ? !this.across : this.across);
        this.focus();
      },
    })));
    const label = (text, role) => el("span", { class: "grid-label", role }, text);
    const line = (...cells) => el("div", { class: "grid-row", role: "row" }, ...cells);
    this.#root.style.setProperty("--columns", premiums[0].length);
    this.#root.replaceChildren(
      line(label("", "columnheader"), [...premiums[0]].map((_, column) => label(columnName(column), "columnheader"))),
      ...this.#cells.map((cells, row) => line(label(String(row + 1), "rowheader"), cells)));
    this.cursor = { row: start[0], column: start[1] };
    this.#cell().tabIndex = 0;
    this.#active = false;
  }

  #cell = () => this.#cells[this.cursor.row][this.cursor.column];

  #move(rows, columns) {
    const to = { row: this.cursor.row + rows, column: this.cursor.column + columns };
    const onBoard = this.#cells[to.row]?.[to.column] !== undefined;
    if (onBoard) this.select(to);
    return onBoard;
  }

  select({ row, column }, across = this.across) {
    const focused = this.#root.contains(document.activeElement);
    const old = this.#cell();
    this.hideCursor();
    this.cursor = { row, column };
    this.across = across;
    this.#active = true;
    this.#cell().tabIndex = 0;
    this.#cell().dataset.arrow = across ? "→" : "↓";
    if (focused) this.focus();
    if (old !== this.#cell()) old.removeAttribute("tabindex");
  }

  hideCursor() {
    delete this.#cell().dataset.arrow;
    this.#active = false;
  }

  focus() {
    this.#cell().focus({ preventScroll: true });
  }

  /** Moves along the arrow, or for -1 against it. Returns whether there was a square to go to. */
  step(by = 1) {
    return this.#move(this.across ? 0 : by, this.across ? by : 0);
  }

  /** The tiles that a listed play would add. */
  tilesOf({ square, word }) {
    if (!/\d/.test(square)) return [];
    const across = /^\d/.test(square);
    const row = Number(/\d+/.exec(square)[0]) - 1;
    const column = /[A-Z]/.exec(square)[0].charCodeAt(0) - 65;
    return wordTiles(word, this.position.tiles)
      .map((letter, i) => ({ row: across ? row : row + i, column: across ? column + i : column, letter, style: "new" }))
      .filter((each) => !this.position.squares[each.row][each.column]);
  }
}

/** A table row's attributes: it shows its play on hover or focus, and is chosen by click or Enter. */
export function playRow(show, hide, choose) {
  return {
    tabindex: 0,
    onmouseenter: show,
    onfocus: show,
    onmouseleave: hide,
    onblur: hide,
    onclick: choose,
    onkeydown: (event) => {
      const next = { ArrowDown: event.target.nextSibling, ArrowUp: event.target.previousSibling }[event.key];
      if (event.key === "Enter") choose();
      if (next) event.preventDefault();
      next?.focus();
    },
  };
}
