// The chart that a result gives, which needs no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { firstChoice, plot, ROW_NUMBER } from "../../main/resources/dev/rackql/web/sql/plot.js";

/** A column whose name starts with # is numeric. */
const result = (names, rows, kept = "whole") => ({
  columns: names.split(" ").map((name) => ({ name: name.replace("#", ""), numeric: name.startsWith("#") })),
  rows: rows.map((row) => row.map((cell) => (cell === null ? null : String(cell)))),
  kept,
});
const chart = (kind, table) => plot(table, kind, firstChoice(table, kind));
const points = ({ series }, i = 0) => series[i].points.map(({ x, y }) => `${x} ${y}`).join(", ");
const column = (...cells) => cells.map((cell, i) => [cell, i]);

test("the first choice is what the query is about, and its first measure", () => {
  const rows = [
    [7, "ax", 9],
    [7, "by", 7],
  ];
  assert.deepEqual(firstChoice(result("#length #words", column(2, 3)), "bar"), { x: 0, ys: [1] });
  assert.deepEqual(firstChoice(result("#score word", [[9, "ax"]]), "bar"), { x: 1, ys: [0] });
  assert.deepEqual(firstChoice(result("#score", [[9]]), "line"), { x: ROW_NUMBER, ys: [0] });
  assert.deepEqual(firstChoice(result("#length word #score", rows), "bar"), { x: 1, ys: [0] });
  assert.deepEqual(firstChoice(result("#length word #score", rows), "scatter"), { x: 0, ys: [2] });
});

test("NULL is never drawn as 0, and the chart says what it leaves out", () => {
  const table = result("#x #y", [
    [10, 0],
    [null, 5],
    [2, null],
    [1, "NaN"],
    [9, -1.5],
  ]);
  assert.equal(points(chart("line", table)), "1 null, 2 null, 9 -1.5, 10 0");
  assert.deepEqual(chart("line", table).notes, ["Left out: 3 points with no number."]);
  assert.equal(points(chart("bar", table)), "10 0, NULL 5, 2 null, 1 null, 9 -1.5");
  assert.deepEqual(chart("bar", table).notes, ["Left out: 2 bars with no number."]);
});

test("each chosen column is a series, and each row is a bar even if its name repeats", () => {
  const table = result("word #a #b", [
    ["x", 1, 2],
    ["x", 3, 4],
  ]);
  const both = plot(table, "bar", { x: 0, ys: [1, 2] });
  assert.deepEqual([points(both, 0), points(both, 1), both.y.title, both.notes], ["x 1, x 3", "x 2, x 4", "a, b", []]);
});

test("a named bar has its value beside it", () => {
  const values = ["1234567", "0.000012346", null];
  const table = result(
    "word #n",
    values.map((value) => ["x", value]),
  );
  const figures = chart("bar", table).series[0].points.map(({ figure }) => figure);
  assert.deepEqual(figures, ["1,234,567", "0.00001235", "NULL"]);
});

test("dates lie as far apart as they are, in any time zone", () => {
  const days = chart("line", result("day #n", column("2024-03-01", "2024-02-27", null, "2024-02-28")));
  assert.equal(points(days), "0 1, 1 3, 3 0");
  assert.equal(days.x.format(2), "2024-02-29");
  const times = chart("line", result("at #n", column("2024-03-31 00:30:00+01", "2024-03-31T06:30:00.000+02:00")));
  assert.equal(points(times), "0.5 0, 5.5 1");
  assert.deepEqual([times.x.title, times.x.format(1)], ["at (UTC+01:00)", "2024-03-31 01:00"]);
  assert.equal(
    points(chart("line", result("day #n", column("2024-13-01", "2024-01-01")))),
    "2024-13-01 0, 2024-01-01 1",
  );
});

test("a chart of part of a result says so", () => {
  const rows = Array.from({ length: 10_000 }, (_, i) => [`w${i}`, i]);
  assert.deepEqual(chart("bar", result("word #n", rows)).notes, ["Only the first 50 of 10,000 rows."]);
  assert.equal(chart("bar", result("word #n", rows)).series[0].points.length, 50);
  assert.deepEqual(chart("line", result("word #n", rows)).notes, []);
  assert.deepEqual(chart("line", result("word #n", rows, "")).notes, [
    "Only the first 10,000 rows of a longer result.",
  ]);
});
