// Which lexicon judges a stored game, and the controls that change it.

import { json } from "../lib/api.js";
import { button, byId, count, el, fill, input, select, within } from "../lib/dom.js";

/** @param {import("./server.js").Game} game */
export function drawJudging({ isReviewed, judging: { text, own, chosen, installed } }) {
  const isMissing = own !== "" && !installed.includes(own.toLowerCase());
  const advice = [" Import it in ", el("a", { href: "#settings" }, "Settings"), ", or choose a stand-in."];
  fill(byId("review-credit"), text, chosen ? null : advice);
  fill(
    select("review-lexicon"),
    chosen ? null : el("option", { value: "" }, "Choose a stand-in"),
    ...installed.map((value) => el("option", { value }, value)),
  );
  select("review-lexicon").value = chosen;
  byId("review-for-all").hidden = !isMissing;
  fill(within(byId("review-for-all"), "span", HTMLElement), own);
  button("review-again").hidden = !chosen;
  button("review-again").textContent = isReviewed ? "Review again" : "Review";
}

/**
 * Gives the game the lexicon that its menu shows, and says what that changed.
 * @param {import("./server.js").Game} game
 */
export async function chooseLexicon({ id, judging }) {
  const isForAll = !byId("review-for-all").hidden && input("review-all-named").checked;
  /** @type {{ lexicon: string, games: number }} */
  const { lexicon, games } = await json("/page/game-lexicon", {
    to: select("review-lexicon").value,
    ...(isForAll ? { named: judging.own } : { id }),
  });
  const later = isForAll ? ` of ${judging.own}, and any that you import later` : "";
  return `${lexicon} now judges ${count(games, "game")}${later}.`;
}
