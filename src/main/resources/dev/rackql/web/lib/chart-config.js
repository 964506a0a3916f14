// Turns a chart, as chart.js describes it, into the settings of the library that draws it.

/** @typedef {import("./chart.js").Chart} Chart */
/** @typedef {import("./chart.js").Axis} Axis */
/** @typedef {import("./chart.js").Point} Point */
/** @typedef {Chart["series"][number]} Series */
/** @typedef {(property: string) => string} Colours */

/** There are so many colours for series, in chart.css. */
export const MOST_SERIES = 6;
const LONGEST_NAME = 18;
const MOST_IN_TOOLTIP = 8;

/**
 * @param {Axis} axis
 * @param {Point["x"] | Point["y"]} value
 */
function written({ format }, value) {
  if (typeof value !== "number") return value ?? "no value";
  return format?.(value) ?? value.toLocaleString("en", { maximumSignificantDigits: 15 });
}

/**
 * A point in words.
 * @param {Chart} chart
 * @param {Series} series
 * @param {Point} point
 */
export const words = ({ x, y }, { name = y.title }, point) =>
  point.label ?? `${x.title}: ${written(x, point.x)}, ${name}: ${written(y, point.y)}`;

/**
 * @param {Axis} axis
 * @param {Colours} colour
 */
const frame = ({ title }, colour) => ({
  title: { display: true, text: title, color: colour("muted"), padding: 2 },
  border: { color: colour("muted") },
});

/**
 * @param {Axis} axis
 * @param {(Point["x"] | Point["y"])[]} values
 * @param {Colours} colour
 */
function numberScale(axis, values, colour) {
  const { min, max, format, isWhole = values.every((value) => value === null || Number.isInteger(value)) } = axis;
  const ticks = { color: colour("muted"), maxRotation: 0, autoSkipPadding: 8, precision: isWhole ? 0 : undefined };
  return {
    ...frame(axis, colour),
    type: /** @type {const} */ ("linear"),
    min,
    max,
    grid: { color: colour("line") },
    ticks: format ? { ...ticks, callback: (/** @type {number | string} */ value) => format(Number(value)) } : ticks,
  };
}

/**
 * The library gives a vertical axis only a share of the width, and would cut its labels off.
 * @param {import("chart.js").Scale} scale
 */
function widenForLabels(scale) {
  const { ctx, ticks } = scale;
  ctx.font = getComputedStyle(ctx.canvas).font;
  const widest = Math.max(0, ...ticks.map(({ label }) => ctx.measureText(String(label)).width));
  const margin = scale.position === "left" ? 32 : 14;
  scale.width = Math.max(scale.width, Math.min(widest + margin, 0.42 * scale.chart.width));
}

/**
 * @param {string[]} labels
 * @param {Chart} chart
 * @param {Colours} colour
 * @param {number} longest
 */
function nameScale(labels, { isHorizontal }, colour, longest) {
  const callback = (/** @type {number | string} */ index) => {
    const letters = [...labels[Number(index)]];
    return letters.length > longest ? `${letters.slice(0, longest - 1).join("")}…` : letters.join("");
  };
  return {
    type: /** @type {const} */ ("category"),
    labels,
    offset: true,
    afterFit: isHorizontal ? widenForLabels : undefined,
    grid: { display: false },
    ticks: { color: colour("muted"), autoSkip: !isHorizontal, sampleSize: 300, callback },
  };
}

/**
 * @param {Chart} chart
 * @param {boolean} hasNames
 * @param {Colours} colour
 */
function scales(chart, hasNames, colour) {
  const { kind, x, y, series, rule, isHorizontal } = chart;
  const points = series.flatMap((each) => each.points);
  const [xs, ys] = [points.map((point) => point.x), points.map((point) => point.y)];
  const bars = kind === "bar" ? (series[0]?.points ?? []) : [];
  const names = () => (kind === "bar" ? bars.map((bar) => bar.x) : [...new Set(xs)]).map((name) => written(x, name));
  const along = hasNames
    ? { ...frame(x, colour), ...nameScale(names(), chart, colour, LONGEST_NAME) }
    : numberScale(x, xs, colour);
  const across = { ...numberScale(y, ys, colour), suggestedMin: rule, suggestedMax: rule };
  const texts = bars.map(({ figure = "" }) => figure);
  const figures = texts.some(Boolean) && {
    figures: {
      ...nameScale(texts, chart, colour, Number.POSITIVE_INFINITY),
      position: /** @type {"right" | "top"} */ (isHorizontal ? "right" : "top"),
      border: { display: false },
    },
  };
  return { ...(isHorizontal ? { x: across, y: along } : { x: along, y: across }), ...figures };
}

