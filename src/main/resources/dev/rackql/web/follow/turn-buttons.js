// The Board view's buttons that make a turn with no tiles, or change one that was made.

import { button, onEachPress } from "../lib/dom.js";
import { atEnd, bare, namesOf, newSheet } from "../views/scene.js";
import { chosenMove, chosenTurn, correcting } from "./correction.js";
import { askChallenge, askExchange } from "./dialogs.js";
import { change, move } from "./server.js";

/** @typedef {import("../views/scene.js").Scene} Scene */

/**
 * @param {object} view
 * @param {(id: string, use: (scene: Scene) => unknown) => void} view.onButton
 * @param {(next: (scene: Scene) => Promise<Scene>) => void} view.act goes on to the next scene, or shows the error
 * @param {(next: (scene: Scene) => Promise<Scene>) => Promise<void>} view.attempt leaves the error to its caller
 * @param {(scene: Scene) => void} view.turnTo
 * @param {(error: Error) => void} view.fail
 */
export function offerTurnButtons({ onButton, act, attempt, turnTo, fail }) {
  onEachPress(button("board-pass"), () => act((scene) => move(bare(scene), { square: "pass", word: "" })));
  onButton("board-exchange", (scene) =>
    askExchange(namesOf(scene)[scene.position.seat], (word) =>
      attempt((now) => move(bare(now), { square: "exchange", word })),
    ),
  );
  onButton("board-challenge", (scene) => {
    /** @param {import("../lib/api.js").Params} params */
    const settle = (params) => attempt((now) => change(now, params));
    if (scene.record) askChallenge(scene.record, chosenMove(scene), namesOf(scene), settle).catch(fail);
  });
  onButton("board-end", () => act((scene) => change(scene, { action: "end" })));
  onButton("turn-correct", (scene) => turnTo(correcting(scene, chosenMove(scene))));
  onButton("turn-insert", (scene) => turnTo(correcting(scene, chosenMove(scene), true)));
  onButton("turn-remove", () => act((scene) => change(scene, { action: "remove", turn: chosenTurn(scene) })));
  onButton("turn-cancel", (scene) => turnTo(atEnd(scene)));
  onButton("keep-line", (scene) => {
    const { names, holder } = scene.sheet;
    turnTo({ ...scene, origin: undefined, sheet: { ...newSheet(), names, holder, isOwn: true } });
  });
}
