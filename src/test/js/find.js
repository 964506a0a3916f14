// What Find asks the server, which needs no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inGroups } from "../../main/resources/dev/rackql/web/find/filter-groups.js";
import { asFilter, readGuesses } from "../../main/resources/dev/rackql/web/find/guesses.js";
import { questionOf } from "../../main/resources/dev/rackql/web/find/kinds.js";

const TILES = [..."abcdefghijklmnopqrstuvwxyz", "ch"].map((tile) => ({ tile, capital: tile.toUpperCase() }));
const typed = (...texts) => asFilter(texts.reduce((before, text) => readGuesses(text, before, TILES), []));

test("a filter that the page has not heard of gets a box", () => {
  const groups = inGroups([{ name: "rhymes-with", label: "WORD", help: "Ends in the same sound." }]);
  const box = { name: "rhymes-with", title: "Rhymes with", help: "Ends in the same sound.", argument: "WORD" };
  assert.deepEqual(groups.at(-1), ["Other", [box]]);
});

test("a guess keeps its colours while others are typed, and a changed letter loses its own", () => {
  assert.equal(typed("crane=g.y..", "crane col"), "crane=g.y..");
  assert.equal(typed("crane=g.y..", "crone"), "crone=g....");
  assert.equal(typed("crane=g.y.. colas=🟩⬜️🟨🟦⬛", "colas"), "colas=g.yy.");
  assert.equal(typed("crane=ggggg", "c", "cr"), "");
  assert.equal(typed("chapas=g...y"), "chapas=g...y");
});

test("a dash in a crossword is an empty square, unless it is in a range of letters", () => {
  assert.equal(questionOf({ kind: "crossword", pattern: "c-[a-f]—…" }, TILES).params.pattern, "c?[a-f]?????");
});

test("a Spelling Bee keeps its own shortest length beside a filter, and counts its letters", () => {
  const { params, remark } = questionOf({ kind: "bee", includes: "g", only: "Galen", length: "-5" }, TILES);
  assert.deepEqual(params, { includes: "g", only: "gGalen", length: ["4-", "-5"], sort: "length" });
  assert.equal(remark, "You gave 5 different letters, and the puzzle has 7.");
});
