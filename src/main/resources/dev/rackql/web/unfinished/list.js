// The dialog that lists the unfinished games.

import { byId, el, fill, onPress, say, within } from "../lib/dom.js";

/** @typedef {{ revision: string, title: string, savedAt: number }} Listed */

const dialog = within(document, "#unfinished", HTMLDialogElement);

/**
 * @param {Listed[]} games
 * @param {string | undefined} shown the revision that the view shows
 * @param {string} problem
 * @param {Record<"open" | "remove", (revision: string) => unknown>} actions
 */
export function showGames(games, shown, problem, { open, remove }) {
  const rows = games.map(({ revision, title, savedAt }) => {
    const when = new Date(savedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const opener = el("button", { type: "submit", class: "primary", disabled: revision === shown }, "Open");
    const remover = el("button", { type: "button" }, "Delete");
    onPress(opener, () => open(revision));
    onPress(remover, () => {
      if (!confirm(`Delete this game? ${title}.`)) return;
      say("unfinished-status", "Deleting the game", "busy");
      remove(revision);
    });
    const note = el("small", { class: "muted" }, revision === shown ? `${when}, on the board now` : when);
    return el("li", { class: "row" }, el("p", { class: "grow" }, title, el("br"), note), opener, remover);
  });
  fill(byId("unfinished-games"), rows);
  say(
    "unfinished-status",
    problem || (games.length ? "" : "There is no unfinished game."),
    problem ? "error" : undefined,
  );
  if (!dialog.open) dialog.showModal();
}
