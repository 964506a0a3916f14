// Everything that reaches the page goes in as text, never as markup.

export const byId = (id) => document.getElementById(id);

/** An element. An attribute named on… is a listener, and one that is false or undefined is left out. */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value !== undefined) element.setAttribute(name, value);
  }
  element.append(...children.flat().filter((child) => child !== null && child !== undefined));
  return element;
}

/** Sets a status line. Its kind is "busy", "error" or nothing. */
export function say(id, text, kind) {
  const line = byId(id);
  line.textContent = text;
  for (const each of ["busy", "error", "over"]) line.classList.toggle(each, each === kind);
}

export const count = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;

/** A table of objects, with each row's attributes from a function. */
export function table(rows, columns, attributes = () => ({})) {
  const style = (name) => ({ class: rows.some((row) => /^[-+]?[\d.,]+%?$/.test(row[name])) && "number" });
  const styles = columns.map(style);
  return el("table", {},
    el("thead", {}, el("tr", {}, columns.map((name, i) => el("th", styles[i], name)))),
    el("tbody", {}, rows.map((row, index) =>
      el("tr", attributes(row, index), columns.map((name, i) => el("td", styles[i], String(row[name] ?? "")))))));
}

export function saveFile(name, blob) {
  const url = URL.createObjectURL(blob);
  el("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** The browser's storage, which a private window may refuse. */
export const memory = {
  get(key) {
    try {
      return localStorage.getItem(`rackql.${key}`);
    } catch {
      return null;
    }
  },
  set(key, value) {
    try {
      localStorage.setItem(`rackql.${key}`, value);
    } catch {
      // The page works without it, until a reload.
    }
  },
};
