// The Settings view. Each of its parts loads by itself, so that a damaged database can still be restored.

import { json } from "../lib/api.js";
import { byId, say } from "../lib/dom.js";
import { Job } from "../lib/job.js";
import { drawAccess } from "../settings/access.js";
import { offerCardboxChoices, takeCardbox } from "../settings/cardbox.js";
import { kindOf } from "../settings/controls.js";
import { drawData, takeDatabase } from "../settings/data.js";
import { drawLexicons } from "../settings/lexicons.js";
import { offerListChoices, takeWordList } from "../settings/word-list.js";
import { work } from "../settings/work.js";

/** @param {{ lexicons: import("../settings/lexicons.js").Lexicon[], tileSets: string[] }} installed */
function drawInstalled({ lexicons, tileSets }) {
  drawLexicons(lexicons);
  offerListChoices(lexicons, tileSets);
  offerCardboxChoices(lexicons);
}

/**
 * Returns a function that loads one part of the view. It draws only what has changed, so that no button is made anew
 * under the user's finger.
 * @template T
 * @param {string} path
 * @param {(answer: T) => void} draw
 * @param {string} status
 */
function part(path, draw, status) {
  const job = new Job();
  let drawn = "";
  let fault = "";
  /** @param {T} answer */
  const done = (answer) => {
    if (fault && byId(status).textContent === fault) say(status, "");
    if (JSON.stringify(answer) !== drawn) draw(answer);
    drawn = JSON.stringify(answer);
  };
  /** @param {Error} error */
  const failed = (error) => {
    fault = error.message;
    say(status, fault, "error");
  };
  return () => job.run(() => json(path), done, failed);
}

const parts = [
  part("/page/lexicons", drawInstalled, "lexicons-status"),
  part("/page/data", drawData, "data-status"),
  part("/page/access", drawAccess, "access-status"),
];

export function refresh() {
  for (const load of parts) load();
}

export const enter = refresh;

const TAKERS = { list: takeWordList, cardbox: takeCardbox, database: takeDatabase };

/**
 * Gives a dropped file to the part that takes its kind.
 * @param {File[]} files
 */
export async function take([file, ...more]) {
  const kind = await kindOf(file);
  if (more.length > 0 || !kind) say("lexicons-status", "Drop one file at a time, and no folder.", "error");
  else TAKERS[kind](file);
}

work.addEventListener("end", refresh);
