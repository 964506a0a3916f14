// Find's controls: what they ask, how the address keeps it, and which of them is wrong.

import { addFilters, showFilters, titleOf } from "../find/filters.js";
import { KINDS, kindOf, questionOf } from "../find/kinds.js";
import { showGuesses } from "../find/wordle.js";
import { address, changeAddress } from "../lib/address.js";
import { current } from "../lib/api.js";
import { around, byId, el, input, select, within } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";

/** @typedef {import("../find/kinds.js").Fields} Fields */

export const form = within(document, "#search", HTMLFormElement);
/** An error about a filter is repeated under its box, which may be far from the status line. */
const problem = el("small", { class: "problem", "aria-hidden": "true" });

export const kind = () => within(byId("kinds"), ":checked", HTMLInputElement).value;

/**
 * The boxes that are in use.
 * @param {Element} part
 */
const boxes = (part) => [...part.querySelectorAll("input")].filter((box) => !box.disabled && box.type !== "radio");

/** The box that a search of this kind begins with. */
export const firstBox = () => boxes(byId("question"))[0];

/** The fields that are filled in and in use, apart from those that say what is usual. */
export function fields() {
  const usual = /** @type {Fields} */ ({ kind: "rack", sort: KINDS[kind()].order });
  const entries = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  return /** @type {Fields} */ (
    Object.fromEntries(entries.filter(([name, text]) => text.trim() && text !== usual[name]))
  );
}

export const question = () => questionOf(fields(), current.tiles);

/** Each kind of search has its own controls. The others keep their values, unsent. */
export function showControls() {
  const names = kind() === "phrase" ? ["phrase"] : [kind(), "words"];
  for (const part of byId("view-find").querySelectorAll("[data-for]")) {
    const isOff = !names.some((name) => part.matches(`[data-for~=${name}]`));
    part.toggleAttribute("hidden", isOff);
    for (const control of part.querySelectorAll("input, select")) control.toggleAttribute("disabled", isOff);
  }
  byId("rack-title").textContent = kind() === "phrase" ? "Name or phrase" : "Rack";
  showGuesses();
  const own = boxes(byId("question")).map(({ name }) => name);
  showFilters(kind() === "phrase" ? [...own, "with-anagrams", "mark-new"] : own);
  // One seed serves the list, its further pages and its export.
  const seed = input("seed");
  seed.value = select("sort").value === "random" ? seed.value || String(Math.floor(Math.random() * 1e6)) : "";
}

/**
 * @param {Element} part
 * @param {Fields} given
 */
function setBoxes(part, given) {
  for (const box of boxes(part).filter(({ name }) => name)) {
    const value = given[box.name];
    if (box.type === "checkbox") box.checked = value !== undefined;
    else if (box.value.trim() !== (value ?? "").trim()) box.value = value ?? "";
  }
}

/** @param {string} [sort] */
function setOrder(sort) {
  const isOffered = [...select("sort").options].some(({ value }) => value === sort);
  select("sort").value = sort && isOffered ? sort : KINDS[kind()].order;
}

export function readAddress() {
  addFilters();
  const given = address();
  within(byId("kinds"), `[value=${kindOf(given)}]`, HTMLInputElement).checked = true;
  showControls();
  // Whoever asks for clean words wants them in every search, and in the next visit too.
  setBoxes(form, recall("find-clean") ? { ...given, clean: "on" } : given);
  setOrder(given.sort);
  showControls();
}

/** @param {boolean} isNew */
export const writeAddress = (isNew) => changeAddress({ ...fields(), lexicon: current.lexicon }, isNew);

/** @param {string} name the API's */
const boxFor = (name) =>
  [...boxes(form), select("sort")].find((box) => (box.dataset.field ?? box.name) === name && box.type !== "hidden");

/**
 * The server calls a box by its parameter, and the page by its label.
 * @param {string} message
 */
export const withTitles = (message) =>
  message.replace(/\b([Tt]he) (?:'([a-z -]+)'|(Rack)) box/g, (whole, the, name, rack) => {
    const box = boxFor((name ?? rack).toLowerCase().replaceAll(" ", "-"));
    return box ? `${the} '${titleOf(box)}' box` : whole;
  });

/**
 * Marks a control as wrong, and brings it into view. With no name, it clears the mark.
 * @param {string} name
 * @param {string} message
 */
export function markWrong(name = "", message = "") {
  for (const marked of form.querySelectorAll("[aria-invalid]")) marked.ariaInvalid = null;
  problem.remove();
  const box = name ? boxFor(name) : undefined;
  if (!box) return;
  box.ariaInvalid = "true";
  box.setAttribute("aria-errormessage", "find-status");
  const group = box.closest("details");
  if (!group) return;
  problem.textContent = message;
  box.after(problem);
  for (const each of [group, byId("filters")]) each.setAttribute("open", "");
  // This does not scroll while the user is typing in another filter.
  if (!byId("filter-groups").matches(":focus-within")) box.parentElement?.scrollIntoView({ block: "nearest" });
}

input("find-clean").addEventListener("input", () => remember("find-clean", input("find-clean").checked ? "on" : null));
byId("kinds").oninput = () => setOrder();
byId("question").onclick = ({ target }) => {
  const example = around(target, "[data-example]")?.dataset.example;
  if (!example) return;
  setBoxes(byId("puzzle"), Object.fromEntries(new URLSearchParams(example)));
  form.dispatchEvent(new Event("input"));
};
