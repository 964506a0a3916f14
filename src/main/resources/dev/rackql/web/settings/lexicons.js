// The installed lexicons, and what can be done to each.

import { current } from "../lib/api.js";
import { byId, count, el, fill } from "../lib/dom.js";
import { confirm, offer, press, turnTo } from "./controls.js";
import { perform } from "./work.js";

/**
 * @typedef {object} Lexicon
 * @property {string} name
 * @property {number} words
 * @property {number} definitions
 * @property {string} tiles
 * @property {number} cards
 * @property {boolean} isDefault
 * @property {boolean} isBundled
 * @property {boolean} mayDefine whether WordNet's definitions suit it
 */

const STATUS = "lexicons-status";

/** @param {{ defined: number, kept: number, lacking: number, unknownWords: number }} result */
export const definedText = ({ defined, kept, lacking, unknownWords }) =>
  [
    `Defined ${count(defined, "word")}, which leaves ${count(lacking, "word")} with no definition.`,
    kept ? ` ${count(kept, "word")} kept the definition that they had.` : "",
    unknownWords ? ` The lexicon lacks ${count(unknownWords, "word")} of the file.` : "",
  ].join("");

/** @param {string} name */
export const define = (name) =>
  perform(`Defining the words of ${name}`, STATUS, async (steps) => [
    definedText(await steps.ask("/page/list-define", { defines: name })),
  ]);

/** @param {Lexicon} lexicon */
const makeDefault = ({ name }) =>
  perform(`Making ${name} the default`, STATUS, async (steps) => {
    await steps.ask("/page/lexicon-use", { name });
    turnTo(name);
    return [`The default lexicon is now ${name}.`];
  });

/** @param {string} value */
function nameBox(value) {
  const { pattern, title } = /** @type {HTMLInputElement} */ (byId("list-name"));
  return el("input", { value, pattern, title, required: true, autocapitalize: "off", spellcheck: "false" });
}

/** @param {Lexicon} lexicon */
function copyClean({ name }) {
  const box = nameBox("school");
  const text = "The copy has no slur or obscenity, so none is valid in its games, and none is shown in its quizzes.";
  const field = el("label", { class: "check" }, "Name", box);
  confirm({ title: `Make a clean copy of ${name}`, text, action: "Copy", field }, () =>
    perform(`Copying ${name}`, STATUS, async (steps) => {
      /** @type {Lexicon} */
      const copy = await steps.ask("/page/lexicon-clean-copy", { name, to: box.value });
      turnTo(copy.name);
      return [`Made ${copy.name}, with ${count(copy.words, "word")}. Make it the default to use it everywhere.`];
    }),
  );
  box.select();
}

/** @param {Lexicon} lexicon */
function rename({ name }) {
  const box = nameBox(name);
  const text = "Its cards, games and reviews go with it. If you merge two computers, rename it on both first.";
  confirm(
    { title: `Rename ${name}`, text, action: "Rename", field: el("label", { class: "check" }, "Name", box) },
    () =>
      perform(`Renaming ${name}`, STATUS, async (steps) => {
        const isInUse = current.lexicon === name;
        /** @type {Lexicon} */
        const renamed = await steps.ask("/page/lexicon-rename", { name, to: box.value });
        if (isInUse) turnTo(renamed.name);
        return [`${name} is now ${renamed.name}.`];
      }),
  );
  box.select();
}

/**
 * @param {Lexicon} lexicon
 * @param {Lexicon[]} others
 */
function moveCards({ name, cards }, others) {
  const menu = el("select");
  offer(
    menu,
    others.map((each) => each.name),
    others.find((each) => each.isDefault)?.name,
  );
  const text = "They keep their decks and their progress. A card whose answers are different there becomes due.";
  const field = el("label", { class: "check" }, "To", menu);
  confirm({ title: `Move the ${count(cards, "card")} of ${name}`, text, action: "Move", field }, () =>
    perform(`Moving the cards of ${name}`, STATUS, async (steps) => {
      /** @type {{ cards: number, to: string, merged: number, changed: { due: number, setAside: number } }} */
      const { cards, to, merged, changed } = await steps.ask("/page/lexicon-move-cards", { name, to: menu.value });
      return [
        `Moved ${count(cards, "card")} to ${to}.`,
        merged > 0 && ` Merged with those that it had: ${count(merged, "card")}.`,
        changed.due > 0 && ` Due now, as the answers have changed: ${count(changed.due, "card")}.`,
        changed.setAside > 0 && ` Set aside, with no answer left: ${count(changed.setAside, "card")}.`,
      ];
    }),
  );
}

