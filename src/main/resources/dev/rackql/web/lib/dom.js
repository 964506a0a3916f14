// Everything that reaches the page goes in as text, never as markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */
/** @typedef {{ text: string | Child[], kind?: "busy" | "error" | "over" }} Status */

/**
 * @template {Element} T
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} type
 */
export function within(root, selector, type) {
  const element = root.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`The page has no ${selector}.`);
  return element;
}

/** @param {string} id */
export const byId = (id) => within(document, `#${id}`, HTMLElement);
/** @param {string} id */
export const button = (id) => within(document, `#${id}`, HTMLButtonElement);
/** @param {string} id */
export const input = (id) => within(document, `#${id}`, HTMLInputElement);
/** @param {string} id */
export const select = (id) => within(document, `#${id}`, HTMLSelectElement);

/**
 * The element around an event's target, if there is one.
 * @param {EventTarget | null} target
 * @param {string} selector
 */
export function around(target, selector) {
  const element = target instanceof Element ? target.closest(selector) : null;
  return element instanceof HTMLElement ? element : null;
}

/** @param {(Child | Child[])[]} children */
const present = (children) => children.flat().flatMap((child) => (child ? [child] : []));

/**
 * An element. An attribute that is false or undefined is left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...(Child | Child[])} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) element.setAttribute(name, String(value));
  }
  return fill(element, ...children);
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...present(children));
  return element;
}

/**
 * Acts on a click, but not on the second of a double click. It is for what must not happen twice by accident.
 * @template {HTMLElement} T
 * @param {T} element
 * @param {(event: MouseEvent) => void} action
 */
export function onPress(element, action) {
  element.addEventListener("click", (event) => {
    if (event.detail < 2) action(event);
  });
  return element;
}

/**
 * Acts on every click, for a button that people press again and again, such as Undo.
 * @param {HTMLElement} element
 * @param {() => void} action
 */
export const onEachPress = (element, action) => element.addEventListener("click", () => action());

/**
 * Sets a status line. The same words are not set twice, or a screen reader would repeat them.
 * @param {string} id
 * @param {Status["text"]} text
 * @param {Status["kind"]} [kind]
 */
export function say(id, text, kind) {
  const line = byId(id);
  const words = el("p", {}, text);
  if (words.innerHTML !== line.innerHTML) line.replaceChildren(...words.childNodes);
  for (const each of ["busy", "error", "over"]) line.classList.toggle(each, each === kind);
}

/**
 * @param {number} n
 * @param {string} noun
 */
export const count = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;

/**
 * @param {{ name: string, numeric?: boolean }[]} columns
 * @param {(Child | Child[])[][]} rows
 */
export function table(columns, rows) {
  const styles = columns.map(({ numeric }) => ({ class: numeric && "number" }));
  const header = columns.map(({ name }, i) => el("th", styles[i], name));
  const body = rows.map((cells) => cells.map((cell, i) => el("td", styles[i], cell)));
  return el(
    "table",
    {},
    el("thead", {}, el("tr", {}, header)),
    el("tbody", {}, ...body.map((cells) => el("tr", {}, cells))),
  );
}
