// The chart of a result, with the controls that choose its kind and its columns.

import { chartBox } from "../lib/chart.js";
import { MOST_SERIES } from "../lib/chart-config.js";
import { button, byId, el, fill, onPress, say, select, within } from "../lib/dom.js";
import { saveFile } from "../lib/download.js";
import { firstChoice, numericColumns, plot, ROW_NUMBER } from "./plot.js";

/** @type {import("./plot.js").Result} */
let result = { columns: [], rows: [], kept: "" };
/** The columns that the user chose. They hold for as long as results have the same columns. */
let chosen = { among: "", choice: /** @type {import("./plot.js").Choice | null} */ (null) };
/** @type {ReturnType<typeof chartBox> | null} */
let box = null;

const valueBoxes = () => [...byId("chart-values").querySelectorAll("input")];

function draw() {
  const { value } = within(byId("chart-kinds"), ":checked", HTMLInputElement);
  const kind = /** @type {import("../lib/chart.js").Chart["kind"] | ""} */ (value);
  const canChart = result.rows.length > 0 && numericColumns(result).length > 0;
  byId("chart-kinds").hidden = !canChart;
  byId("chart-panel").hidden = !(canChart && kind);
  box = null;
  if (canChart && kind) {
    const { x, ys } = chosen.choice ?? firstChoice(result, kind);
    select("chart-by").value = String(x);
    for (const each of valueBoxes()) {
      each.checked = ys.includes(Number(each.value));
      each.disabled = !each.checked && ys.length === MOST_SERIES;
    }
    box = ys.length > 0 ? chartBox(plot(result, kind, { x, ys })) : null;
    const limit = ys.length === MOST_SERIES ? `A chart can show ${MOST_SERIES} columns at most.` : "";
    say("chart-status", box ? limit : "Tick a column to show.");
  }
  button("save-chart").disabled = !box;
  fill(byId("sql-chart"), box);
}

/** @param {import("./plot.js").Result} next */
export function offerChart(next) {
  result = next;
  const { columns } = result;
  const among = JSON.stringify(columns);
  // A slip in the query gives no columns, and is no reason to forget the choice.
  if (columns.length > 0 && among !== chosen.among) chosen = { among, choice: null };
  const options = columns.map(({ name }, i) => el("option", { value: i }, name));
  fill(select("chart-by"), options, el("option", { value: ROW_NUMBER }, "row number"));
  const ticks = numericColumns(result).map((i) =>
    el("label", { class: "check" }, el("input", { type: "checkbox", value: i }), columns[i].name),
  );
  fill(byId("chart-values"), ticks);
  draw();
}

byId("chart-kinds").onchange = () => {
  draw();
  byId("chart-panel").scrollIntoView({ block: "nearest" });
};
byId("chart-panel").onchange = () => {
  const ys = valueBoxes().flatMap(({ checked, value }) => (checked ? [Number(value)] : []));
  chosen.choice = { x: Number(select("chart-by").value), ys };
  draw();
};
onPress(button("save-chart"), async () => {
  const image = await box?.image();
  if (!image) return draw();
  saveFile("rackql.png", image);
  say("chart-status", "Saved rackql.png.");
});