/** @param {Lexicon} lexicon */
function flag({ name }) {
  const [offensive, inoffensive] = ["offensive", "inoffensive"].map((id) =>
    el("input", { id: `flag-${id}`, autocapitalize: "off", spellcheck: "false" }),
  );
  const field = el(
    "div",
    { class: "stack" },
    el("label", { class: "check" }, "Leave out as offensive", offensive),
    el("label", { class: "check" }, "Keep as clean", inoffensive),
  );
  const text = "Correct what 'Clean words' leaves out of searches, sheets and games. Type each form of a word.";
  confirm({ title: `The offensive words of ${name}`, text, action: "Save", field }, () => {
    const [out, kept] = [offensive, inoffensive].map(({ value }) => value.split(/[\s,]+/).filter(Boolean));
    if (out.length + kept.length === 0) return;
    perform(`Correcting ${name}`, STATUS, async (steps) => {
      await steps.ask("/page/lexicon-flag", { name, offensive: out, inoffensive: kept });
      return [
        out.length > 0 && `Now left out: ${out.join(", ")}. `,
        kept.length > 0 && `Now kept: ${kept.join(", ")}.`,
      ];
    });
  });
}

/** @param {Lexicon} lexicon */
function reset({ name }) {
  const text = `It gets the words and definitions that come with this release. Your changes to its words, and its training, go. Your cards stay. You can undo this under "Your data".`;
  confirm({ title: `Reset ${name}?`, text, action: "Reset" }, () =>
    perform(`Resetting ${name}`, STATUS, async (steps) => {
      await steps.ask("/page/lexicon-reset", {});
      return [`${name} is now as it was shipped.`];
    }),
  );
}

/** @param {Lexicon} lexicon */
function remove({ name, words }) {
  const text = `Its ${count(words, "word")} and its training go. Your games stay, and an unfinished one can go on with another lexicon. You can undo this under "Your data".`;
  confirm({ title: `Delete ${name}?`, text, action: "Delete" }, () =>
    perform(`Deleting ${name}`, STATUS, async (steps) => {
      const isInUse = current.lexicon === name;
      await steps.ask("/page/lexicon-delete", { name });
      if (isInUse) turnTo("");
      return [`Deleted ${name}.`];
    }),
  );
}

/**
 * @param {Lexicon} lexicon
 * @param {Lexicon[]} others
 */
function row(lexicon, others) {
  const { name, words, definitions, tiles, cards, isDefault, isBundled, mayDefine } = lexicon;
  /** @type {(label: string, action: () => void) => HTMLElement} */
  const tool = (label, action) => press(label, action, `${label}: ${name}`);
  const facts = [count(words, "word"), count(definitions, "definition"), `${tiles} tiles`, count(cards, "card")];
  return el(
    "li",
    { class: "row", "data-lexicon": name },
    el(
      "div",
      { class: "grow" },
      el("strong", {}, name),
      isDefault && el("span", { class: "badge" }, "default"),
      el("p", { class: "muted" }, facts.join(" · ")),
    ),
    !isDefault && tool("Make default", () => makeDefault(lexicon)),
    mayDefine && definitions < words && tool("Add definitions", () => define(name)),
    cards > 0 && others.length > 0 && tool("Move cards", () => moveCards(lexicon, others)),
    tool("Offensive words", () => flag(lexicon)),
    tool("Clean copy", () => copyClean(lexicon)),
    isBundled ? tool("Reset", () => reset(lexicon)) : tool("Rename", () => rename(lexicon)),
    !isDefault && tool("Delete", () => remove(lexicon)),
  );
}

/** @param {Lexicon[]} lexicons */
export function drawLexicons(lexicons) {
  fill(
    byId("lexicon-rows"),
    ...lexicons.map((each) =>
      row(
        each,
        lexicons.filter((other) => other !== each),
      ),
    ),
  );
  byId("bundled-note").hidden = !lexicons.some((each) => each.isBundled && each.isDefault);
}