/**
 * @param {Chart} chart
 * @param {boolean} hasNames
 * @param {Colours} colour
 */
function datasets({ kind, x, series, isHorizontal, isOverlaid }, hasNames, colour) {
  const [error, text, pale] = ["error", "text", "series-2"].map(colour);
  return series.map(({ name, points }, i) => {
    const own = colour(`series-${(i % MOST_SERIES) + 1}`);
    const others = kind === "bar" && points.some(({ isChosen }) => isChosen) ? pale : own;
    const fills = points.map(({ isMarked, isChosen }) => (isMarked ? error : isChosen ? own : others));
    const data = points.map((point) => {
      const place = hasNames ? written(x, point.x) : point.x;
      return isHorizontal ? { x: point.y, y: place } : { x: place, y: point.y };
    });
    if (kind === "bar") return { label: name, data, backgroundColor: fills, grouped: !isOverlaid, maxBarThickness: 64 };
    const radius = points.length > 200 ? 1.5 : 3;
    return {
      label: name,
      data,
      showLine: kind === "line",
      clip: 8,
      borderWidth: 2,
      borderColor: own,
      pointBackgroundColor: fills,
      pointBorderColor: points.map(({ isChosen }, at) => (isChosen ? text : fills[at])),
      pointBorderWidth: points.map(({ isChosen }) => (isChosen ? 3 : 1)),
      pointRadius: points.map(({ isMarked, isChosen }) => (isMarked || isChosen ? 5 : radius)),
    };
  });
}

/**
 * @param {Chart} chart
 * @param {string} colour
 * @returns {import("chart.js").Plugin}
 */
const ruleLine = ({ rule, isHorizontal }, colour) => ({
  id: "rule",
  afterDatasetsDraw({ ctx, scales, chartArea: { left, right, top, bottom } }) {
    if (rule === undefined) return;
    const at = scales[isHorizontal ? "x" : "y"].getPixelForValue(rule);
    ctx.save();
    Object.assign(ctx, { strokeStyle: colour, lineWidth: 1 });
    ctx.setLineDash([4, 4]);
    ctx.stroke(new Path2D(isHorizontal ? `M${at} ${top}V${bottom}` : `M${left} ${at}H${right}`));
    ctx.restore();
  },
});

/**
 * @param {Chart} chart
 * @param {Colours} colour
 * @returns {import("chart.js").ChartConfiguration<"bar" | "line", unknown[]>}
 */
export function configure(chart, colour) {
  const { kind, series, isHorizontal, notes = [] } = chart;
  const hasNames = kind === "bar" || series.some(({ points }) => points.some(({ x }) => typeof x === "string"));
  const indexAxis = isHorizontal ? "y" : "x";
  return {
    type: kind === "bar" ? "bar" : "line",
    data: { datasets: datasets(chart, hasNames, colour) },
    plugins: [ruleLine(chart, colour("text"))],
    options: {
      animation: false,
      maintainAspectRatio: false,
      locale: "en",
      color: colour("text"),
      indexAxis,
      interaction: { mode: "nearest", intersect: false, axis: kind === "scatter" ? "xy" : indexAxis },
      scales: scales(chart, hasNames, colour),
      plugins: {
        legend: { display: series.length > 1, labels: { usePointStyle: true, boxHeight: 8 }, onClick: () => {} },
        subtitle: { display: notes.length > 0, text: notes, color: colour("text"), padding: { bottom: 6 } },
        tooltip: {
          displayColors: series.length > 1,
          filter: (_, i) => i < MOST_IN_TOOLTIP,
          callbacks: {
            title: () => "",
            label: ({ datasetIndex: i, dataIndex }) => words(chart, series[i], series[i].points[dataIndex]),
          },
        },
      },
    },
  };
}
