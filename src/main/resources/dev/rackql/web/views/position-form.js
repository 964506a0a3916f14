// The Board view's boxes that set a part of the scene: the names, the scores, the turn, the rack, the letters.

import { drawTile } from "../board/drawing.js";
import { restock } from "../board/laying.js";
import { layoutOf } from "../board/layouts.js";
import { areSame, bracketed, readRack } from "../board/tiles.js";
import { rackSeat, withHolder, withRack } from "../follow/holder.js";
import { button, byId, el, fill, input, select } from "../lib/dom.js";
import { givenNames, isAtEnd, namesOf } from "./scene.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {HTMLInputElement | HTMLSelectElement} Box */

const SEATS = [0, 1];
const rackBox = input("board-rack");

export class PositionForm {
  #board;
  #withScene;
  #show;
  /** @type {import("../board/tiles.js").Tile[]} */
  #keyTiles = [];
  /** @type {import("../board/position.js").Position | undefined} the last that a box made, which must not be written back into it */
  #typed;
  /** @type {Box[]} once for each of its changes that waits for the server to make a move */
  #waiting = [];

  /**
   * @param {import("../board/board.js").Board} board
   * @param {(use: (scene: Scene) => void) => void} withScene
   * @param {(scene: Scene, gesture: unknown) => void} show
   */
  constructor(board, withScene, show) {
    this.#board = board;
    this.#withScene = withScene;
    this.#show = show;
    rackBox.onfocus = () => {
      board.hideCursor();
      board.draw();
    };
    // On a phone the letters come with the cursor, in a panel that may have been scrolled.
    let isByTouch = false;
    byId("setup-grid").onpointerdown = ({ pointerType }) => {
      isByTouch = pointerType !== "mouse";
    };
    // The board listens here too, and first, so its cursor is shown by then.
    byId("view-board").addEventListener("click", ({ target }) => {
      if (isByTouch && board.grid.squareOf(target))
        board.inTurn(() => byId("keys").scrollIntoView({ block: "nearest" }));
    });
    this.#onInput(rackBox, (scene, text) => {
      const { rack, stray } = readRack(text, scene.position.kit.tiles);
      return stray
        ? `The rack has '${stray}', which is no tile here. Use letters, and ? for a blank.`
        : withRack(scene, rack);
    });
    this.#onInput(select("rack-holder"), (scene, seat) => withHolder(scene, seat === "turn" ? seat : Number(seat)));
    for (const seat of SEATS) this.#offerSeat(seat);
  }

  /** @param {number} seat */
  #offerSeat(seat) {
    const box = input(`score-${seat}`);
    box.onfocus = () => box.select();
    this.#onInput(box, (scene, text) => {
      const scores = scene.position.scores.with(seat, Number(text));
      return /^(-?\d{1,5})?$/.test(text.trim())
        ? { ...scene, position: scene.position.with({ scores }) }
        : "A score is a whole number.";
    });
    this.#onInput(input(`seat-${seat}`), ({ position, sheet, ...scene }) => ({
      ...scene,
      position: restock(position, [...position.recalled().rack]).with({ seat }),
      // On a board that is being set up, the next rack is that of the player to move.
      sheet: scene.record || sheet.holder?.seat === "turn" ? sheet : { ...sheet, holder: undefined },
    }));
    this.#onInput(input(`name-${seat}`), (scene, name) => {
      const sheet = { ...scene.sheet, names: givenNames(scene).with(seat, name) };
      return {
        ...scene,
        sheet,
        origin: scene.origin && { ...scene.origin, sheet: { ...scene.origin.sheet, names: sheet.names } },
      };
    });
  }

  /**
   * @param {Box} box
   * @param {(scene: Scene, text: string) => Scene | string} read gives the new scene, or what is wrong
   */
  #onInput(box, read) {
    box.oninput = () => {
      const text = box.value;
      this.#waiting.push(box);
      this.#board.inTurn(() => this.#waiting.shift());
      this.#withScene((scene) => {
        const next = read(scene, text);
        box.ariaInvalid = typeof next === "string" ? "true" : null;
        this.#typed = (typeof next === "string" ? scene : next).position;
        if (typeof next === "string") this.#board.owner.complain(next);
        else this.#show({ ...next, unread: undefined }, box);
      });
    };
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { position, sheet, correction } = scene;
    const [names, holder] = [namesOf(scene), rackSeat(scene)];
    /** @type {(box: Box, text: string) => void} */
    const write = (box, text) => {
      if (this.#waiting.includes(box)) return;
      if (position === this.#typed && (box === document.activeElement || box.ariaInvalid)) return;
      if (box.value !== text) box.value = text;
      box.ariaInvalid = null;
    };
    const menu = select("rack-holder");
    for (const seat of SEATS) {
      write(input(`name-${seat}`), givenNames(scene)[seat]);
      write(input(`score-${seat}`), String(position.scores[seat]));
      Object.assign(input(`score-${seat}`), { ariaLabel: `Score of ${names[seat]}`, disabled: Boolean(correction) });
      Object.assign(input(`seat-${seat}`), {
        ariaLabel: `${names[seat]} is to move`,
        checked: seat === position.seat,
        disabled: Boolean(correction),
      });
      if (menu.options[seat].text !== `${names[seat]}'s rack`) menu.options[seat].text = `${names[seat]}'s rack`;
    }
    menu.value = sheet.holder?.seat === "turn" && isAtEnd(scene) ? "turn" : String(holder);
    rackBox.closest(".hand")?.classList.toggle("waiting", holder !== position.seat);
    menu.disabled = !isAtEnd(scene);
    write(rackBox, position.racks[holder].map(bracketed).join(""));
    rackBox.ariaLabel = `Rack of ${names[holder]}`;
    Object.assign(select("layout"), { value: layoutOf(position.kit.board), disabled: Boolean(correction) });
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
