import { Job, json } from "../lib/api.js";
import { choose } from "../board/chooser.js";
import { byId, count, el, memory, saveFile, say, table } from "../lib/dom.js";
import { Grid, playRow, squareName } from "../board/grid.js";
import { bracketed, isSmall, rackTiles, tile, tileOf, unseenText } from "../board/tiles.js";

const PROMPT = "Pick a square, then type or tap your tiles. Picking it again turns the arrow.";

const grid = new Grid(byId("game-grid"), onKey);
const job = new Job();
/** What the server last said of the game, and the tile set that it is played with. */
let state = null;
let tiles = [];
/** The tiles in hand, and those laid on the board this turn. */
let rack = [];
let laid = [];
let waiting = false;

const failed = (error) => say("play-status", error.message, "error");
const letterAt = ({ row, column }) =>
  state.position.squares[row][column] || laid.find((each) => each.row === row && each.column === column)?.letter;
const canMove = () => state && !state.result && !waiting;

function drawTiles(shown = laid) {
  const last = state.position.squares.flatMap((line, row) =>
    line.flatMap((letter, column) => (letter !== state.before[row][column] ? [{ row, column, letter, style: "last" }] : [])));
  grid.draw(state.position, [...last, ...shown]);
}

function draw() {
  drawTiles();
  byId("my-rack").replaceChildren(...rack.map((letter) =>
    tile(letter, { tiles, tag: "button", onclick: () => layFromRack(letter) })));
  for (const button of [...byId("turn-tools").children, byId("resign")]) button.disabled = !canMove();
  byId("submit").disabled = true;
  byId("submit").textContent = "Play";
  byId("undo").disabled = waiting || (state.turns.length === 0 && !state.result);
}

function accept(next) {
  state = next;
  ({ tiles } = state.position);
  rack = rackTiles(state.position.rack);
  laid = [];
  memory.set("game", state.game);
  [byId("my-score").textContent, byId("their-score").textContent] = state.scores;
  byId("opponent").textContent = `rackql, level ${state.level}, ${state.lexicon}${state.common ? ", common words" : ""}`;
  byId("game-unseen").textContent = unseenText(state.position);
  const turns = state.turns.map((turn) => ({ ...turn, player: turn.seat === 1 ? "You" : "rackql" }));
  byId("turns").replaceChildren(...(turns.length ? [table(turns, ["player", "move", "score", "total"])] : []));
  byId("turns").scrollTop = byId("turns").scrollHeight;
  byId("hints").replaceChildren();
  draw();
  grid.hideCursor();
  const reply = state.turns.at(-1);
  if (state.result) say("play-status", state.result, "over");
  else say("play-status", reply ? `rackql: ${reply.move} for ${reply.score}. Your turn.` : PROMPT);
}

/** Sends the game with one step of it, and shows what comes back. */
function send(params, busy, done = accept) {
  waiting = true;
  if (state) draw();
  say("play-status", busy, "busy");
  job.run((name) => json("/page/play", { game: state?.game, ...params, job: name }), (answer) => {
    waiting = false;
    done(answer);
  }, (error) => {
    waiting = false;
    if (state) draw();
    failed(error);
  });
}

/** The laid tiles as a square and a word, with a dot for each square between them. */
function laidPlay() {
  const sorted = laid.toSorted((a, b) => a.row - b.row || a.column - b.column);
  const [first, last] = [sorted[0], sorted.at(-1)];
  const across = laid.length === 1 ? grid.across : first.row === last.row;
  const [along, fixed] = across ? ["column", "row"] : ["row", "column"];
  if (laid.some((each) => each[fixed] !== first[fixed])) return null;
  const word = Array.from({ length: last[along] - first[along] + 1 }, (_, i) =>
    bracketed(laid.find((each) => each[along] === first[along] + i)?.letter ?? "."));
  return { square: squareName(first, across), word: word.join("") };
}

