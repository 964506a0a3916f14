// Makes a chart of a result: which columns to begin with, and the points that they give.

import { count } from "../lib/dom.js";
import { timeAxis } from "./times.js";

/** @typedef {import("../lib/chart.js").Chart} Chart */
/** @typedef {string | null} Cell */

/**
 * @typedef {object} Result
 * @property {{ name: string, numeric: boolean }[]} columns
 * @property {Cell[][]} rows
 * @property {string} kept the server's name for these rows, or nothing if there are more
 */

/** @typedef {{ x: number, ys: number[] }} Choice columns, by their places */

/** As a choice of x, this numbers the rows from 1. */
export const ROW_NUMBER = -1;
/** Bars with names go down the page, so that each name can be read. The others stand side by side. */
const MOST_BARS = { named: 50, others: 300 };

/** @param {Result} result */
export const numericColumns = ({ columns }) => columns.flatMap(({ numeric }, i) => (numeric ? [i] : []));

/**
 * The cell's value, or null if a chart has no place for it.
 * @param {Cell} cell
 */
const numberIn = (cell) => (cell !== null && Number.isFinite(Number(cell)) ? Number(cell) : null);

/** Whole numbers keep every digit, and small ones are never rounded to 0. */
const FIGURES = new Intl.NumberFormat("en", {
  maximumFractionDigits: 0,
  maximumSignificantDigits: 4,
  roundingPriority: "morePrecision",
});

/** @param {Cell} cell */
const figureOf = (cell) => (numberIn(cell) === null ? (cell ?? "NULL") : FIGURES.format(Number(cell)));

/**
 * A query usually names its subject first, and then measures it.
 * @param {Result} result which has a numeric column
 * @param {Chart["kind"]} kind
 * @returns {Choice}
 */
export function firstChoice(result, kind) {
  const { columns, rows } = result;
  const numbers = numericColumns(result);
  const isUnique = (/** @type {number} */ i) => new Set(rows.map((row) => row[i])).size === rows.length;
  const texts = columns.flatMap(({ numeric }, i) => (numeric ? [] : [i]));
  const subject = () => (isUnique(0) ? 0 : (texts.find(isUnique) ?? 0));
  const x = numbers.length === 1 ? (texts[0] ?? ROW_NUMBER) : kind === "scatter" ? numbers[0] : subject();
  return { x, ys: numbers.filter((i) => i !== x).slice(0, 1) };
}

/**
 * Says how much of the result is drawn, unless all of it is.
 * @param {Result} result
 * @param {number} taken
 */
function part({ rows, kept }, taken) {
  if (!kept) return [`Only the first ${count(taken, "row")} of a longer result.`];
  return taken < rows.length ? [`Only the first ${taken} of ${count(rows.length, "row")}.`] : [];
}

/**
 * @param {Result} result
 * @param {Chart["kind"]} kind
 * @param {Choice} choice
 * @returns {Chart}
 */
export function plot(result, kind, { x, ys }) {
  const { name: title, numeric } = result.columns[x] ?? { name: "row number", numeric: true };
  const all = result.rows.map((cells, i) => ({ cells, cell: x === ROW_NUMBER ? String(i + 1) : cells[x] }));
  const times = numeric ? null : timeAxis(all.map(({ cell }) => cell));
  const isNamed = !numeric && !times;
  const isHorizontal = kind === "bar" && isNamed;
  const hasScale = kind !== "bar" && !isNamed;
  const taken = kind === "bar" ? all.slice(0, isNamed ? MOST_BARS.named : MOST_BARS.others) : all;

  const place = (/** @type {Cell} */ cell) => (hasScale ? (times?.place ?? numberIn)(cell) : (cell ?? "NULL"));
  const placed = taken.flatMap((row) => {
    const at = place(row.cell);
    return at === null ? [] : [{ ...row, at }];
  });
  if (hasScale) placed.sort((one, other) => Number(one.at) - Number(other.at));
  const series = ys.map((y) => {
    const { name } = result.columns[y];
    const points = placed.map(({ cells, cell, at }) => ({
      x: at,
      y: numberIn(cells[y]),
      // The scale of a long list of bars is far below its first ones.
      figure: isHorizontal && ys.length === 1 ? figureOf(cells[y]) : "",
      label: `${title}: ${cell ?? "NULL"}, ${name}: ${cells[y] ?? "NULL"}`,
    }));
    return { name, points };
  });

  const drawn = series.flatMap(({ points }) => points).filter(({ y }) => y !== null).length;
  const missing = taken.length * ys.length - drawn;
  const gaps = missing > 0 ? [`Left out: ${count(missing, kind === "bar" ? "bar" : "point")} with no number.`] : [];
  const measures = series.map(({ name }) => name).join(", ");
  return {
    kind,
    name: `A ${kind} chart of ${measures} by ${title}. The table below has its rows.`,
    x: hasScale && times ? { title: title + times.zone, isWhole: true, format: times.format } : { title },
    y: { title: measures },
    series,
    isHorizontal,
    notes: [...part(result, taken.length), ...gaps],
  };
}
