// The ways in and out of the Board view: opening a text or a file, downloading the game, and adding it to Games.

import { placeOf } from "../games/server.js";
import { button, byId, el, input, onPress, say } from "../lib/dom.js";
import { saveFile } from "../lib/download.js";
import { randomName } from "../lib/job.js";
import { openFile, openScene } from "../views/scene.js";
import { addToGames, gcgOf } from "./server.js";

/** @typedef {import("../views/scene.js").Scene} Scene */

const OUTCOMES = {
  new: "The game is now in Games.",
  replaced: "This version has replaced the one in Games.",
  known: "Games has all of this game already.",
};

/** @param {(fetch: () => Promise<Scene>) => void} begin */
export function offerOpening(begin) {
  /** @param {string} text */
  const openText = (text) => begin(() => openScene({ text: text || " " }));
  /** @param {File | undefined} file */
  const open = (file) => file && begin(() => openFile(file));
  onPress(button("open-game"), () => input("game-file").click());
  input("cgp").onfocus = () => input("cgp").select();
  input("cgp").onchange = () => openText(input("cgp").value);
  input("cgp").onpaste = (event) => {
    event.preventDefault();
    openText(event.clipboardData?.getData("text") ?? "");
  };
  input("game-file").onchange = () => {
    open(input("game-file").files?.[0]);
    input("game-file").value = "";
  };
  document.addEventListener("drop", (event) => {
    if (byId("view-board").hidden || !event.dataTransfer?.files.length) return;
    event.preventDefault();
    open(event.dataTransfer.files[0]);
  });
}

/**
 * @param {import("../lib/dom.js").Status["text"]} text
 * @param {import("../lib/dom.js").Status["kind"]} [kind]
 */
export function sayOfSaving(text, kind) {
  say("board-news", text, kind);
  if (text) byId("board-news").scrollIntoView({ block: "nearest" });
}

/**
 * @param {(use: (scene: Scene) => Promise<void>) => void} withScene calls it once any move has been made
 * @param {(scene: Scene) => void} onAdded
 */
export function offerSaving(withScene, onAdded) {
  /** @param {Error} error */
  const fail = (error) => sayOfSaving(error.message, "error");
  onPress(button("board-download"), () =>
    withScene((scene) =>
      gcgOf(scene, scene.origin ? randomName() : scene.sheet.id).then(
        (text) => saveFile("rackql.gcg", new Blob([text])),
        fail,
      ),
    ),
  );
  onPress(button("board-keep"), () =>
    withScene((scene) => {
      sayOfSaving("Adding the game", "busy");
      return addToGames(scene).then(({ id, outcome }) => {
        onAdded(scene);
        sayOfSaving([`${OUTCOMES[outcome]} `, el("a", { href: placeOf(id) }, "Review it")]);
      }, fail);
    }),
  );
}
