// The page's words for the server's reports on stored games.

import assert from "node:assert/strict";
import { test } from "node:test";
import { importText, mergeText } from "../../main/resources/dev/rackql/web/games/messages.js";

test("an import says what became of each record", () => {
  const report = importText({
    games: [
      { source: "a.gcg", id: 4, outcome: "new", similarTo: null },
      { source: "b.gcg", id: 1, outcome: "known", similarTo: null },
      { source: "c.gcg", id: 2, outcome: "replaced", similarTo: null },
      { source: "d.gcg", id: 5, outcome: "new", similarTo: 3 },
    ],
    passedOver: ["notes.txt"],
    faults: [],
  });
  assert.equal(
    report,
    "Stored 2 games, with the ids 4 to 5. Stored already: b.gcg is game 1." +
      " Replaced by a fuller or later record: c.gcg is game 2." +
      " Some begin like an earlier game, and may be other records of it: 5 like 3." +
      " Passed over, as no GCG: notes.txt.",
  );
  assert.equal(importText({ games: [], passedOver: [], faults: [] }), "Stored no game.");
});

test("a long list of nicknames is cut short", () => {
  assert.equal(
    mergeText({ player: "Ann", games: 1, nicks: [..."abcdefg"] }),
    "Ann now has 1 game, as a, b, c, d, e and 2 more.",
  );
});
