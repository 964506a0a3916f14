/** A press that moves less than this many pixels is a tap. */
const SLACK = 6;

/** @typedef {{ tile: Element, drop: (target: Element | null) => void }} Grip */

/**
 * Lets tiles be dragged, by mouse, finger or pen alike.
 * @param {HTMLElement} root
 * @param {(target: EventTarget | null) => Grip | null} grip says what a press has hold of
 */
export function allowDragging(root, grip) {
  let hasDragged = false;

  root.addEventListener("pointerdown", (down) => {
    hasDragged = false;
    const held = down.isPrimary && down.button === 0 && grip(down.target);
    if (!held) return;
    const ghost = ghostOf(held.tile);
    const listening = new AbortController();
    /** @type {(type: "pointermove" | "pointerup" | "pointercancel", act: (event: PointerEvent) => void) => void} */
    const on = (type, act) =>
      addEventListener(type, (event) => event.pointerId === down.pointerId && act(event), { signal: listening.signal });
    const end = () => {
      listening.abort();
      ghost.remove();
      held.tile.classList.remove("lifted");
    };

    on("pointermove", ({ clientX, clientY }) => {
      hasDragged ||= Math.hypot(clientX - down.clientX, clientY - down.clientY) > SLACK;
      if (!hasDragged) return;
      if (!ghost.isConnected) document.body.append(ghost);
      held.tile.classList.add("lifted");
      Object.assign(ghost.style, { left: `${clientX}px`, top: `${clientY}px` });
    });
    on("pointerup", ({ clientX, clientY }) => {
      end();
      const target = document.elementFromPoint(clientX, clientY);
      // An unsteady tap that never left its tile is still a tap.
      hasDragged &&= !target?.closest(".square, .tile")?.contains(held.tile);
      if (hasDragged) held.drop(target);
    });
    on("pointercancel", end);
  });

  // A drag ends with a click, which must not count as well.
  root.addEventListener("click", (event) => hasDragged && event.detail > 0 && event.stopPropagation(), true);
}

/** @param {Element} tile */
function ghostOf(tile) {
  const ghost = /** @type {HTMLElement} */ (tile.cloneNode(true));
  ghost.classList.add("ghost");
  ghost.inert = true;
  return ghost;
}