function preview() {
  draw();
  job.drop();
  if (laid.length === 0) return say("play-status", PROMPT);
  if (!laidPlay()) return say("play-status", "The tiles must lie in one line.");
  job.run(() => json("/page/play", { game: state.game, action: "preview", ...laidPlay() }), ({ move, score }) => {
    say("play-status", `${move} scores ${count(score, "point")}.`);
    byId("submit").disabled = false;
    byId("submit").textContent = `Play for ${score}`;
  }, (error) => say("play-status", error.message));
}

/** Lays a letter, a small one being a blank, on the next free square along the arrow. */
function lay(letter) {
  const from = rack.indexOf(isSmall(letter) ? "?" : letter);
  while (letterAt(grid.cursor) && grid.step());
  if (from < 0 || letterAt(grid.cursor)) return;
  rack.splice(from, 1);
  laid.push({ ...grid.cursor, letter, style: "new" });
  while (letterAt(grid.cursor) && grid.step());
  preview();
}

async function layFromRack(letter) {
  if (!canMove()) return;
  const [chosen] = letter === "?" ? await choose("The blank stands for", tiles.map((each) => each.tile), tiles, false) : [letter];
  if (chosen) lay(chosen);
  grid.focus();
}

function takeBack(howMany) {
  const taken = laid.splice(-howMany);
  rack.push(...taken.map(({ letter }) => (isSmall(letter) ? "?" : letter)));
  if (taken.length) grid.select(taken[0]);
  preview();
}

function submit() {
  if (laid.length && laidPlay()) send({ action: "move", ...laidPlay() }, "rackql is thinking");
}

function onKey({ key, shiftKey }) {
  if (!canMove()) return false;
  if (key === "Enter") submit();
  else if (key === "Backspace") takeBack(1);
  else if (key === "Escape") takeBack(laid.length);
  else if (tileOf(key, tiles)) {
    const { tile: small, capital } = tileOf(key, tiles);
    lay(rack.includes(capital) && !(shiftKey && rack.includes("?")) ? capital : small);
  } else return false;
  return true;
}

function showHints(moves) {
  const take = (move) => {
    if (!canMove()) return;
    takeBack(laid.length);
    if (!/\d/.test(move.square)) return send({ action: "move", move: `${move.square} ${move.word}` }, "rackql is thinking");
    for (const each of grid.tilesOf(move)) {
      grid.select(each, /^\d/.test(move.square));
      lay(each.letter);
    }
  };
  byId("hints").replaceChildren(table(moves, ["square", "word", "score", "leave"], (move) =>
    playRow(() => drawTiles(grid.tilesOf(move)), () => drawTiles(), () => take(move))));
  draw();
  say("play-status", "Choose a hint to lay it on the board.");
}

const newGame = () => send({ game: undefined, level: byId("level").value, common: byId("common-game").checked }, "Dealing");

byId("level").append(...Array.from({ length: 10 }, (_, i) => el("option", { value: i + 1, selected: i === 4 && "" }, `Level ${i + 1}`)));
byId("submit").onclick = submit;
byId("recall").onclick = () => takeBack(laid.length);
byId("shuffle").onclick = () => {
  rack = rack.map((letter) => [Math.random(), letter]).sort(([a], [b]) => a - b).map(([, letter]) => letter);
  preview();
};
byId("exchange").onclick = async () => {
  const chosen = await choose("Tiles to put back", rackTiles(state.position.rack), tiles, true);
  if (chosen.length) send({ action: "move", move: `exchange ${chosen.map(bracketed).join("")}` }, "rackql is thinking");
};
byId("pass").onclick = () => send({ action: "move", move: "pass" }, "rackql is thinking");
byId("hint").onclick = () => send({ action: "hint", time: 1 }, "Looking for good moves", showHints);
byId("undo").onclick = () => send({ action: "undo" }, "Taking it back");
byId("resign").onclick = () => send({ action: "resign" }, "Resigning");
byId("new-game").onclick = () => {
  if (!state || state.result || state.turns.length === 0 || confirm("Leave this game unfinished?")) newGame();
};
byId("save-game").onclick = () => saveFile("rackql.gcg", new Blob([state?.game ?? memory.get("game")]));

export function refresh() {
  if (state) return;
  if (memory.get("game")) send({ game: memory.get("game") }, "Opening your game");
  else newGame();
}
