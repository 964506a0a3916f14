// Turns the tiles that are laid on the Board view, or a listed play, into a turn of the game.

import { setUp } from "../board/laying.js";
import { cursorAt } from "../board/squares.js";
import { announced } from "../views/commentary.js";
import { bare } from "../views/scene.js";
import { isMendingLast } from "./correction.js";
import { beforeReply, isGame } from "./holder.js";
import { move } from "./server.js";

/** @typedef {import("../views/scene.js").Scene} Scene */
/** @typedef {import("../board/position.js").Position} Position */

export class PlayMaker {
  #checker;
  /** @type {{ last: Position["last"], words: import("../lib/dom.js").Child[] } | null} what the last play was */
  #news = null;

  /** @param {import("../board/play-checker.js").PlayChecker} checker */
  constructor(checker) {
    this.#checker = checker;
  }

  /**
   * Says what the last play was, if it led to this position.
   * @param {Position} position
   */
  newsOf(position) {
    return this.#news?.last === position.last ? this.#news.words : [];
  }

  forgetNews() {
    this.#news = null;
  }

  /**
   * @param {Scene} scene
   * @param {import("../board/position.js").Play} play
   * @param {import("../board/play-checker.js").Scored} scored
   */
  async #make(scene, play, scored) {
    const next = await move(scene, play, scored.phonies);
    const { last, kit } = next.position;
    this.#news = scene.correction ? null : { last, words: announced(scored, kit.tiles) };
    return next;
  }

  /**
   * Gives the scene after the laid word, or null if the tiles make no play.
   * @param {Scene} scene
   */
  async playLaid(scene) {
    const { position } = scene;
    const scored = await this.#checker.score(position);
    return scored && position.laidPlay ? this.#make(scene, position.laidPlay, scored) : null;
  }

  /**
   * In a game, a word that is still laid when the next move begins was a turn, on which the person forgot to press Play.
   * First tiles that make no play stay laid, since they are the beginning of a position that is being set up.
   * @param {Scene} scene
   */
  async withLaidPlayed(scene) {
    if (!isGame(scene) || (scene.correction && !isMendingLast(scene)) || scene.position.laid.length === 0) return scene;
    const played = await this.playLaid(scene);
    if (!played && scene.record)
      throw new Error(
        `${this.#checker.problem.message} Mend the laid word or press Recall. To set up a position, press Place.`,
      );
    return played ?? scene;
  }

  /**
   * If the opponent's word is laid, it is played first. A finger cannot hover, so its first tap only lays the play.
   * @param {Scene} present
   * @param {import("../board/play-list.js").Move} listed
   * @param {boolean} byTouch
   */
  async choose(present, listed, byTouch) {
    const opponents = beforeReply(present);
    const replied = opponents && (await this.playLaid(opponents));
    if (opponents && !replied && present.record) throw this.#checker.problem;
    // Tiles that make no play are part of a position that is being set up.
    const placed = opponents && setUp(opponents.position).with({ seat: 1 - opponents.position.seat });
    const scene = replied ?? (opponents && placed ? { ...opponents, position: placed } : present);
    if (!cursorAt(listed.square)) return move(bare(scene), listed);
    const laid = { ...scene, position: scene.position.layPlay(listed) };
    const play = laid.position.laidPlay;
    if (!play || (byTouch && laid.position.cgp !== present.position.cgp)) return laid;
    return this.#make(laid, play, { move: `${listed.square} ${listed.word}`, score: listed.score });
  }
}
