// Zyzzyva's cardbox, in and out.

import { current, json } from "../lib/api.js";
import { button, byId, count, el, fill, input, onPress, say, select, within } from "../lib/dom.js";
import { Job } from "../lib/job.js";
import { release } from "../lib/transfer.js";
import { kindOf, offer, onChoose, press } from "./controls.js";
import { perform } from "./work.js";

/** @typedef {import("../lib/transfer.js").Offer} Offer */
/**
 * @typedef {object} Imported
 * @property {string} deck
 * @property {number} added
 * @property {number} updated
 * @property {Record<string, number>} skipped how many rows, for each reason
 * @property {Offer | null} skippedRows
 */

const STATUS = "cardbox-status";

const form = within(document, "#cardbox-form", HTMLFormElement);
const loading = new Job();
/** @type {File | undefined} */
let chosen;

/** @param {File} file */
export async function takeCardbox(file) {
  form.hidden = (await kindOf(file)) !== "cardbox";
  if (form.hidden) return say(STATUS, `${file.name} is no cardbox, as Anagrams.db and Hooks.db are.`, "error");
  say(STATUS, "");
  chosen = file;
  byId("cardbox-title").textContent = file.name;
  select("cardbox-lexicon").value = current.lexicon;
  select("cardbox-kind").value = /^hooks\b/i.test(file.name) ? "hooks" : "anagrams";

  button("cardbox-import").focus();
}

/** @param {Offer} rows */
const saveSkipped = (rows) =>
  perform("Listing the skipped rows", STATUS, async (steps) => {
    await steps.download(rows);
    return [`Saved ${rows.name}.`];
  });

/** @param {File} cardbox */
function importCardbox(cardbox) {
  const lexicon = select("cardbox-lexicon").value;
  const params = { lexicon, deck: input("cardbox-deck").value, kind: select("cardbox-kind").value };
  perform(`Importing ${cardbox.name}`, STATUS, async (steps) => {
    const file = await steps.upload(cardbox);
    /** @type {Imported} */
    const result = await steps.ask("/page/cardbox-import", { ...params, file }).finally(() => release(file));
    const { deck, added, updated, skipped, skippedRows } = result;
    form.hidden = true;
    return [
      `Imported ${count(added, "card")} into the deck ${deck} of ${lexicon}.`,
      updated > 0 && ` Gave its progress to ${count(updated, "card")} that you had, but had not studied here.`,
      ...Object.entries(skipped).map(([reason, rows]) => ` Skipped ${count(rows, "row")} ${reason}. `),
      skippedRows && press("Save the skipped rows", () => saveSkipped(skippedRows)),
    ];
  });
}

function exportCardbox() {
  const [lexicon, deck, kind] = ["lexicon", "deck", "kind"].map((name) => select(`export-${name}`).value);
  perform("Exporting the cards", STATUS, async (steps) => {
    /** @type {{ cards: number, cardbox: Offer }} */
    const { cards, cardbox } = await steps.ask("/page/cardbox-export", { lexicon, deck, kind });
    try {
      if (cards === 0) throw new Error(`${deck || lexicon} has no cards that ask for ${kind}.`);
      await steps.download(cardbox);
    } finally {
      release(cardbox.file);
    }
    return [`Saved ${count(cards, "card")} as ${cardbox.name}.`];
  });
}

function offerDecks() {
  const menu = select("export-deck");
  /** @param {{ deck: string }[]} decks */
  const show = (decks) => {
    const was = menu.value;
    const options = decks.map(({ deck }) => el("option", { value: deck, selected: deck === was }, deck));
    fill(menu, el("option", { value: "" }, "every deck"), options);
  };
  loading.run(
    () => json("/page/study-decks", { lexicon: select("export-lexicon").value }),
    show,
    () => show([]),
  );
}

/** @param {import("./lexicons.js").Lexicon[]} lexicons */
export function offerCardboxChoices(lexicons) {
  const studied = lexicons.filter(({ cards }) => cards > 0).map(({ name }) => name);
  offer(
    select("cardbox-lexicon"),
    lexicons.map(({ name }) => name),
  );
  offer(select("export-lexicon"), studied, studied.includes(current.lexicon) ? current.lexicon : studied[0]);
  byId("cardbox-export").hidden = studied.length === 0;
  if (studied.length > 0) offerDecks();
}

onChoose("add-cardbox", takeCardbox);
onPress(button("export-cardbox"), exportCardbox);
onPress(button("cardbox-close"), () => {
  form.hidden = true;
});
select("export-lexicon").onchange = offerDecks;
form.onsubmit = (event) => {
  event.preventDefault();
  if (chosen) importCardbox(chosen);
};
