import { current, download, Job, json, request, warned } from "../lib/api.js";
import { byId, count, el, say } from "../lib/dom.js";
import { showOdds } from "./word.js";
import { openQuery } from "./sql.js";
import { rackTiles, tile, wordTiles } from "../board/tiles.js";

const PAGE = 240;
const COLUMNS = "word,score,blanks,length,front_hooks,back_hooks,definition";
const THROUGH = { name: "through", label: "PATTERN", help: "Like pattern, but its letters are on the board already." };

const form = byId("search");
const job = new Job();
let limit = PAGE;
let typing;

const isPhrase = () => form.elements.phrase.checked;
const fields = () => Object.fromEntries([...new FormData(form)].filter(([, value]) => value.trim() !== ""));

/** Some controls are for words alone and some for phrases. The others keep their values, unsent. */
function showControls() {
  for (const part of byId("view-find").querySelectorAll("[data-for]")) {
    part.hidden = (part.dataset.for === "phrases") !== isPhrase();
    for (const field of part.querySelectorAll("[name]")) field.disabled = part.hidden;
  }
  if (byId("find-format").selectedOptions[0].hidden) byId("find-format").value = "csv";
  if (isPhrase()) byId("find-sql").hidden = true;
  // One seed serves the list, its further pages and its export.
  const { sort, seed } = form.elements;
  seed.value = sort.value === "random" ? seed.value || Math.floor(Math.random() * 1e6) : "";
}

/** The form as the API's parameters. Grouping is the page's own, and needs the longest first. */
function search() {
  const { grouped, ...params } = fields();
  return grouped ? { ...params, sort: "length" } : params;
}

function addFilters() {
  byId("filter-fields").append(...[THROUGH, ...current.filters].map(({ name, label, help }) =>
    el("label", { "data-for": name === THROUGH.name && "words" }, name.replaceAll("-", " "),
      el("input", { name, placeholder: label.length > 1 ? label.toLowerCase() : "", spellcheck: "false", autocapitalize: "off" }),
      el("small", {}, help))));
  for (const [name, value] of new URLSearchParams(location.search)) {
    const field = form.querySelector(`[name="${CSS.escape(name)}"]`);
    if (field?.type === "checkbox") field.checked = true;
    else if (field) field.value = value;
  }
}

function wordCard(row) {
  const letters = wordTiles(row.word);
  const blanks = new Set();
  for (const blank of rackTiles(row.blanks)) {
    blanks.add(letters.findLastIndex((letter, i) => letter === blank && !blanks.has(i)));
  }
  const about = [count(row.score, "point"), row.blanks && `blank as ${row.blanks}`,
    row.front_hooks && `front hooks ${row.front_hooks}`, row.back_hooks && `back hooks ${row.back_hooks}`, row.definition];
  const label = [row.word, ...about.filter(Boolean)].join(", ");
  return el("button", { class: "word", "data-word": row.word, "aria-label": label, title: "Show the meaning and the odds", onclick: () => showOdds(row) },
    el("span", { class: "letters" },
      el("span", { class: "hooks" }, row.front_hooks),
      letters.map((letter, i) => tile(letter, { blank: blanks.has(i) })),
      el("span", { class: "hooks" }, row.back_hooks)),
    el("span", { class: "score" }, String(row.score)),
    row.definition && el("span", { class: "definition" }, row.definition));
}

/** What the rows stand under, if anything. */
function heading(row) {
  if (isPhrase()) return count(row.words, "word");
  if (fields().grouped) return count(row.length, "letter");
  return fields().sort === "blanks" ? (row.blanks ? `+ ${row.blanks.toUpperCase()}` : "No blank") : "";
}

function list(rows) {
  if (isPhrase()) return el("ul", { class: "phrase-list" }, rows.map((row) => el("li", {}, row.phrase)));
  const byScore = (a, b) => (fields().grouped && !fields().sort ? b.score - a.score : 0);
  return el("div", { class: "word-list" }, rows.toSorted(byScore).map(wordCard));
}

