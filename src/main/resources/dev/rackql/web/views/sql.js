import { current, download, Job, warned } from "../lib/api.js";
import { byId, count, el, memory, say, table } from "../lib/dom.js";

const PAGE = 50;
const MOST_ROWS = 10_000;

const editor = byId("query");
const job = new Job();
let rows = [];
let warnings = [];
let page = 0;

/** A number that JavaScript would round keeps its own digits. */
const exactly = (key, value, context) =>
  typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER ? (context?.source ?? value) : value;

function draw() {
  const total = Math.min(rows.length, MOST_ROWS);
  const first = page * PAGE;
  const shown = rows.slice(first, Math.min(total, first + PAGE));
  byId("sql-rows").replaceChildren(...(total ? [table(shown, Object.keys(rows[0]))] : []));
  byId("pager").hidden = total <= PAGE;
  byId("previous-page").disabled = page === 0;
  byId("next-page").disabled = first + PAGE >= total;
  const all = rows.length > MOST_ROWS ? `the first ${count(total, "row")}; download for more` : count(total, "row");
  const which = total <= PAGE ? all : `${first + 1} to ${first + shown.length} of ${all}`;
  say("sql-status", [total === 0 ? "No rows." : which, ...warnings].join(" "));
}

function finish(result) {
  [rows, warnings] = result;
  page = 0;
  byId("cancel").disabled = true;
  draw();
}

const failed = (error) => say("sql-status", error.message, "error");

function run() {
  memory.set("query", editor.value);
  say("sql-status", "Running", "busy");
  byId("cancel").disabled = false;
  job.run(
    (name) => warned("/api/sql", { query: editor.value || " ", limit: MOST_ROWS + 1, job: name }, exactly),
    finish,
    (error) => {
      finish([[], []]);
      failed(error);
    });
}

export function openQuery(sql) {
  editor.value = sql;
  location.hash = "sql";
  run();
}

function insert(text) {
  editor.setRangeText(text, editor.selectionStart, editor.selectionEnd, "end");
  editor.focus();
}

editor.value = memory.get("query") ?? "select word, score\nfrom words\nwhere q > 0 and u = 0\norder by score desc, word";
editor.onkeydown = (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) run();
};
byId("run").onclick = run;
byId("cancel").onclick = () => job.stop();
byId("sql-download").onclick = () => download("/api/sql", { query: editor.value, format: byId("sql-format").value }).catch(failed);
for (const [id, step] of [["previous-page", -1], ["next-page", 1]]) {
  byId(id).onclick = () => {
    page += step;
    draw();
  };
}

export function refresh() {
  byId("queries").replaceChildren(...current.queries.map(({ name, sql }) =>
    el("button", { onclick: () => openQuery(sql) }, name.replaceAll("-", " "))));
  byId("schema").replaceChildren(...[...Map.groupBy(current.schema, (row) => row.table)].map(([name, columns]) =>
    el("details", { open: name === "words" && "" }, el("summary", {}, name),
      columns.map(({ column, type }) => el("button", { title: type, onclick: () => insert(column) }, column)))));
}
