import { around } from "../lib/dom.js";

/** @type {Record<string, [rows: number, columns: number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * Gives a view's keys to its board, wherever the focus is, except for the keys that a control needs.
 * @param {HTMLElement} view
 * @param {import("./board.js").Board} board
 */
export function listenToKeys(view, board) {
  document.addEventListener("keydown", (event) => {
    if (view.hidden || event.defaultPrevented || around(event.target, "dialog")) return;
    const action = shortcut(event, board) ?? (isTheControls(event) ? null : command(event, board));
    if (!action) return;
    event.preventDefault();
    board.inTurn(action);
  });
}

/** @param {KeyboardEvent} event */
const isTheControls = ({ target, key }) =>
  around(target, "[type=radio]") ? key === " " || Object.hasOwn(ARROWS, key) : around(target, "input, select");

/**
 * @param {KeyboardEvent} event
 * @param {import("./board.js").Board} board
 */
function shortcut({ key, ctrlKey, metaKey, altKey, shiftKey }, { owner }) {
  if (altKey || !(ctrlKey || metaKey)) return undefined;
  return { z: shiftKey ? owner.redo : owner.undo, y: owner.redo }[key.toLowerCase()];
}

/**
 * @param {KeyboardEvent} event
 * @param {import("./board.js").Board} board
 * @returns {(() => void) | undefined}
 */
function command(event, board) {
  const { key, target } = event;
  // Many keyboards make their accented letters with AltGr or Option.
  const isComposed = event.getModifierState("AltGraph") || (event.altKey && /^[^ -~]$/.test(key));
  if ((event.ctrlKey || event.metaKey || event.altKey) && !isComposed) return undefined;
  if (Object.hasOwn(ARROWS, key)) return around(target, ".scroll") ? undefined : () => board.moveCursor(...ARROWS[key]);
  if (key === "Enter" || key === " ") {
    if (around(target, "button, a, summary")) return undefined;
    return key === "Enter" ? board.owner.submit : () => board.turnCursor();
  }
  if (key === "Backspace") return () => board.erase();
  if (key === "Delete") return () => board.liftAtCursor();
  if (key === "Escape") return () => board.recall();
  return /^[\p{L}·]$/u.test(key) ? () => board.type(key, event.shiftKey) : undefined;
}
