import { byId, fill, within } from "../lib/dom.js";
import { drawTile } from "./drawing.js";
import { tileOf } from "./tiles.js";

/** @typedef {import("./tiles.js").Tile} Tile */

const dialog = within(document, "#chooser", HTMLDialogElement);

/**
 * Asks which letter a blank stands for.
 * @param {Tile[]} tiles
 */
export async function chooseLetter(tiles) {
  const capitals = tiles.map(({ capital }) => capital);
  const [chosen] = await choose("The blank stands for", capitals, tiles, null);
  return tileOf(chosen, tiles);
}

/**
 * Asks which tiles to exchange.
 * @param {readonly string[]} rack
 * @param {Tile[]} tiles
 * @param {string[]} offered those that are chosen to begin with
 */
export const chooseExchange = (rack, tiles, offered) => choose("Tiles to put back", rack, tiles, offered);

/**
 * Returns no letters if the person cancels. Typing a letter does the same as pressing its button.
 * @param {string} title
 * @param {readonly string[]} letters
 * @param {Tile[]} tiles
 * @param {string[] | null} offered null if just one is wanted
 * @returns {Promise<string[]>}
 */
function choose(title, letters, tiles, offered) {
  const buttons = letters.map((letter) => drawTile(letter, tiles, "button"));
  const isChosen = (/** @type {HTMLElement} */ each) => each.ariaPressed === "true";
  /** @param {string | undefined} letter */
  const toggle = (letter) => {
    const matching = buttons.filter((_, i) => letters[i] === letter);
    const next = matching.find((each) => !isChosen(each));
    for (const each of next ? [next] : matching) each.click();
  };
  for (const each of buttons) {
    each.ariaPressed = "false";
    each.onclick = () => {
      each.ariaPressed = String(!isChosen(each));
      if (!offered) dialog.close("ok");
    };
  }
  offered?.forEach(toggle);
  dialog.onkeydown = ({ key, ctrlKey, metaKey }) => {
    if (!ctrlKey && !metaKey) toggle(tileOf(key, tiles)?.capital ?? key);
  };
  byId("chooser-title").textContent = title;
  byId("chooser-ok").hidden = !offered;
  fill(byId("choices"), buttons);
  dialog.returnValue = "";
  dialog.showModal();
  if (offered) byId("chooser-ok").focus();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(letters.filter((_, i) => dialog.returnValue === "ok" && isChosen(buttons[i])));
  });
}
