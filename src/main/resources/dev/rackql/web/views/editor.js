// The SQL editor. What a person wrote is set aside, and not lost, when another query takes its place.

import { current } from "../lib/api.js";
import { byId, el, fill, within } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";

const FIRST_QUERY = "select word, score\nfrom words\nwhere q > 0 and u = 0\norder by score desc, word";
const MOST_KEPT = 100;
const TABS_DRAFT = "rackql.draft";

export const editor = within(document, "#query", HTMLTextAreaElement);
/** The text as the page put it there, while nobody has changed it. */
let given = FIRST_QUERY;
/** What this tab last stored. Any other stored text may be the draft of another tab. */
let saved = "";

/** @returns {string[]} the newest first */
const ownQueries = () => JSON.parse(recall("queries") ?? "[]");

/** @param {string} text */
function setAside(text) {
  const isOwn = text.trim() && text !== given && current.queries.every((worked) => worked.sql !== text);
  if (isOwn) remember("queries", JSON.stringify([...new Set([text, ...ownQueries()])].slice(0, MOST_KEPT)));
  listOwnQueries();
}

/** The storage that this tab has to itself, unless the browser forbids it. */
function tabStorage() {
  try {
    return sessionStorage;
  } catch {
    return null;
  }
}

function save() {
  const stored = recall("query") ?? "";
  if (stored !== saved) setAside(stored);
  saved = editor.value;
  remember("query", saved);
  tabStorage()?.setItem(TABS_DRAFT, saved);
}

/** @param {string} sql */
export function replaceText(sql) {
  setAside(editor.value);
  given = sql;
  editor.value = sql;
  save();
}

/**
 * Types a name at the cursor, apart from any name that is beside it.
 * @param {string} name
 */
export function insert(name) {
  const gap = (/** @type {number} */ at) => (/\w/.test(editor.value.charAt(at)) ? " " : "");
  editor.focus();
  // It is deprecated, but no other way to change the text leaves the browser's Undo working.
  document.execCommand("insertText", false, gap(editor.selectionStart - 1) + name + gap(editor.selectionEnd));
}

function listOwnQueries() {
  const links = ownQueries().map((sql) => {
    const link = el("button", { type: "button", title: sql }, sql.replace(/\s+/g, " ").slice(0, 120));
    link.onclick = () => {
      replaceText(sql);
      editor.focus();
    };
    return link;
  });
  fill(byId("own-queries"), links);
  byId("own-queries-card").hidden = links.length === 0;
}

// After a reload, a tab takes back its own draft if another tab has set it aside.
const draft = tabStorage()?.getItem(TABS_DRAFT);
editor.value = ownQueries().find((sql) => sql === draft) ?? recall("query") ?? FIRST_QUERY;
editor.oninput = save;
addEventListener("storage", ({ key }) => key === "rackql.queries" && listOwnQueries());
listOwnQueries();
