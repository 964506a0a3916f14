// Bringing in a word list: what was read of it, the corrections to the guesses, and the import.

import { current, json } from "../lib/api.js";
import { button, byId, count, el, fill, input, onPress, say, select, table, within } from "../lib/dom.js";
import { Job } from "../lib/job.js";
import { release } from "../lib/transfer.js";
import { offer, onChoose, press, turnTo } from "./controls.js";
import { define, definedText } from "./lexicons.js";
import { perform } from "./work.js";

/**
 * @typedef {object} Preview
 * @property {string[]} lines the top of the file
 * @property {string} fault why it cannot be read in this way, if it cannot
 * @property {number} words
 * @property {number} defined
 * @property {{ word: string, definition: string | null, frequency: number | null }[]} sample
 * @property {string[]} report
 * @property {number} skipped
 */

const STATUS = "lexicons-status";
const TYPING_MILLIS = 400;

const form = within(document, "#list-form", HTMLFormElement);
const guesses = within(form, "#list-guesses", HTMLDetailsElement);
const reading = new Job();
/** @type {import("./lexicons.js").Lexicon[]} */
let lexicons = [];
let file = "";
/** @type {Preview | undefined} what the present options give, once that is known */
let preview;
let timer = 0;

const isForDefinitions = () => select("list-purpose").value === "definitions";
const replaced = () => lexicons.find(({ name }) => name === input("list-name").value.toLowerCase());

/** The file, and how to read it. */
function options() {
  const target = isForDefinitions() ? { defines: select("list-defines").value } : { tiles: select("list-tiles").value };
  const chosen = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  return { file, ...target, ...Object.fromEntries(chosen) };
}

/**
 * A name that SQL can use, from a file's.
 * @param {string} fileName
 */
function nameFor(fileName) {
  const stem = fileName
    .replace(/(\.[a-z]\w{0,4})+$/i, "")
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase();
  const name =
    stem
      .replace(/[^a-z0-9]+/g, "_")
      .replace(/^[^a-z]+|_$/g, "")
      .slice(0, 36) || "words";
  // Replacing a lexicon is for the user to ask for.
  return lexicons.some((each) => each.name === name) ? `${name}_new` : name;
}

function drawPurpose() {
  const old = replaced();
  byId("list-as-lexicon").hidden = input("list-name").disabled = isForDefinitions();
  byId("list-as-definitions").hidden = !isForDefinitions();
  const label = old ? `Replace ${old.name}` : "Import";
  button("list-import").textContent = isForDefinitions() ? "Add the definitions" : label;
  button("list-import").disabled = preview?.fault !== "";
  const warning =
    old &&
    `There is a lexicon ${old.name} already. These words will replace its ${count(old.words, "word")}. Its cards will stay, but any that has no answer left is set aside.`;
  const rule =
    input("list-name").validity.patternMismatch &&
    "A name starts with a letter, and has only letters, digits and _, with no spaces.";
  say("list-name-status", warning || rule || "");
}

/** @param {Preview} read */
function draw(read) {
  preview = read;
  const { lines, fault, words, defined, sample, report, skipped } = read;
  const columns = /** @type {const} */ (["word", "definition", "frequency"]).filter((name) =>
    sample.some((each) => each[name] !== null),
  );
  const rows = sample.map((each) => columns.map((name) => String(each[name] ?? "")));
  const summary = `Read ${count(words, "word")}, with ${count(defined, "definition")}. Here are a few of them.`;
  say("list-status", fault || summary, fault ? "error" : undefined);
  fill(
    byId("list-sample"),
    !fault &&
      table(
        columns.map((name) => ({ name })),
        rows,
      ),
  );
  fill(byId("list-report"), ...report.map((line) => el("li", {}, line)));
  byId("list-lines").textContent = lines.join("\n");
  byId("list-top").hidden = lines.length === 0;
  button("list-skipped").hidden = skipped === 0;
  guesses.open ||= fault !== "";
  drawPurpose();
}

