import { current, warned } from "../lib/api.js";
import { button, byId, count, el, fill, onPress, say, select, table } from "../lib/dom.js";
import { offerDownload } from "../lib/download.js";
import { Job } from "../lib/job.js";
import { offerChart } from "../sql/chart-panel.js";
import { editor, insert, replaceText } from "./editor.js";

/** @typedef {import("../sql/plot.js").Result} Result */

const PAGE = 50;
/** @type {Result} */
const NOTHING = { columns: [], rows: [], kept: "" };

const job = new Job();
/** What is on the screen, and what was asked to get it. */
let shown = { result: NOTHING, warnings: /** @type {string[]} */ ([]), asked: { query: "", lexicon: "" } };
/** What was asked last, which may still be running. */
let latest = shown.asked;
let page = 0;

function summary() {
  const { columns, rows, kept } = shown.result;
  if (columns.length === 0) return "Done, with no rows to show. Each run starts afresh, so a setting does not last.";
  if (rows.length === 0) return "No rows.";
  const all = kept
    ? count(rows.length, "row")
    : `the first ${count(rows.length, "row")}; Download runs the statement again, for more`;
  return rows.length <= PAGE ? all : `${page * PAGE + 1} to ${Math.min(rows.length, (page + 1) * PAGE)} of ${all}`;
}

function draw() {
  const { columns, rows } = shown.result;
  const first = page * PAGE;
  fill(byId("sql-rows"), rows.length > 0 && table(columns, rows.slice(first, first + PAGE)));
  byId("sql-rows").scrollTop = 0;
  byId("pager").hidden = rows.length <= PAGE;
  button("previous-page").disabled = page === 0;
  button("next-page").disabled = first + PAGE >= rows.length;
  button("sql-download").disabled = columns.length === 0;
  say("sql-status", [summary(), ...shown.warnings].join(" "));
}

/** @param {[Result, string[]]} answer */
function show([result, warnings]) {
  shown = { result, warnings, asked: latest };
  page = 0;
  if (document.activeElement === button("cancel")) button("run").focus();
  button("cancel").disabled = true;
  draw();
  offerChart(result);
}

function run(query = editor.value) {
  latest = { query: query || " ", lexicon: current.lexicon };
  say("sql-status", "Running", "busy");
  say("sql-download-status", "");
  button("cancel").disabled = false;
  job.run(
    (name) => warned("/page/sql", { ...latest, job: name }),
    show,
    (error) => {
      show([NOTHING, []]);
      say("sql-status", error.message, "error");
    },
  );
}

/** @param {string} sql */
export function openQuery(sql) {
  replaceText(sql);
  location.hash = "sql";
  run();
  editor.scrollIntoView({ block: "nearest" });
}

/** An answer from one lexicon never stays under the name of another. */
function followLexicon() {
  if (latest.lexicon === current.lexicon) return;
  const isWanted = job.isRunning || shown.result.columns.length > 0;
  show([NOTHING, []]);
  if (isWanted) run(latest.query);
  else say("sql-status", "");
}

editor.onkeydown = (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) run();
};
onPress(button("run"), () => run());
onPress(button("cancel"), () => job.stop());
offerDownload("sql-download", () => {
  const [{ kept }, format] = [shown.result, select("sql-format").value];
  return kept ? ["/page/sql-file", { kept, format }] : ["/api/sql", { ...shown.asked, format }];
});
for (const [id, other, step] of /** @type {const} */ ([
  ["previous-page", "next-page", -1],
  ["next-page", "previous-page", 1],
])) {
  button(id).onclick = () => {
    page += step;
    draw();
    if (button(id).disabled) button(other).focus();
  };
}

/**
 * @param {string} text
 * @param {string} title
 * @param {() => void} action
 */
const link = (text, title, action) => onPress(el("button", { type: "button", title }, text), action);

export function refresh() {
  const queries = current.queries.map(({ name, sql }) => link(name.replaceAll("-", " "), "", () => openQuery(sql)));
  const tables = [...Map.groupBy(current.schema, (row) => row.table)].map(([name, columns]) =>
    el(
      "details",
      { open: name === "words" && "" },
      el("summary", {}, name),
      columns.map(({ column, type }) => link(column, type, () => insert(column))),
    ),
  );
  fill(byId("queries"), queries);
  fill(byId("schema"), tables);
  followLexicon();
}
