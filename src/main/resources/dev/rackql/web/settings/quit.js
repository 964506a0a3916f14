// Stops the server, which after a double click has no window of its own to close.

import { json, NoAnswer } from "../lib/api.js";
import { button, onPress, say, within } from "../lib/dom.js";
import { sendGamesNow } from "../unfinished/sync.js";
import { confirm } from "./controls.js";

const buttons = [button("quit"), button("quit-rackql")];
const QUESTION = {
  title: "Quit rackql?",
  text: "Your games and cards are saved. Anything that is still running stops, here and on your other devices.",
  action: "Quit",
};

/** @param {boolean} isAllowed */
export function offerQuit(isAllowed) {
  for (const each of buttons) each.hidden = !isAllowed;
}

async function quit() {
  await sendGamesNow();
  await json("/page/quit", { lexicon: "" }).catch((error) => {
    if (!(error instanceof NoAnswer)) throw error;
  });
  // Requests that are cut off would report errors there.
  within(document, "main", HTMLElement).hidden = true;
  within(document, "#stopped", HTMLDialogElement).showModal();
}

for (const each of buttons) {
  onPress(each, () => confirm(QUESTION, () => quit().catch((error) => say("app-status", error.message, "error"))));
}
