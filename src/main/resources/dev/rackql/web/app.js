import { current, json } from "./lib/api.js";
import * as board from "./views/board.js";
import { byId, el, memory, say } from "./lib/dom.js";
import * as find from "./views/find.js";
import * as play from "./views/play.js";
import * as sql from "./views/sql.js";

const views = { find, sql, board, play };
const fresh = new Set();

function showView() {
  const name = Object.hasOwn(views, location.hash.slice(1)) ? location.hash.slice(1) : "find";
  for (const link of document.querySelectorAll("nav a")) {
    const chosen = link.hash === `#${name}`;
    link.ariaCurrent = chosen ? "page" : null;
    byId(`view-${link.hash.slice(1)}`).hidden = !chosen;
  }
  if (!fresh.has(name)) views[name].refresh();
  fresh.add(name);
}

/** Asked again whenever the window comes back, since an import may have added one. */
async function listLexicons() {
  const lexicons = await json("/api/lexicons");
  const names = lexicons.map(({ name }) => name);
  byId("lexicon").replaceChildren(...names.map((name) => el("option", {}, name)));
  byId("lexicon").value = current.lexicon;
  return names;
}

async function useLexicon(lexicon) {
  Object.assign(current, await json("/page/setup", { lexicon }));
  byId("lexicon").value = current.lexicon;
  fresh.clear();
  showView();
}

const failed = (error) => say("app-status", error.message, "error");

function setTheme(theme) {
  document.documentElement.dataset.theme = theme;
  memory.set("theme", theme);
}

byId("theme").onclick = () => {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  setTheme((document.documentElement.dataset.theme ?? system) === "dark" ? "light" : "dark");
};
if (memory.get("theme")) setTheme(memory.get("theme"));
byId("lexicon").onchange = (event) => useLexicon(event.target.value).catch(failed);

try {
  const asked = new URLSearchParams(location.search).get("lexicon");
  await useLexicon((await listLexicons()).includes(asked) ? asked : "");
  addEventListener("hashchange", showView);
  addEventListener("focus", () => listLexicons().then(() => say("app-status", ""), failed));
} catch (error) {
  failed(error);
}
