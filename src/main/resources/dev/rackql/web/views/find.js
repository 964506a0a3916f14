import { offerExports, showExports } from "../find/exporting.js";
import { json, Refusal, request, warned } from "../lib/api.js";
import { around, byId, count, el, fill, say, within } from "../lib/dom.js";
import { Job } from "../lib/job.js";
import { offerCards } from "../study/adding.js";
import { drawCards } from "./cards.js";
import {
  fields,
  firstBox,
  form,
  kind,
  markWrong,
  question,
  readAddress,
  showControls,
  withTitles,
  writeAddress,
} from "./search-form.js";
import { openQuery } from "./sql.js";
import { showWord } from "./word.js";

/** @typedef {import("./cards.js").Card} Card */
/** @typedef {{ parts: Node[], hasMore: boolean, status: string[] }} Found */

const PAGE = 240;
/** After so many milliseconds, typing in the same box is a new search, to which Back returns. */
const PAUSE = 2000;

const [job, statement] = [new Job(), new Job()];
const search = () => question().params;
let limit = PAGE;
let typing = 0;
let lastEdit = { control: /** @type {EventTarget | null} */ (null), at: 0 };

/**
 * Rows under their headings, if they have any.
 * @template Row
 * @param {Row[]} rows
 * @param {(row: Row) => string} heading
 * @param {(group: Row[]) => Node} list
 */
const grouped = (rows, heading, list) =>
  [...Map.groupBy(rows, heading)].flatMap(([text, group]) => [...(text ? [el("h2", {}, text)] : []), list(group)]);

/** @param {Card} card */
function heading({ length, blanks }) {
  if (fields().grouped) return count(length, "letter");
  return fields().sort === "blanks" ? (blanks ? `+ ${blanks.toUpperCase()}` : "No blank") : "";
}

/**
 * @param {string} name
 * @returns {Promise<Found>}
 */
async function fetchWords(name) {
  const { params, remark = "", advice = "", letters } = question();
  /** @type {[Card[], string[]]} */
  const [cards, warnings] = await warned("/page/find", { ...params, limit, job: name });
  /** @type {{ count: number }[]} */
  const [{ count: total }] =
    cards.length < limit ? [{ count: cards.length }] : await json("/api/find", { ...params, count: true, job: name });
  const hasMore = cards.length < total;
  const found = count(total, "word") + (hasMore ? `; the first ${cards.length.toLocaleString("en")} are shown` : "");
  const open = (/** @type {Card} */ card) => showWord(card, Boolean(params.clean));
  const parts = grouped(cards, heading, (group) => drawCards(group, open, letters));
  return { parts, hasMore, status: [total > 0 ? found : "No word fits", remark, total > 0 ? "" : advice, ...warnings] };
}

/**
 * Fetches phrases without counting them, as a long phrase has millions.
 * @param {string} name
 * @returns {Promise<Found>}
 */
async function fetchPhrases(name) {
  /** @type {[{ phrase: string, words: number }[], string[]]} */
  const [rows, warnings] = await warned("/api/find", { ...search(), limit, job: name });
  const hasMore = rows.length === limit;
  const found = (hasMore ? "The first " : "") + count(rows.length, "phrase");
  const parts = grouped(
    rows,
    ({ words }) => count(words, "word"),
    (group) => el("ul", { class: "phrase-list" }, ...group.map(({ phrase }) => el("li", {}, phrase))),
  );
  return { parts, hasMore, status: [rows.length === 0 ? "No phrase uses every letter" : found, ...warnings] };
}

/**
 * @param {Node[]} parts
 * @param {boolean} hasMore
 */
function draw(parts, hasMore) {
  const hasWords = parts.length > 0 && kind() !== "phrase";
  fill(byId("words"), parts);
  markWrong();
  say("find-export-status", "");
  byId("more-words").hidden = !hasMore;
  byId("find-tools").hidden = parts.length === 0;
  byId("legend").hidden = !hasWords;
  showSql(hasWords && !byId("find-sql").hidden);
}

/** @param {Error} error */
function failed(error) {
  draw([], false);
  const message = withTitles(error.message);
  say("find-status", message, "error");
  // An error that comes while the search runs names no field, so the field that takes the freest text is marked.
  const freest = kind() === "phrase" ? "rack" : ["where", "regex"].find((name) => fields()[name]);
  if (error instanceof Refusal) markWrong(error.field || freest, message);
}

function update() {
  clearTimeout(typing);
  const { prompt } = question();
  showExports(fields());
  if (prompt) {
    job.drop();
    draw([], false);
    return say("find-status", prompt);
  }
  say("find-status", "Searching", "busy");
  /** @param {Found} found */
  const done = ({ parts, hasMore, status: [outcome, ...others] }) => {
    const remarks = withTitles(others.filter(Boolean).join(" "));
    draw(parts, hasMore);
    say("find-status", remarks || parts.length === 0 ? `${outcome}. ${remarks}`.trim() : outcome);
  };
  job.run(kind() === "phrase" ? fetchPhrases : fetchWords, done, failed);
}

/** @param {boolean} isShown */
function showSql(isShown) {
  byId("find-sql").hidden = !isShown;
  byId("show-sql").ariaExpanded = String(isShown);
  if (!isShown) return statement.drop();
  statement.run(
    async () => (await request("/api/find", { ...search(), "show-sql": true })).text(),
    (sql) => fill(byId("statement"), sql),
    failed,
  );
}

/** @param {Event} event */
function edited({ target, timeStamp }) {
  const isTyping = around(target, "input:not([type=checkbox], [type=radio])") && timeStamp - lastEdit.at < PAUSE;
  showControls();
  if (writeAddress(!(isTyping && target === lastEdit.control))) lastEdit = { control: target, at: timeStamp };
  limit = PAGE;
  // An answer on its way would be drawn for a form that no longer asks it.
  job.drop();
  clearTimeout(typing);
  typing = setTimeout(update, around(target, "#rack, #kinds, #options") ? 60 : 350);
}

form.onsubmit = (event) => event.preventDefault();
form.onkeydown = ({ key, target }) => {
  if (key !== "Enter" || !around(target, "input")) return;
  lastEdit.control = null;
  update();
};
form.oninput = edited;
// With a mouse, typing comes next. Arrow keys must stay among the kinds, and a finger would bring up a keyboard.
byId("kinds").onpointerup = ({ pointerType }) => pointerType === "mouse" && setTimeout(enter);
// These dialogs are about the search that Back or Forward leaves.
addEventListener("popstate", () => {
  for (const id of ["#word", "#add-cards"]) within(document, id, HTMLDialogElement).close();
});
byId("more-words").onclick = () => {
  limit *= 3;
  update();
};
byId("show-sql").onclick = () => showSql(Boolean(byId("find-sql").hidden));
byId("find-study").onclick = () => offerCards(search());
byId("open-sql").onclick = () => openQuery(byId("statement").textContent);
offerExports(search, fields);

export function refresh() {
  lastEdit.control = null;
  readAddress();
  writeAddress(false);
  update();
}

export const enter = () => firstBox().focus();