function draw(rows, hasMore) {
  byId("words").replaceChildren(...[...Map.groupBy(rows, heading)]
    .flatMap(([text, group]) => (text ? [el("h2", {}, text), list(group)] : [list(group)])));
  byId("more-words").hidden = !hasMore;
  byId("find-tools").hidden = rows.length === 0;
  if (rows.length === 0) byId("find-sql").hidden = true;
}

async function fetchWords(name) {
  const params = { ...search(), job: name };
  const [rows, warnings] = await warned("/api/find", { ...params, columns: COLUMNS, limit });
  const total = rows.length < limit ? rows.length : (await json("/api/find", { ...params, count: true }))[0].count;
  const hasMore = rows.length < total;
  const none = params.anagram && !params.through && /^[\p{L} ]+$/u.test(params.rack)
    ? "No one word uses every tile. Try Phrases."
    : "No word fits.";
  const found = count(total, "word") + (hasMore ? `; the first ${rows.length} are shown` : "");
  return { rows, hasMore, status: [total === 0 ? none : found, ...warnings] };
}

/** They are not counted, as a long phrase has millions. */
async function fetchPhrases(name) {
  const [rows, warnings] = await warned("/api/find", { ...search(), limit, job: name });
  const hasMore = rows.length === limit;
  const found = (hasMore ? "The first " : "") + count(rows.length, "phrase");
  return { rows, hasMore, status: [rows.length === 0 ? "No phrase uses every letter." : found, ...warnings] };
}

function update() {
  showControls();
  const filters = [...byId("filter-fields").querySelectorAll("input:enabled")].filter((input) => input.value.trim()).length;
  byId("filter-count").textContent = filters || "";
  history.replaceState(null, "", `?${new URLSearchParams({ ...fields(), lexicon: current.lexicon })}${location.hash}`);
  if (!fields().rack && (isPhrase() || (filters === 0 && !fields().common))) {
    job.drop();
    draw([], false);
    return say("find-status", isPhrase() ? "Type a name or a phrase." : "Type a rack, or open the filters to search the whole lexicon.");
  }
  say("find-status", "Searching", "busy");
  job.run(isPhrase() ? fetchPhrases : fetchWords, ({ rows, hasMore, status }) => {
    draw(rows, hasMore);
    say("find-status", status.join(" "));
    if (!byId("find-sql").hidden) showSql();
  }, (error) => {
    draw([], false);
    failed(error);
  });
}

const failed = (error) => say("find-status", error.message, "error");

function showSql() {
  request("/api/find", { ...search(), "show-sql": true })
    .then((response) => response.text())
    .then((sql) => (byId("find-sql").querySelector("pre").textContent = sql), failed);
}

form.onsubmit = (event) => event.preventDefault();
form.oninput = (event) => {
  limit = PAGE;
  // An answer on its way would be drawn for a form that no longer asks it.
  job.drop();
  clearTimeout(typing);
  typing = setTimeout(update, event.target.closest("#filter-fields") ? 350 : 60);
};
byId("clear-filters").onclick = () => {
  for (const input of byId("filter-fields").querySelectorAll("input")) input.value = "";
  update();
};
byId("more-words").onclick = () => {
  limit *= 3;
  update();
};
byId("show-sql").onclick = () => {
  byId("find-sql").hidden = !byId("find-sql").hidden;
  byId("show-sql").ariaExpanded = !byId("find-sql").hidden;
  showSql();
};
byId("open-sql").onclick = () => openQuery(byId("find-sql").querySelector("pre").textContent);
byId("find-export").onclick = () => download("/api/export", { ...search(), format: byId("find-format").value }).catch(failed);

export function refresh() {
  if (!byId("filter-fields").hasChildNodes()) addFilters();
  byId("rack").focus();
  update();
}
