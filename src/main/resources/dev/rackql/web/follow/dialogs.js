// The questions of the Board view: what was exchanged, and what came of a challenge.

import { drawMoves } from "../board/drawing.js";
import { json } from "../lib/api.js";
import { byId, fill, input, say, within } from "../lib/dom.js";
import { laidAgain } from "./correction.js";

/**
 * Shows a dialog until the person cancels it, or until the server takes their answer.
 * @param {string} id
 * @param {(choice: string) => Promise<void>} use gets the value of the button that was pressed
 */
function ask(id, use) {
  const dialog = within(document, `#${id}`, HTMLDialogElement);
  let isWaiting = false;
  say(`${id}-status`, "");
  within(dialog, "form", HTMLFormElement).onsubmit = async (event) => {
    const choice = event.submitter?.getAttribute("value");
    if (!choice) return;
    event.preventDefault();
    if (isWaiting) return;
    isWaiting = true;
    await use(choice).then(
      () => dialog.close(),
      (error) => say(`${id}-status`, error.message, "error"),
    );
    isWaiting = false;
  };
  dialog.showModal();
}

/**
 * @param {string} name of the player
 * @param {(tiles: string) => Promise<void>} exchange
 */
export function askExchange(name, exchange) {
  fill(byId("exchanging-title"), `${name} exchanges`);
  input("exchanged").value = "";
  ask("exchanging", () => exchange(input("exchanged").value));
}

/**
 * @param {import("../views/scene.js").GameRecord} record
 * @param {number} turn a play
 * @param {string[]} names
 * @param {(params: import("../lib/api.js").Params) => Promise<void>} settle
 */
export async function askChallenge(record, turn, names, settle) {
  const { seat, move } = record.turns[turn];
  const laid = laidAgain(record, turn);
  const bare = laid.with({ laid: [], racks: [[], []] });
  /** @type {import("../board/play-checker.js").Scored} */
  const { phonies = [] } = await json("/page/score", { position: bare.cgp, ...laid.laidPlay });
  fill(byId("challenge-title"), `${names[1 - seat]} challenges `, drawMoves(move, laid.kit.tiles));
  fill(
    byId("challenge-verdict"),
    phonies.length ? `Not in the lexicon: ${phonies.join(", ")}.` : "Every word of this play is in the lexicon.",
  );
  fill(byId("challenge-turn"), `It stands, and ${names[1 - seat]} loses a turn`);
  ask("challenge", (action) => settle({ action, turn, points: input("challenge-points").value }));
}