/** @param {number} [millis] how long to wait for more typing */
function read(millis = 0) {
  preview = undefined;
  reading.drop();
  clearTimeout(timer);
  drawPurpose();
  say("list-status", "Reading the list", "busy");
  const ask = () =>
    reading.run(
      (job) => json("/page/list-preview", { ...options(), job }),
      draw,
      (error) => say("list-status", error.message, "error"),
    );
  timer = setTimeout(ask, millis);
}

function close() {
  clearTimeout(timer);
  reading.drop();
  if (file) release(file);
  file = "";
  form.hidden = true;
}

/** @param {File} chosen */
export function takeWordList(chosen) {
  perform(`Opening ${chosen.name}`, STATUS, async (steps) => {
    const sent = await steps.upload(chosen);
    close();
    file = sent;
    form.reset();
    form.hidden = false;
    guesses.open = false;
    byId("list-title").textContent = chosen.name;
    input("list-name").value = nameFor(chosen.name);
    input("list-default").checked = lexicons.some((each) => each.isBundled && each.isDefault);
    fill(byId("list-sample"));
    fill(byId("list-report"));
    read();
    return [];
  });
}

/** @param {File} chosen */
function takeTiles(chosen) {
  perform(`Opening ${chosen.name}`, STATUS, async (steps) => {
    const sent = await steps.upload(chosen);
    select("list-tiles").append(el("option", { value: sent }, chosen.name));
    select("list-tiles").value = sent;
    read();
    return [];
  });
}

function importList() {
  const [name, isDefault] = [input("list-name").value, input("list-default").checked];
  const params = { ...options(), name, replace: replaced() !== undefined, default: isDefault };
  perform(`Importing ${name}`, STATUS, async (steps) => {
    /** @type {import("./lexicons.js").Lexicon} */
    const lexicon = await steps.ask("/page/list-import", params);
    close();
    if (isDefault) turnTo(lexicon.name);
    const isBare = lexicon.definitions === 0 && lexicon.tiles === "english";
    return [
      `Imported ${count(lexicon.words, "word")} as ${lexicon.name}.`,
      isDefault && " It is now the default lexicon.",
      !isDefault && lexicon.name !== current.lexicon && " Choose it in the menu at the top of the page.",
      isBare && " It has no definitions. ",
      isBare && press("Add WordNet's", () => define(lexicon.name)),
    ];
  });
}

function addDefinitions() {
  perform(`Defining the words of ${select("list-defines").value}`, STATUS, async (steps) => {
    const result = await steps.ask("/page/list-define", { ...options(), replace: input("list-overwrite").checked });
    close();
    return [definedText(result)];
  });
}

/**
 * @param {import("./lexicons.js").Lexicon[]} installed
 * @param {string[]} tileSets
 */
export function offerListChoices(installed, tileSets) {
  lexicons = installed;
  offer(
    select("list-defines"),
    installed.map(({ name }) => name),
  );
  if (select("list-tiles").options.length === 0) offer(select("list-tiles"), tileSets);
  drawPurpose();
}

onChoose("add-list", takeWordList);
onChoose("list-own-tiles", takeTiles);
onPress(button("list-close"), close);
onPress(button("list-skipped"), () =>
  perform("Listing the skipped entries", STATUS, async (steps) => {
    await steps.download(await steps.ask("/page/list-skipped", options()));
    return ["Saved skipped.csv."];
  }),
);
guesses.onkeydown = (event) => {
  // Here Enter means "read it like this", and must not start the import.
  if (event.key === "Enter" && event.target instanceof HTMLInputElement) event.preventDefault();
};
guesses.oninput = () => read(TYPING_MILLIS);
for (const id of ["list-purpose", "list-tiles", "list-defines"]) select(id).onchange = () => read();
input("list-name").oninput = () => {
  // A new edition of a list has the tiles of the old one.
  const tiles = replaced()?.tiles;
  if (tiles !== select("list-tiles").value && [...select("list-tiles").options].some(({ value }) => value === tiles)) {
    select("list-tiles").value = tiles ?? "";
    read();
  }
  drawPurpose();
};
form.onsubmit = (event) => {
  event.preventDefault();
  if (isForDefinitions()) addDefinitions();
  else importList();
};
