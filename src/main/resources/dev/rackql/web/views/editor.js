// The SQL editor. What a person wrote is set aside, and not lost, when another query takes its place.

import { current } from "../lib/api.js";
import { byId, el, fill, within } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";

const FIRST_QUERY = "select word, score\nfrom words\nwhere q > 0 and u = 0\norder by score desc, word";
const MOST_KEPT = 100;

export const editor = within(document, "#query", HTMLTextAreaElement);
/** The text as the page put it there, while nobody has changed it. */
let given = FIRST_QUERY;

/** @returns {string[]} the newest first */
const ownQueries = () => JSON.parse(recall("queries") ?? "[]");

const save = () => remember("query", editor.value);

/** @param {string} sql */
export function replaceText(sql) {
  const text = editor.value;
  const isOwn = text.trim() && text !== given && current.queries.every((worked) => worked.sql !== text);
  if (isOwn) remember("queries", JSON.stringify([...new Set([text, ...ownQueries()])].slice(0, MOST_KEPT)));
  given = sql;
  editor.value = sql;
  save();
  listOwnQueries();
}

/** @param {string} text */
export function insert(text) {
  editor.setRangeText(text, editor.selectionStart, editor.selectionEnd, "end");
  editor.focus();
  save();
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

editor.value = recall("query") ?? FIRST_QUERY;
editor.oninput = save;
listOwnQueries();
