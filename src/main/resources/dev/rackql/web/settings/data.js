// The whole database: undo, backups, earlier states, and merging another computer's.

import { button, byId, count, el, fill, onPress, say } from "../lib/dom.js";
import { release } from "../lib/transfer.js";
import { confirm, kindOf, onChoose, press } from "./controls.js";
import { perform } from "./work.js";

/** @typedef {{ cards: number, answers: number, games: number }} Holdings */
/** @typedef {{ id: number, keptAt: string, before: string, holdings: Holdings | null }} State */
/** @typedef {{ file: string, states: State[], undoes: number | null, conflicted: string[] }} History */
/**
 * @typedef {object} Added
 * @property {boolean} hasChanged
 * @property {number} cards
 * @property {number} answers
 * @property {{ games: number, fuller: number, turns: number, nicknames: number }} games
 * @property {number} unfinished
 * @property {string[]} lexicons
 * @property {string[]} tables
 * @property {number | null} retention the other database's, if its study settings now count
 */

const STATUS = "data-status";
const RESTORING = "What you have recorded since then is not carried over. Undo brings the present database back.";

/** @type {State | undefined} */
let undoes;
/** @type {File | undefined} */
let chosen;

/** @param {State} state */
const timeOf = ({ keptAt }) => new Date(keptAt).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** @param {State} state */
const changeAfter = ({ before }) => `'${before.replace(/^the page: /, "")}'`;

/** @param {Holdings} holdings */
const holdingsText = ({ cards, answers, games }) =>
  `${count(cards, "card")}, ${count(answers, "answer")} and ${count(games, "game")}`;

/** @param {Added} added */
function additions({ cards, answers, games: { games, fuller, turns, nicknames }, unfinished, lexicons, tables }) {
  const counts = {
    card: cards,
    answer: answers,
    game: games,
    "unfinished game": unfinished,
    "fuller record": fuller,
    "reviewed turn": turns,
    nickname: nicknames,
  };
  return [
    ...Object.entries(counts).flatMap(([noun, n]) => (n > 0 ? [count(n, noun)] : [])),
    ...lexicons.map((name) => `the lexicon ${name}`),
    ...tables.map((name) => `your table ${name}`),
  ].join(", ");
}

/**
 * @param {string} name
 * @param {Added} added
 */
const mergedText = (name, added) => [
  added.hasChanged ? `Merged ${name}.` : `There was nothing to add from ${name}.`,
  additions(added) && ` That added ${additions(added)}.`,
  added.retention !== null && ` Its study settings were chosen later, so the retention is now ${added.retention}.`,
];

/** @param {State} state */
const undo = (state) =>
  perform("Undoing", STATUS, async (steps) => {
    /** @type {Added | null} */
    const since = await steps.ask("/page/data-undo", { state: state.id });
    const kept = since && additions(since);
    return [`Took back ${changeAfter(state)}.`, kept && ` Kept what has come since: ${kept}.`];
  });

const backUp = () =>
  perform("Backing up", STATUS, async (steps) => {
    /** @type {{ holdings: Holdings, backup: import("../lib/transfer.js").Offer }} */
    const { holdings, backup } = await steps.ask("/page/data-backup", {});
    await steps.download(backup).finally(() => release(backup.file));
    return [`Saved ${backup.name} among your downloads, with ${holdingsText(holdings)}. Keep a copy on another disk.`];
  });

/** @param {State} state */
const restoreState = (state) =>
  confirm({ title: `Go back to ${timeOf(state)}?`, text: RESTORING, action: "Restore" }, () =>
    perform("Restoring", STATUS, async (steps) => {
      const holdings = await steps.ask("/page/data-restore", { state: state.id });
      return [`Restored the state of ${timeOf(state)}. You now have ${holdingsText(holdings)}.`];
    }),
  );

/** @param {File} backup */
const restoreFile = (backup) =>
  confirm({ title: `Replace everything with ${backup.name}?`, text: RESTORING, action: "Restore" }, () =>
    perform(`Restoring ${backup.name}`, STATUS, async (steps) => {
      const file = await steps.upload(backup, true);
      const holdings = await steps.ask("/page/data-restore", { file }).finally(() => release(file));
      byId("database-form").hidden = true;
      return [`Restored ${backup.name}. You now have ${holdingsText(holdings)}.`];
    }),
  );

/** @param {File} other */
const mergeFile = (other) =>
  perform(`Merging ${other.name}`, STATUS, async (steps) => {
    const file = await steps.upload(other, true);
    const added = await steps.ask("/page/data-merge", { file }).finally(() => release(file));
    byId("database-form").hidden = true;
    return mergedText(other.name, added);
  });

/** @param {string} conflicted */
const mergeCopy = (conflicted) =>
  perform(`Merging ${conflicted}`, STATUS, async (steps) =>
    mergedText(conflicted, await steps.ask("/page/data-merge", { conflicted })),
  );

/** @param {File} file */
export async function takeDatabase(file) {
  byId("database-form").hidden = (await kindOf(file)) !== "database";
  if (byId("database-form").hidden)
    return say(STATUS, `${file.name} is no rackql database, whose name ends in .mv.db.`, "error");
  say(STATUS, "");
  chosen = file;
  byId("database-title").textContent = file.name;

  button("merge").focus();
}

/** @param {State} state */
const stateRow = (state) =>
  el(
    "li",
    { class: "row" },
    el(
      "div",
      { class: "grow" },
      `${timeOf(state)}, before ${changeAfter(state)}`,
      el("p", { class: "muted" }, state.holdings ? holdingsText(state.holdings) : "Damaged"),
    ),
    press("Restore", () => restoreState(state), `Restore state ${state.id}, of ${timeOf(state)}`),
  );

/** @param {string} name */
const conflictRow = (name) =>
  el(
    "li",
    { class: "row" },
    el(
      "span",
      { class: "grow" },
      `${name} seems to be a conflicted copy from a synced folder. It has work that is not here.`,
    ),
    press("Merge it", () => mergeCopy(name)),
  );

/** @param {History} history */
export function drawData({ file, states, undoes: id, conflicted }) {
  undoes = states.find((state) => state.id === id);
  byId("database-file").textContent = `Your word lists, cards and games are all in the file ${file}.`;
  byId("undo-what").textContent = undoes
    ? `Takes back ${changeAfter(undoes)}, of ${timeOf(undoes)}. Your answers and games since then stay.`
    : "There is no deletion or replacement that can still be taken back.";
  button("undo-change").disabled = !undoes;
  byId("states").hidden = states.length === 0;
  fill(byId("state-rows"), ...states.toReversed().map(stateRow));
  fill(byId("conflict-rows"), ...conflicted.map(conflictRow));
}

onChoose("open-database", takeDatabase);
onPress(button("undo-change"), () => undoes && undo(undoes));
onPress(button("back-up"), backUp);
onPress(button("merge"), () => chosen && mergeFile(chosen));
onPress(button("restore"), () => chosen && restoreFile(chosen));
onPress(button("database-close"), () => {
  byId("database-form").hidden = true;
});
