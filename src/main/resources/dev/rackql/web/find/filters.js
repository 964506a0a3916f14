// The panel of filters, and the list of those that are on, which stays in sight when the panel is shut.

import { current } from "../lib/api.js";
import { byId, el, fill, onPress, within } from "../lib/dom.js";
import { inGroups } from "./filter-groups.js";

const panel = within(document, "#filters", HTMLDetailsElement);
const boxes = (/** @type {Element} */ part = panel) => [...part.querySelectorAll("input")];

/** @param {HTMLInputElement} box */
const isOn = (box) => !box.disabled && (box.type === "checkbox" ? box.checked : box.value.trim() !== "");

/** @param {HTMLInputElement | HTMLSelectElement} box */
export const titleOf = (box) => box.closest("label")?.querySelector("span")?.textContent ?? box.name;

/** @param {import("./filter-groups.js").Box} filter */
function drawBox({ name, title, help, argument }) {
  const [id, caption] = [`filter-${name}`, el("span", {}, title)];
  const placeholder = argument === "RANGE" && "3, 2-4, 4- or -2";
  const box = argument
    ? el("input", { id, name, placeholder, spellcheck: "false", autocapitalize: "off", autocorrect: "off" })
    : el("input", { id, name, type: "checkbox" });
  const parts = argument ? [caption, box] : [box, caption];
  return el("label", { class: argument ? "field" : "check" }, parts, help && el("small", {}, help));
}

/** Makes the boxes, the first time that it is called. */
export function addFilters() {
  if (boxes().length > 0) return;
  const groups = inGroups(current.filters.filter(({ name }) => name !== "common" && name !== "clean")).map(
    ([title, filters]) =>
      el(
        "details",
        {},
        el("summary", {}, title, " ", el("span", { class: "badge" })),
        el("div", { class: "stack" }, filters.map(drawBox)),
      ),
  );
  fill(byId("filter-groups"), groups);
  panel.open = getComputedStyle(panel).getPropertyValue("--starts") === "open";
}

/** @param {HTMLInputElement[]} some */
function clear(some) {
  for (const box of some) {
    if (box.type === "checkbox") box.checked = false;
    else box.value = "";
  }
  // The button that was pressed is about to go.
  within(panel, "summary", HTMLElement).focus({ preventScroll: true });
  panel.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {HTMLInputElement} box */
function drawChip(box) {
  const text = box.type === "checkbox" ? titleOf(box) : `${titleOf(box)}: ${box.value}`;
  const chip = el("button", { type: "button", class: "chip", "aria-label": `Remove ${text}` }, el("span", {}, text));
  return onPress(chip, () => clear([box]));
}

/**
 * Shows which filters are on.
 * @param {string[]} unused names that this kind of search has a box of its own for, or cannot use
 */
export function showFilters(unused) {
  for (const box of boxes()) {
    box.disabled = unused.includes(box.name);
    box.parentElement?.toggleAttribute("hidden", box.disabled);
  }
  for (const part of [panel, ...panel.querySelectorAll("details")]) {
    fill(within(part, ".badge", HTMLElement), String(boxes(part).filter(isOn).length || ""));
  }
  const on = boxes().filter(isOn);
  fill(byId("chips"), on.map(drawChip));
  byId("filters-on").hidden = on.length === 0;
}

byId("clear-filters").onclick = () => clear(boxes());
