/**
 * @typedef {object} Point
 * @property {number} x from 0 to 1
 * @property {number} y from 0, at the bottom, to 1
 * @property {string} label
 * @property {boolean} [isMarked]
 * @property {boolean} [isChosen]
 * @property {() => void} choose
 */

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {number} share */
const percent = (share) => `${100 * share}%`;

/**
 * A line through points. A click chooses the nearest; for the keyboard, a table must offer the same.
 * @param {string} name
 * @param {Point[]} points
 * @param {number} rule the height of a line to compare them with
 */
export function lineChart(name, points, rule) {
  const place = (/** @type {Point} */ { x, y }) => [percent(x), percent(1 - y)];
  const segments = points.slice(1).map((point, i) => {
    const [[x1, y1], [x2, y2]] = [place(points[i]), place(point)];
    return svg("line", { class: "course", x1, y1, x2, y2 });
  });
  const dots = points.map((point) => {
    const [cx, cy] = place(point);
    const style = `${point.isMarked ? "mistake" : "sound"}${point.isChosen ? " chosen" : ""}`;
    return svg("circle", { class: style, cx, cy, r: point.isMarked ? 5 : 3 }, svg("title", {}, point.label));
  });
  const level = svg("line", { class: "rule", x1: 0, x2: "100%", y1: percent(1 - rule), y2: percent(1 - rule) });
  const chart = svg("svg", { class: "line-chart", role: "img", "aria-label": name }, level, ...segments, ...dots);
  chart.onclick = ({ clientX }) => {
    const { left, width } = chart.getBoundingClientRect();
    const away = (/** @type {Point} */ { x }) => Math.abs(left + x * width - clientX);
    points.toSorted((a, b) => away(a) - away(b))[0]?.choose();
  };
  return chart;
}
