// The built-in boards, and the dialog in which their premium squares are changed.

import { json } from "../lib/api.js";
import { button, byId, el, fill, say, within } from "../lib/dom.js";
import { Grid } from "./grid.js";
import { Position } from "./position.js";

const BOARDS = {
  standard: "Standard",
  crossplay: "Crossplay",
  wordfeud: "Wordfeud",
  wwf: "Words With Friends",
  super: "Super",
};

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const dialog = within(document, "#premiums", HTMLDialogElement);
const grid = new Grid(byId("premium-grid"));

/** @param {HTMLSelectElement} menu */
export const offerLayouts = (menu) =>
  fill(menu, ...Object.entries(BOARDS).map(([value, name]) => el("option", { value }, name)));

/**
 * The built-in board behind a name. In the name of one whose squares were changed, a colon and the rows follow.
 * @param {string} board
 */
export const layoutOf = (board) => board.split(":")[0];

/**
 * Lets the person change a board's premium squares. Returns the name of the board that they make, or nothing if they
 * cancel.
 * @param {string} board
 * @returns {Promise<string | undefined>}
 */
export async function editPremiums(board) {
  const [usual, given] = await Promise.all(
    [layoutOf(board), board].map(async (name) => new Position(await json("/page/position", { board: name }))),
  );
  let { premiums } = given.kit;
  let cursor = { ...given.kit.start, across: true };

  /** @param {string[]} rows */
  const draw = (rows) => {
    premiums = rows;
    grid.draw(given.with({ kit: { ...given.kit, premiums } }), cursor, false);
    say("premium-count", `Premium squares: ${rows.join("").replaceAll(".", "").length}`);
  };
  const paint = () => {
    const brush = within(dialog, "[name=premium]:checked", HTMLInputElement).value;
    const row = [...premiums[cursor.row]];
    draw(premiums.with(cursor.row, row.with(cursor.column, row[cursor.column] === brush ? "." : brush).join("")));
    grid.focus();
  };
  byId("premium-grid").onclick = ({ target }) => {
    const square = grid.squareOf(target);
    if (!square) return;
    cursor = { ...cursor, ...square };
    paint();
  };
  byId("premium-grid").onkeydown = (event) => {
    const [down, right] = ARROWS[event.key] ?? [0, 0];
    const next = { ...cursor, row: cursor.row + down, column: cursor.column + right };
    if (event.key === " ") paint();
    else if (!(event.key in ARROWS)) return;
    event.preventDefault();
    if (given.has(next)) cursor = next;
    draw(premiums);
  };
  button("premiums-clear").onclick = () => draw(premiums.map((row) => ".".repeat(row.length)));
  button("premiums-reset").onclick = () => draw(usual.kit.premiums);
  draw(premiums);
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((closed) => dialog.addEventListener("close", closed, { once: true }));
  if (dialog.returnValue !== "ok") return;
  return String(premiums) === String(usual.kit.premiums) ? usual.kit.board : `${usual.kit.board}:${premiums.join("/")}`;
}
