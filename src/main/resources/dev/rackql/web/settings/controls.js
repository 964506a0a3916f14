// The small controls that the parts of Settings share.

import { address, changeAddress } from "../lib/address.js";
import { database } from "../lib/api.js";
import { button, byId, el, fill, onPress, within } from "../lib/dom.js";
import { remember } from "../lib/memory.js";

const dialog = within(document, "#confirm", HTMLDialogElement);

/**
 * Asks before a change, and makes it only if the user agrees.
 * @param {{ title: string, text: string, action: string, field?: HTMLElement }} question
 * @param {() => void} then
 */
export function confirm({ title, text, action, field }, then) {
  byId("confirm-title").textContent = title;
  byId("confirm-text").textContent = text;
  byId("confirm-ok").textContent = action;
  fill(byId("confirm-field"), field);
  dialog.returnValue = "";
  dialog.onclose = () => dialog.returnValue === "ok" && then();
  dialog.showModal();
  // Where there is nothing to fill in, a stray Enter must not make the change.
  if (!field) button("confirm-cancel").focus();
}

/**
 * A button.
 * @param {string} label
 * @param {() => void} action
 * @param {string} [name] for a screen reader, where several buttons have one label
 */
export const press = (label, action, name) =>
  onPress(el("button", { type: "button", "aria-label": name }, label), action);

/**
 * Makes a button choose a file. The page must also have a file input with the button's id and "-file".
 * @param {string} id
 * @param {(file: File) => void} take
 */
export function onChoose(id, take) {
  const picker = within(document, `#${id}-file`, HTMLInputElement);
  onPress(button(id), () => picker.click());
  picker.onchange = () => {
    const [file] = picker.files ?? [];
    picker.value = "";
    if (file) take(file);
  };
}

/**
 * What a file is, by its first bytes. It is nothing if it cannot be read, as a folder cannot.
 * @param {File} file
 */
export const kindOf = (file) =>
  file
    .slice(0, 16)
    .text()
    .then(
      (start) => (start.startsWith("SQLite format 3") ? "cardbox" : start.startsWith("H:2,") ? "database" : "list"),
      () => undefined,
    );

/**
 * Gives a menu these choices, and keeps the one that was made if it is among them.
 * @param {HTMLSelectElement} menu
 * @param {string[]} names
 * @param {string} [otherwise]
 */
export function offer(menu, names, otherwise = names[0]) {
  const chosen = menu.value;
  if (JSON.stringify(names) === JSON.stringify([...menu.options].map(({ value }) => value))) return;
  fill(menu, ...names.map((name) => el("option", { value: name }, name)));
  menu.value = names.includes(chosen) ? chosen : otherwise;
}

/**
 * Turns the whole page to a lexicon.
 * @param {string} lexicon nothing for the default one
 */
export function turnTo(lexicon) {
  remember("lexicon", lexicon || null);
  changeAddress({ ...address(), lexicon }, false);
  database.dispatchEvent(new Event("change"));
}

onPress(button("confirm-cancel"), () => dialog.close(""));
