import { around, within } from "../lib/dom.js";
import { allowDragging } from "./drag.js";
import { tileOf } from "./tiles.js";

/**
 * Gives a view's taps and drags to its board.
 * @param {HTMLElement} view
 * @param {import("./board.js").Board} board
 */
export function listenToPointer(view, board) {
  const rack = within(view, ".rack", HTMLElement);
  /** @param {EventTarget | null} target */
  const slotOf = (target) => (target instanceof Element ? [...rack.children].indexOf(target) : -1);

  view.addEventListener("click", ({ target, detail }) => {
    const [square, slot] = [board.grid.squareOf(target), slotOf(target)];
    if (square) board.inTurn(() => board.tap(square));
    else if (slot >= 0) board.inTurn(() => board.layFromRack(slot, null));
    // After a click on a button, the keyboard is the board's again.
    else if (detail > 0 && around(target, "button") && !document.querySelector("dialog[open]")) board.grid.focus();
  });

  allowDragging(view, (target) => {
    const [from, slot] = [board.grid.squareOf(target), slotOf(target)];
    const tile = from ? around(target, ".square")?.firstElementChild : around(target, ".rack .tile, .keys .tile");
    if (!tile || (from && !board.canLift(from))) return null;
    /** @param {Element | null} end */
    const drop = (end) => {
      const to = board.grid.squareOf(end);
      if (from && to) board.slide(from, to);
      else if (from && !around(end, ".grid")) board.lift(from);
      else if (slot >= 0 && to) board.layFromRack(slot, to);
      else if (slot >= 0 && slotOf(end) >= 0) board.arrange(slot, slotOf(end));
      else if (to) board.layAt(to, tileOf(tile.textContent, board.owner.position()?.kit.tiles ?? []), false);
    };
    return { tile, drop: (end) => board.inTurn(() => drop(end)) };
  });
}
