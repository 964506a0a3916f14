import { current, download, Job, json, request, warned } from "./api.js";
import { byId, count, el, say } from "./dom.js";
import { showOdds } from "./odds.js";
import { openQuery } from "./sql.js";
import { rackTiles, tile, wordTiles } from "./tiles.js";

const PAGE = 240;
const COLUMNS = "word,score,blanks,length,front_hooks,back_hooks,definition";
const THROUGH = { name: "through", label: "PATTERN", help: "Like pattern, but its letters are on the board already." };

const form = byId("search");
const job = new Job();
let limit = PAGE;
let typing;

const fields = () => Object.fromEntries([...new FormData(form)].filter(([, value]) => value.trim() !== ""));

/** The form as the API's parameters. Grouping is the page's own, and needs the longest first. */
function search() {
  const { grouped, ...params } = fields();
  return grouped ? { ...params, sort: "length" } : params;
}

function addFilters() {
  byId("filter-fields").append(...[THROUGH, ...current.filters].map(({ name, label, help }) =>
    el("label", {}, name.replaceAll("-", " "),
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
  return el("button", { class: "word", "data-word": row.word, "aria-label": label, title: "Show the odds", onclick: () => showOdds(row) },
    el("span", { class: "letters" },
      el("span", { class: "hooks" }, row.front_hooks),
      letters.map((letter, i) => tile(letter, { blank: blanks.has(i) })),
      el("span", { class: "hooks" }, row.back_hooks)),
    el("span", { class: "score" }, String(row.score)),
    row.definition && el("span", { class: "definition" }, row.definition));
}

function draw(rows, total) {
  const list = (words) => el("div", { class: "word-list" }, words.map(wordCard));
  const byScore = (a, b) => (fields().sort ? 0 : b.score - a.score);
  const groups = fields().grouped
    ? [...Map.groupBy(rows, (row) => row.length)].flatMap(([length, words]) => [el("h2", {}, count(length, "letter")), list(words.sort(byScore))])
    : [list(rows)];
  byId("words").replaceChildren(...groups);
  byId("more-words").hidden = rows.length >= total;
  byId("find-tools").hidden = total === 0;
  if (total === 0) byId("find-sql").hidden = true;
}

async function fetchWords(name) {
  const [rows, warnings] = await warned("/api/find", { ...search(), columns: COLUMNS, limit, job: name });
  const total = rows.length < limit ? rows.length : (await json("/api/find", { ...search(), count: true, job: name }))[0].count;
  return { rows, total, warnings };
}

function update() {
  const filters = [...byId("filter-fields").querySelectorAll("input")].filter((input) => input.value.trim()).length;
  byId("filter-count").textContent = filters || "";
  history.replaceState(null, "", `?${new URLSearchParams({ ...fields(), lexicon: current.lexicon })}${location.hash}`);
  if (!fields().rack && filters === 0) {
    job.drop();
    draw([], 0);
    return say("find-status", "Type a rack, or open the filters to search the whole lexicon.");
  }
  say("find-status", "Searching", "busy");
  job.run(fetchWords, ({ rows, total, warnings }) => {
    draw(rows, total);
    const shown = rows.length < total ? `; the first ${rows.length} are shown` : "";
    say("find-status", [total === 0 ? "No word fits." : count(total, "word") + shown, ...warnings].join(" "));
    if (!byId("find-sql").hidden) showSql();
  }, (error) => {
    draw([], 0);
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
