// Which lexicon judges a stored game, and the controls that change it.

import { json } from "../lib/api.js";
import { button, byId, el, fill, input, select, within } from "../lib/dom.js";

/** @param {import("./server.js").Game} game */
export function drawJudging({ judging: { credit, own, chosen, installed } }) {
  const isMissing = own !== "" && !installed.includes(own.toLowerCase());
  fill(byId("review-credit"), chosen ? credit : `${credit} Import it, or choose a stand-in.`);
  fill(
    select("review-lexicon"),
    chosen ? null : el("option", { value: "" }, "Choose a stand-in"),
    ...installed.map((value) => el("option", { value }, value)),
  );
  select("review-lexicon").value = chosen;
  byId("review-for-all").hidden = !isMissing;
  fill(within(byId("review-for-all"), "span", HTMLElement), own);
  button("review-again").hidden = !chosen;
}

/**
 * Gives the game the lexicon that its menu shows.
 * @param {import("./server.js").Game} game
 */
export function chooseLexicon({ id, judging }) {
  const isForAll = !byId("review-for-all").hidden && input("review-all-named").checked;
  return json("/page/game-lexicon", {
    to: select("review-lexicon").value,
    ...(isForAll ? { named: judging.own } : { id }),
  });
}
