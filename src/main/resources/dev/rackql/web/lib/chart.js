// Bar, line and scatter charts. Chart.js draws them, and is fetched when the first one is shown.

import { configure, words } from "./chart-config.js";
import { el, fill } from "./dom.js";

/**
 * @typedef {object} Point
 * @property {number | string} x a number has its place on a scale, and a name comes after the names before it
 * @property {number | null} y null leaves a gap
 * @property {string} [label] what a tooltip and a screen reader say, in place of the two values
 * @property {string} [figure] for a bar of the first series, a text to write at the far side of the chart
 * @property {boolean} [isMarked] is drawn in the colour of an error
 * @property {boolean} [isChosen] is ringed. If a bar is chosen, the other bars are paler.
 * @property {() => void} [choose] is called when a click is nearest to it. For the keyboard, a table must offer the same.
 */

/**
 * @typedef {object} Axis
 * @property {string} title
 * @property {number} [min] by default the axis fits the points, and one that measures bars includes 0
 * @property {number} [max] a longer bar is cut off
 * @property {boolean} [isWhole] whether it has ticks only at whole numbers, as it does by default if its values are whole
 * @property {(value: number) => string} [format]
 */

/**
 * @typedef {object} Chart
 * @property {"bar" | "line" | "scatter"} kind bars come one after another, even if their x is a number or repeats
 * @property {string} name what it shows, for someone who cannot see it
 * @property {Axis} x
 * @property {Axis} y
 * @property {{ name?: string, points: Point[] }[]} series several get a legend. As bars, they must have the same xs.
 * @property {number} [rule] the y of a dashed line to compare the points with
 * @property {boolean} [isHorizontal] for bars: x runs down the page, and the chart is as tall as its bars need
 * @property {boolean} [isOverlaid] for bars: each series lies in front of the next, and not beside it
 * @property {string[]} [notes] short lines above the chart, which are part of its image
 */

/** A screen reader gets a list of the points if there are no more than this. */
const MOST_LISTED = 100;

/** @type {Promise<typeof import("chart.js").Chart> | undefined} */
let library;

/** A script element can be tried again after a failure, which `import()` cannot. */
function loadLibrary() {
  library ??= new Promise((resolve, reject) => {
    const script = el("script", { src: "vendor/chart.js" });
    script.onload = () => resolve(Reflect.get(window, "Chart"));
    script.onerror = () => {
      library = undefined;
      script.remove();
      reject(new Error("The chart cannot be drawn, because rackql does not answer."));
    };
    document.head.append(script);
  });
  return library;
}

/** Draws its chart while it is on the page, and frees it afterwards. */
class ChartBox extends HTMLElement {
  /** @type {Chart} */
  #chart = { kind: "bar", name: "", x: { title: "" }, y: { title: "" }, series: [] };
  #canvas = el("canvas", { role: "img" });
  /** @type {import("chart.js").Chart<"bar" | "line", unknown[]> | undefined} */
  #drawn;

  /**
   * The browser calls the constructor with nothing, as when an element is cloned, so the chart comes this way.
   * @param {Chart} chart
   */
  static of(chart) {
    const box = new ChartBox();
    box.#chart = chart;
    box.#canvas.ariaLabel = [chart.name, ...(chart.notes ?? [])].join(" ");
    box.#canvas.onclick = (event) => box.#choose(event);
    return box;
  }

  connectedCallback() {
    const { series, isHorizontal } = this.#chart;
    const points = series.flatMap((each) => each.points.map((point) => ({ each, point })));
    const listed = points.length > MOST_LISTED ? [] : points;
    const items = listed.map(({ each, point }) => el("li", {}, words(this.#chart, each, point)));
    fill(this, this.#canvas, items.length > 0 && el("ul", {}, items));
    this.classList.toggle("choosing", points[0]?.point.choose !== undefined);
    if (isHorizontal) {
      const bars = this.#chart.isOverlaid ? series[0].points.length : points.length;
      const lines = bars + Number(series.length > 1) + (this.#chart.notes?.length ?? 0);
      this.style.setProperty("--lines", String(lines));
    }
    this.classList.toggle("horizontal", Boolean(isHorizontal));
    this.draw();
  }

  disconnectedCallback() {
    this.#drawn?.destroy();
    this.#drawn = undefined;
  }

  /**
   * The colour that a custom property has in the present theme. A canvas cannot read `light-dark()`.
   * @param {string} name
   */
  #colour(name) {
    this.#canvas.style.color = `var(--${name})`;
    return getComputedStyle(this.#canvas).color;
  }

  async draw() {
    const Library = await loadLibrary().catch((error) => void fill(this, el("p", { class: "muted" }, error.message)));
    if (!Library || !this.isConnected) return;
    this.#drawn?.destroy();
    const { fontFamily, fontSize } = getComputedStyle(this);
    Object.assign(Library.defaults.font, { family: fontFamily, size: Number.parseFloat(fontSize) });
    const settings = configure(this.#chart, (name) => this.#colour(name));
    this.#drawn = new Library(this.#canvas, settings);
    this.classList.add("drawn");
  }

  /** @param {MouseEvent} event */
  #choose(event) {
    // A click on an axis counts too, since the chart may be little taller than a finger.
    const options = { ...this.#drawn?.options.interaction, includeInvisible: true };
    const [nearest] = this.#drawn?.getElementsAtEventForMode(event, "nearest", options, false) ?? [];
    if (nearest) this.#chart.series[nearest.datasetIndex].points[nearest.index].choose?.();
  }

  /**
   * The chart as a PNG file, on a solid background and with no tooltip.
   * @returns {Promise<Blob | null>}
   */
  async image() {
    await this.draw();
    if (!this.#drawn) return null;
    const { width, height } = this.#canvas;
    const copy = el("canvas", { width, height });
    const pen = /** @type {CanvasRenderingContext2D} */ (copy.getContext("2d"));
    pen.fillStyle = this.#colour("card");
    pen.fillRect(0, 0, width, height);
    pen.drawImage(this.#canvas, 0, 0);
    return new Promise((resolve) => copy.toBlob(resolve));
  }
}

customElements.define("chart-box", ChartBox);

function followTheme() {
  for (const box of document.querySelectorAll("chart-box")) if (box instanceof ChartBox) box.draw();
}
new MutationObserver(followTheme).observe(document.documentElement, { attributeFilter: ["data-theme"] });
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", followTheme);

/**
 * An element that shows a chart. It is as wide as its parent, and CSS may give `chart-box` another height.
 * @param {Chart} chart
 */
export const chartBox = (chart) => ChartBox.of(chart);
