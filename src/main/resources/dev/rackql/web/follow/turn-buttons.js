// The Board view's buttons that make a turn with no tiles, or change one that was made.

import { button, onEachPress } from "../lib/dom.js";
import { atEnd, bare, isAtEnd, namesOf, newSheet } from "../views/scene.js";
import { chosenMove, chosenTurn, correcting } from "./correction.js";
import { askChallenge, askExchange } from "./dialogs.js";
import { beforeReply, isGame } from "./holder.js";
import { change, move } from "./server.js";

/** @typedef {import("../views/scene.js").Scene} Scene */

/**
 * @param {object} view
 * @param {(id: string, use: (scene: Scene) => unknown) => void} view.onButton
 * @param {(next: (scene: Scene) => Promise<Scene>) => void} view.act goes on to the next scene, or shows the error
 * @param {(next: (scene: Scene) => Promise<Scene>) => Promise<void>} view.attempt leaves the error to its caller
 * @param {(use: (scene: Scene) => unknown) => void} view.withScene
 * @param {import("./play-maker.js").PlayMaker} view.plays
 * @param {(scene: Scene) => void} view.turnTo
 * @param {(error: Error) => void} view.fail
 */
export function offerTurnButtons({ onButton, withScene, plays, act, attempt, turnTo, fail }) {
  /**
   * The opponent's laid word is played before a pass or an exchange. The mover's own tiles just go back to the rack.
   * @param {Scene} scene
   */
  const forReply = async (scene) => plays.withLaidPlayed((isGame(scene) && beforeReply(scene)) || bare(scene));
  /** @param {Scene} scene */
  const playedAtEnd = async (scene) => (isAtEnd(scene) ? plays.withLaidPlayed(scene) : scene);
  /**
   * @param {string} id
   * @param {(scene: Scene) => Promise<Scene>} prepare runs first, if any tile is laid
   * @param {(scene: Scene) => unknown} open
   */
  const onDialogButton = (id, prepare, open) =>
    onButton(id, (scene) =>
      scene.position.laid.length ? attempt(prepare).then(() => withScene(open), fail) : open(scene),
    );

  onEachPress(button("board-pass"), () =>
    act(async (scene) => move(await forReply(scene), { square: "pass", word: "" })),
  );
  onDialogButton("board-exchange", forReply, (scene) =>
    askExchange(namesOf(scene)[scene.position.seat], (word) =>
      attempt((now) => move(bare(now), { square: "exchange", word })),
    ),
  );
  onDialogButton("board-challenge", playedAtEnd, (scene) => {
    /** @param {import("../lib/api.js").Params} params */
    const settle = (params) => attempt((now) => change(now, params));
    if (scene.record) askChallenge(scene.record, chosenMove(scene), namesOf(scene), settle).catch(fail);
  });
  onButton("board-end", () => act(async (scene) => change(await playedAtEnd(scene), { action: "end" })));
  onButton("turn-correct", (scene) => turnTo(correcting(scene, chosenMove(scene))));
  onButton("turn-insert", (scene) => turnTo(correcting(scene, chosenMove(scene), true)));
  onButton("turn-remove", () => act((scene) => change(scene, { action: "remove", turn: chosenTurn(scene) })));
  onButton("turn-cancel", (scene) => turnTo(atEnd(scene)));
  onButton("keep-line", (scene) => {
    const { names, holder } = scene.sheet;
    turnTo({ ...scene, origin: undefined, sheet: { ...newSheet(), names, holder, isOwn: true } });
  });
}
