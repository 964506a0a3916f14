// Find's controls: what they ask, how the address keeps it, and which of them is wrong.

import { address, changeAddress } from "../lib/address.js";
import { current } from "../lib/api.js";
import { byId, el, fill, input, select, within } from "../lib/dom.js";

const THROUGH = { name: "through", label: "PATTERN", help: "Like pattern, but its letters are on the board already." };

export const form = within(document, "#search", HTMLFormElement);

/** The fields that are filled in and in use. */
export function fields() {
  const entries = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  return /** @type {Partial<Record<string, string>>} */ (Object.fromEntries(entries.filter(([, text]) => text.trim())));
}

/** As the API's parameters. Groups come longest first, each in the chosen order. */
export function search() {
  const { grouped, ...params } = fields();
  return grouped ? { ...params, sort: `length,${params.sort ?? "score"}` } : params;
}

const controls = () => [...form.querySelectorAll("input"), select("sort")];

export const filterBoxes = () => [...byId("filter-fields").querySelectorAll("input")];

/** Some controls are for words alone and some for phrases. The others keep their values, unsent. */
export function showControls() {
  for (const part of byId("view-find").querySelectorAll("[data-for]")) {
    const isOff = (part.getAttribute("data-for") === "phrases") !== input("phrase").checked;
    part.toggleAttribute("hidden", isOff);
    for (const control of part.querySelectorAll("[name]")) control.toggleAttribute("disabled", isOff);
  }
  // One seed serves the list, its further pages and its export.
  const seed = input("seed");
  seed.value = select("sort").value === "random" ? seed.value || String(Math.floor(Math.random() * 1e6)) : "";
  const filters = filterBoxes().filter((box) => !box.disabled && box.value.trim()).length;
  byId("filter-count").textContent = filters ? String(filters) : "";
}

function addFilters() {
  const labels = [THROUGH, ...current.filters].map(({ name, label, help }) => {
    const placeholder = label.length > 1 ? label.toLowerCase() : "";
    const box = el("input", { name, placeholder, spellcheck: "false", autocapitalize: "off" });
    const attributes = { "data-for": name === THROUGH.name && "words" };
    return el("label", attributes, name.replaceAll("-", " "), box, el("small", {}, help));
  });
  fill(byId("filter-fields"), labels);
}

export function readAddress() {
  if (filterBoxes().length === 0) addFilters();
  const given = address();
  for (const control of controls()) {
    const value = given[control.name];
    if (control instanceof HTMLInputElement && control.type === "checkbox") control.checked = value !== undefined;
    else if (control.value.trim() !== (value ?? "").trim()) control.value = value ?? "";
  }
}

/** @param {boolean} isNew */
export const writeAddress = (isNew) => changeAddress({ ...fields(), lexicon: current.lexicon }, isNew);

/**
 * Marks a control as wrong, and brings it into view. With no name, it clears the mark.
 * @param {string} name
 */
export function markWrong(name = "") {
  for (const control of controls()) {
    const isWrong = control.name === name;
    control.ariaInvalid = isWrong ? "true" : null;
    control.setAttribute("aria-errormessage", "find-status");
    // This does not scroll while the user is typing in another filter.
    if (isWrong && control.closest("details") && !byId("filter-fields").matches(":focus-within")) {
      within(form, "details", HTMLDetailsElement).open = true;
      control.scrollIntoView({ block: "nearest" });
    }
  }
}
