// The board's model, which needs no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { layAnyTile, layFromRack } from "../../main/resources/dev/rackql/web/board/laying.js";
import { Position } from "../../main/resources/dev/rackql/web/board/position.js";
import { cursorAt } from "../../main/resources/dev/rackql/web/board/squares.js";
import { inHand } from "../../main/resources/dev/rackql/web/board/tiles.js";
import { Typing } from "../../main/resources/dev/rackql/web/board/typing.js";
import { beforeReply, forMove, rackSeat, withRack } from "../../main/resources/dev/rackql/web/follow/holder.js";
import { History } from "../../main/resources/dev/rackql/web/lib/history.js";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];

function positionOf({ rack = "", plays = [], letters = LETTERS }) {
  const tiles = letters.map((tile) => ({ tile, capital: tile.toUpperCase(), score: 1, count: tile === "q" ? 1 : 4 }));
  const premiums = Array(15).fill(".".repeat(15));
  const kit = { board: "standard", premiums, start: { row: 7, column: 7 }, tiles, blanks: 2, operations: "" };
  const squares = premiums.map(() => Array(15).fill(""));
  const empty = new Position({ kit, squares, racks: [[], []], scores: [0, 0], seat: 0, scoreless: 0, last: [] });
  const laid = plays.reduce((position, [square, word]) => position.layPlay({ square, word }).placed(), empty);
  return laid.withRack([...rack]);
}

/** A capital is typed with Shift. */
function type(position, square, keys, lay = layFromRack) {
  const typing = new Typing(position, cursorAt(square), lay);
  return [...keys].map((key) => typing.add(key, key !== key.toLowerCase())).at(-1);
}

test("a word is the same whether or not the board's tile is typed", () => {
  const position = positionOf({ rack: "OUGLEDI", plays: [["8H", "I"]] });
  for (const keys of ["ouglied", "ougled"]) {
    assert.deepEqual(type(position, "8D", keys).position.laidPlay, { square: "8D", word: "OUGL.ED" });
  }
});

test("a letter that begins the board's tiles may turn out to follow them", () => {
  const position = positionOf({ rack: "SO", plays: [["8H", "SALT"]] });
  assert.deepEqual(type(position, "8H", "so").position.laidPlay, { square: "8L", word: "SO" });
  assert.deepEqual(type(position, "8H", "salts").position.laidPlay, { square: "8L", word: "S" });
});

test("a blank on the board stays one", () => {
  const { position } = type(positionOf({ plays: [["8H", "zONED"]] }), "H8", "za", layAnyTile);
  assert.match(position.cgp, /\/7zONED3\/7A7\//);
});

test("a word at the edge does not overwrite its last tile", () => {
  const { position, problem } = type(positionOf({}), "8M", "cats", layAnyTile);
  assert.equal(position.laidPlay.word, "CAT");
  assert.match(problem, /off the board/);
});

test("a blank stands in for what the rack lacks, and for a letter with Shift", () => {
  assert.equal(type(positionOf({ rack: "CAT??" }), "8H", "caTs").position.laidPlay.word, "CAts");
  assert.match(type(positionOf({ rack: "CA" }), "8H", "cat").problem, /no T/);
});

test("a digraph is typed by its letters, though the rack lacks the first", () => {
  const position = positionOf({ letters: ["a", "c", "ch", "h"] }).withRack(["CH", "A"]);
  assert.equal(type(position, "8H", "cha").position.laidPlay.word, "[CH]A");
});

test("whatever is laid, moved and lifted, no tile is lost or made", () => {
  let seed = 1;
  const below = (n) => {
    seed = (seed * 48271) % 2147483647;
    return seed % n;
  };
  const start = positionOf({ rack: "AAB??EE", plays: [["8G", "CAT"]] });
  let position = start;
  for (let turn = 0; turn < 3000; turn++) {
    const [square, slot] = [{ row: 6 + below(3), column: 6 + below(3) }, below(7)];
    const [letter, before] = [position.slots[slot], position];
    if (position.laidAt(square)) position = position.lift(square);
    else if (position.letterAt(square)) position = position.arrange(slot, below(7));
    else if (letter) position = position.lay(square, letter === "?" ? "x" : letter, slot);
    else position = position.slide(position.laid[0], square);
    const held = [...position.rack, ...position.laid.map((tile) => inHand(tile.letter))];
    assert.deepEqual(held.sort(), start.rack.toSorted());
    assert.equal(position.recalled().cgp, start.cgp);
    if (position.laid.length !== before.laid.length) assert.deepEqual(position.recalled().rack, before.recalled().rack);
  }
});

test("the changes of one gesture are undone together, and a change ends redo", () => {
  const history = new History("");
  for (const [state, gesture] of [["c", 1], ["ca", 1], ["ca!"]]) history.push(state, gesture);
  history.undo();
  assert.equal(history.present, "ca");
  history.undo();
  assert.equal(history.present, "");
  history.redo();
  history.push("cab", 1);
  assert.equal(history.canRedo, false);
  history.undo();
  assert.equal(history.present, "ca");
});

test("the last play is told with dots for the tiles that were there before", () => {
  const position = positionOf({ plays: [["8G", "CAT"]] });
  const after = (square, word) => position.layPlay({ square, word }).played(5);
  assert.equal(after("H7", "HAsP").lastMove, " lm H7 H.sP;");
  assert.equal(after("8G", "CATS").lastMove, " lm 8G ...S;");
  assert.equal(after("H8", "AX").lastMove, " lm H8 .X;");
  assert.equal(after("H8", "AX").played(0).lastMove, "");
  assert.equal(position.with({ exchanged: 3 }).lastMove, " lm exchange 3;");
  assert.equal(position.with({ exchanged: 3 }).played(0).lastMove, "");
});

/** One turn is behind it, and the second player is to move. */
function afterCat() {
  const position = positionOf({}).layPlay({ square: "8G", word: "CAT" }).played(10);
  return { position, record: { turns: [{}] }, place: 1, sheet: {} };
}

const laying = (scene, square, keys) => ({
  ...scene,
  position: type(scene.position, square, keys, layAnyTile).position,
});

test("a first rack is the mover's, and stays with them once they have moved", () => {
  const moved = forMove(laying(withRack(afterCat(), [..."SBDFGHJ"]), "8J", "s"));
  const next = { ...moved, position: moved.position.played(6) };
  assert.equal(rackSeat(next), 1);
  assert.deepEqual(withRack(next, ["Z"]).position.racks, [[], ["Z"]]);
});

test("a first rack that cannot make the mover's word is the other player's, unless a blank or a slip explains it", () => {
  const racksAfter = (rack, phonies) =>
    forMove(laying(withRack(afterCat(), [...rack]), "8J", "s"), phonies).position.recalled().racks;
  assert.deepEqual(racksAfter("BDFGHJK"), [[..."BDFGHJK"], []]);
  assert.deepEqual(racksAfter("BDFGHJK", ["CATS"]), [[], [..."BDFGHJK"]]);
  assert.deepEqual(racksAfter("BDFGHJ?"), [[], [..."BDFGHJ?"]]);
});

test("a laid word that is not from the rack is the opponent's to play", () => {
  const scene = withRack(afterCat(), ["Z"]);
  const { position } = beforeReply(laying(scene, "8J", "s"));
  assert.deepEqual([position.seat, position.racks], [1, [["Z"], []]]);
  assert.equal(beforeReply(laying(scene, "H7", "z")), null);
});
