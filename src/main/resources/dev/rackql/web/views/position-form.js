// The Board view's boxes that set a part of the position: the scores, the turn, the rack, the letters.

import { drawTile } from "../board/drawing.js";
import { restock } from "../board/laying.js";
import { areSame, bracketed, readRack } from "../board/tiles.js";
import { button, byId, el, fill, input, select } from "../lib/dom.js";

/** @typedef {import("../board/position.js").Position} Position */

const SEATS = [0, 1];
const rackBox = input("board-rack");

export class PositionForm {
  #board;
  /** @type {import("../board/tiles.js").Tile[]} */
  #keyTiles = [];
  /** @type {Position | undefined} the last that a box made, which must not be written back into it */
  #typed;

  /** @param {import("../board/board.js").Board} board */
  constructor(board) {
    this.#board = board;
    rackBox.onfocus = () => {
      board.hideCursor();
      board.draw();
    };
    // On a phone the letters come with the cursor, in a panel that may have been scrolled.
    byId("setup-grid").onpointerdown = ({ pointerType }) => {
      const reveal = () => requestAnimationFrame(() => byId("keys").scrollIntoView({ block: "nearest" }));
      byId("setup-grid").onclick = pointerType === "mouse" ? null : reveal;
    };
    this.#onInput(rackBox, (position) => {
      const { rack, stray } = readRack(rackBox.value, position.kit.tiles);
      return stray
        ? `The rack has '${stray}', which is no tile here. Use letters, and ? for a blank.`
        : restock(position, rack);
    });
    for (const seat of SEATS) {
      const box = input(`score-${seat}`);
      this.#onInput(box, (position) =>
        /^(-?\d{1,6})?$/.test(box.value.trim())
          ? position.with({ scores: position.scores.with(seat, Number(box.value)) })
          : "A score is a whole number.",
      );
      box.onfocus = () => box.select();
      this.#onInput(input(`seat-${seat}`), (position) => restock(position, [...position.rack]).with({ seat }));
    }
  }

  /**
   * @param {HTMLInputElement} box
   * @param {(position: Position) => Position | string} read gives the new position, or what is wrong
   */
  #onInput(box, read) {
    const { owner } = this.#board;
    const change = () => {
      const position = owner.position();
      if (!position) return;
      const next = read(position);
      box.ariaInvalid = typeof next === "string" ? "true" : null;
      this.#typed = typeof next === "string" ? position : next;
      if (typeof next === "string") owner.complain(next);
      else owner.change(next, box);
    };
    box.oninput = change;
  }

  /**
   * @param {Position} position
   * @param {string[]} names
   */
  draw(position, names) {
    /** @type {(box: HTMLInputElement, text: string) => void} */
    const write = (box, text) => {
      if (position === this.#typed && (box === document.activeElement || box.ariaInvalid)) return;
      if (box.value !== text) box.value = text;
      box.ariaInvalid = null;
    };
    for (const seat of SEATS) {
      write(input(`score-${seat}`), String(position.scores[seat]));
      input(`score-${seat}`).ariaLabel = `Score of ${names[seat]}`;
      input(`seat-${seat}`).checked = seat === position.seat;
      byId(`name-${seat}`).textContent = names[seat];
    }
    write(rackBox, position.rack.map(bracketed).join(""));
    rackBox.ariaLabel = `Rack of ${names[position.seat]}`;
    select("layout").value = position.kit.board;
    this.#drawKeys(position.kit.tiles);
  }

  /**
   * The letters, for a screen with no keyboard or a keyboard that lacks some.
   * @param {import("../board/tiles.js").Tile[]} tiles
   */
  #drawKeys(tiles) {
    if (areSame(tiles, this.#keyTiles)) return;
    this.#keyTiles = tiles;
    const digraph = tiles.find(({ capital }) => bracketed(capital) !== capital);
    rackBox.placeholder = digraph ? `Rack: A${bracketed(digraph.capital)}` : "Rack";
    const board = this.#board;
    const blank = el("button", { type: "button", "aria-pressed": "false" }, "Blank");
    const erase = el("button", { type: "button", id: "erase" }, "Erase");
    const keys = tiles.map(({ tile, capital }) => {
      const key = drawTile(capital, tiles, "button");
      key.tabIndex = /^[a-z]$/.test(tile) ? -1 : 0;
      key.onclick = () => {
        const asBlank = blank.ariaPressed === "true";
        blank.ariaPressed = "false";
        board.inTurn(() => board.type(tile, asBlank));
      };
      return key;
    });
    blank.onclick = () => {
      blank.ariaPressed = String(blank.ariaPressed !== "true");
    };
    fill(byId("keys"), keys, blank, erase);
    button("erase").onclick = () => board.inTurn(() => board.erase());
  }
}
