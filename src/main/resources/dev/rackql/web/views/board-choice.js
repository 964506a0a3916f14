// The Board view's choice of a board. The tiles move to the new one, if they fit.

import { editPremiums, offerLayouts } from "../board/layouts.js";
import { button, onPress, select } from "../lib/dom.js";
import { emptyScene, setUpFrom } from "./scene.js";

/** @typedef {import("./scene.js").Scene} Scene */

/**
 * @param {object} view
 * @param {(use: (scene: Scene) => unknown) => void} view.withScene
 * @param {(fetch: () => Promise<Scene>, use: (scene: Scene) => void) => unknown} view.load
 * @param {(scene: Scene) => void} view.turnTo
 * @param {(status: import("../lib/dom.js").Status) => void} view.tell
 */
export function offerBoards({ withScene, load, turnTo, tell }) {
  /** @param {string} name */
  const moveTo = (name) =>
    withScene((scene) => {
      /** @param {Scene} empty */
      const use = (empty) => {
        const position = scene.position.on(empty.position.kit);
        turnTo(position ? setUpFrom(scene, position) : empty);
        if (!position) tell({ text: "The tiles do not fit this board. Undo brings them back." });
      };
      load(() => emptyScene(name), use);
    });
  offerLayouts(select("layout")).onchange = () => moveTo(select("layout").value);
  onPress(button("board-premiums"), () =>
    withScene(({ position: { kit } }) =>
      editPremiums(kit.board).then(
        (name) => name && name !== kit.board && moveTo(name),
        (error) => tell({ text: error.message, kind: "error" }),
      ),
    ),
  );
}
