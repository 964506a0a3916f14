import { address, changeAddress } from "./lib/address.js";
import { current, database, json, Locked } from "./lib/api.js";
import { byId, el, fill, say, select } from "./lib/dom.js";
import { Job } from "./lib/job.js";
import { settleKey, takeKey } from "./lib/key.js";
import { recall, remember } from "./lib/memory.js";
import { offerQuit } from "./settings/quit.js";
import * as board from "./views/board.js";
import { offerDropping } from "./views/dropping.js";
import * as find from "./views/find.js";
import * as games from "./views/games.js";
import * as judge from "./views/judge.js";
import * as play from "./views/play.js";
import * as review from "./views/review.js";
import * as settings from "./views/settings.js";
import * as sql from "./views/sql.js";
import * as study from "./views/study.js";

/**
 * A view is refreshed when it is first shown, and again if the lexicon has changed since.
 * @type {Record<string, { refresh: () => void, enter?: () => void, leave?: () => void }>}
 */
const views = { find, sql, board, play, games, review, study, judge, settings };
const fresh = new Set();
const job = new Job();
let shown = "";
/** Whether the status line says that a lexicon is missing, which is news only until the next view. */
let isStandingIn = false;

function askedView() {
  const [asked] = location.hash.slice(1).split("/");
  return Object.hasOwn(views, asked) ? asked : "find";
}

/** Settings says these things itself. */
function showNotices() {
  const isElsewhere = askedView() !== "settings" && !current.locked;
  byId("bundled-notice").hidden = !(isElsewhere && current.isOnlyBundled && !recall("knows-bundled"));
  byId("conflict-notice").hidden = !(isElsewhere && current.hasConflicts);
}

function showView() {
  const name = askedView();
  showNotices();
  for (const link of byId("views").querySelectorAll("a")) {
    link.ariaCurrent = link.hash === `#${name === "review" ? "games" : name}` ? "page" : null;
  }
  for (const each of Object.keys(views)) byId(`view-${each}`).hidden = each !== name;
  if (!fresh.has(name)) views[name].refresh();
  if (name !== shown) {
    views[shown]?.leave?.();
    views[name].enter?.();
    if (shown && isStandingIn) say("app-status", "");
  }
  fresh.add(name);
  shown = name;
}

/**
 * @param {string} asked nothing for the database's default
 * @returns {Promise<{ names: string[], setup: import("./lib/api.js").Setup, isMissing: boolean }>}
 */
async function fetchSetup(asked) {
  /** @type {{ name: string }[]} */
  const lexicons = await json("/api/lexicons", { lexicon: "" }).catch((error) => {
    // On another device even this needs the key, and the stored one may work where the address's does not.
    if (error instanceof Locked && settleKey(false)) return json("/api/lexicons", { lexicon: "" });
    throw error;
  });
  const names = lexicons.map(({ name }) => name);
  const lexicon = names.find((name) => name === asked.toLowerCase()) ?? "";
  /** @type {import("./lib/api.js").Setup} */
  const setup = await json("/page/setup", { lexicon });
  if (settleKey(!setup.locked)) return fetchSetup(asked);
  return { names, setup, isMissing: asked !== "" && lexicon === "" };
}

/** @param {string} asked */
function useLexicon(asked) {
  job.run(
    () => fetchSetup(asked),
    ({ names, setup, isMissing }) => {
      const { lexicon } = Object.assign(current, setup);
      const menu = select("lexicon");
      if (String(names) !== String([...menu.options].map(({ value }) => value))) {
        fill(menu, ...names.map((name) => el("option", {}, name)));
      }
      menu.value = lexicon;
      say("key-status", setup.locked);
      offerQuit(setup.mayQuit);
      isStandingIn = isMissing;
      say("app-status", isMissing ? `There is no lexicon '${asked}', so this is ${lexicon}.` : "", "error");
      if (recall("lexicon") === asked && isMissing) remember("lexicon", null);
      changeAddress({ ...address(), lexicon }, false);
      fresh.clear();
      showView();
    },
    (error) => {
      select("lexicon").value = current.lexicon;
      isStandingIn = false;
      say("app-status", error.message, "error");
      if (!current.lexicon) offerQuit(!(error instanceof Locked));
      // Settings needs no lexicon, and can restore a database that is damaged.
      if (askedView() === "settings" && !(error instanceof Locked)) showView();
    },
  );
}

/** @param {string | null} theme */
function setTheme(theme) {
  if (!theme) return;
  document.documentElement.dataset.theme = theme;
  remember("theme", theme);
}

function switchTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  setTheme((document.documentElement.dataset.theme ?? system) === "dark" ? "light" : "dark");
}

for (const id of ["theme", "switch-theme"]) byId(id).onclick = switchTheme;
byId("dismiss-bundled").onclick = () => {
  remember("knows-bundled", "yes");
  byId("bundled-notice").hidden = true;
};
select("lexicon").onchange = () => {
  const lexicon = select("lexicon").value;
  remember("lexicon", lexicon);
  changeAddress({ ...address(), lexicon }, true);
  useLexicon(lexicon);
};
addEventListener("popstate", () => {
  const { lexicon = current.lexicon } = address();
  fresh.delete("find");
  if (lexicon && lexicon === current.lexicon) showView();
  else useLexicon(lexicon);
});
// Every reply carries the database's version, so this finds out whether it changed while the window was away.
addEventListener("focus", () => current.lexicon && json("/api/lexicons", { lexicon: "" }).catch(() => {}));
database.addEventListener("change", () => useLexicon(address().lexicon ?? current.lexicon));

offerDropping();
takeKey();
setTheme(recall("theme"));
useLexicon(address().lexicon ?? recall("lexicon") ?? "");
