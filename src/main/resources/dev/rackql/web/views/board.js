import { current, Job, json, warned } from "../lib/api.js";
import { byId, count, el, memory, say, table } from "../lib/dom.js";
import { Grid, playRow } from "../board/grid.js";
import { bracketed, tile, tileOf, unseenText } from "../board/tiles.js";

const SHOWN = 50;

const grid = new Grid(byId("setup-grid"), onKey);
const job = new Job();
/** The position as the API takes it. */
let asked = { position: memory.get("position") ?? "" };
/** A loaded game: its text, its events, and the number of the one that is next. */
let game = null;
let ticking;
/** The tiles of the lexicon that the position was set up with. */
let lexiconTiles;

const failed = (error) => say("board-status", error.message, "error");
const withoutEquipment = () => grid.position.cgp.split(" ", 4).join(" ");
const areSame = (tiles, others) => JSON.stringify(tiles) === JSON.stringify(others);

function listPlays(rows, columns) {
  const show = (play) => () => grid.draw(grid.position, grid.tilesOf(play));
  const hide = () => grid.draw(grid.position);
  byId("plays").replaceChildren(...(rows.length ? [table(rows, columns, (play) => playRow(show(play), hide, show(play)))] : []));
}

function showAnalysing(seconds) {
  clearInterval(ticking);
  byId("analyze").hidden = seconds > 0;
  byId("stop").hidden = byId("analysis-progress").hidden = !seconds;
  const start = performance.now();
  byId("analysis-progress").value = 0;
  if (seconds) ticking = setInterval(() => (byId("analysis-progress").value = (performance.now() - start) / 1000 / seconds), 100);
}

function summary(plays) {
  if (plays.length === 0) return "There is no legal play.";
  return plays.length < SHOWN ? `${count(plays.length, "play")}.` : `The top ${SHOWN} plays.`;
}

function load(params) {
  asked = params;
  showAnalysing(0);
  say("board-status", "Finding plays", "busy");
  job.run(async () => {
    const [position, warnings] = await warned("/page/position", params);
    const plays = position.rack ? await json("/api/moves", { ...params, sort: byId("move-order").value, limit: SHOWN }) : [];
    return { position, warnings, plays };
  }, ({ position, warnings, plays }) => {
    const retiled = !areSame(position.tiles, grid.position?.tiles);
    grid.draw(position);
    if (retiled) addKeys(position.tiles);
    memory.set("position", position.cgp);
    byId("cgp").value = position.cgp;
    byId("layout").value = position.board;
    if (document.activeElement !== byId("board-rack")) byId("board-rack").value = position.rack;
    byId("board-unseen").textContent = unseenText(position);
    listPlays(plays.map((play) => ({ ...play, equity: play.equity.toFixed(1) })), ["square", "word", "score", "leave", "equity"]);
    const found = position.rack ? summary(plays) : "Type a rack to see its plays.";
    say("board-status", [found, ...warnings].join(" "));
  }, (error) => {
    // A position from release 0.1.0 names its board and not its tiles, which were the English ones.
    if (!grid.position && !params.tiles && /bdn/.test(params.position) && !/ ld /.test(params.position)) {
      return load({ ...params, tiles: "english" });
    }
    // What was remembered may not fit another lexicon's tiles.
    if (!grid.position && params.position) return load({});
    listPlays([]);
    failed(error);
  });
}

/** Sends the squares as they are drawn, with the scores that the position had. */
function loadSquares() {
  const rows = grid.position.squares.map((line) =>
    line.map((letter) => (letter ? bracketed(letter) : ".")).join("").replace(/\.+/g, (gap) => gap.length));
  const [, , ...rest] = grid.position.cgp.split(" ");
  showGame(null);
  load({ position: [rows.join("/"), "/", ...rest].join(" "), rack: byId("board-rack").value.trim() });
}

function put(letter) {
  grid.position.squares[grid.cursor.row][grid.cursor.column] = letter;
  grid.draw(grid.position);
  if (letter) grid.step();
  loadSquares();
}

function erase() {
  if (!grid.position.squares[grid.cursor.row][grid.cursor.column]) grid.step(-1);
  put("");
}

function onKey({ key, shiftKey }) {
  const typed = tileOf(key, grid.position.tiles);
  if (key === "Backspace") erase();
  else if (key === "Delete") put("");
  else if (typed) put(shiftKey ? typed.tile : typed.capital);
  else return false;
  return true;
}

function addKeys(tiles) {
  const blank = el("button", { "aria-pressed": "false", onclick: () => (blank.ariaPressed = blank.ariaPressed !== "true") }, "Blank");
  const press = (each) => () => {
    put(blank.ariaPressed === "true" ? each.tile : each.capital);
    blank.ariaPressed = false;
  };
  byId("keys").replaceChildren(
    ...tiles.map((each) => tile(each.tile, { tiles, tag: "button", tabindex: each.tile.length > 1 ? 0 : -1, onclick: press(each) })),
    blank, el("button", { onclick: erase }, "Erase"));
}

function showGame(loaded) {
  game = loaded;
  byId("stepper").hidden = !game;
  byId("game-warnings").replaceChildren(...(game?.warnings ?? []).map((warning) => el("p", {}, warning)));
  if (!game) return;
  const event = game.events[game.turn - 1];
  byId("step").textContent = event
    ? `${game.turn} of ${game.events.length}: ${event.player}, ${event.move}, ${event.score} (${event.total})`
    : "The end of the record";
  byId("step-back").disabled = game.turn === 1;
  byId("step-on").disabled = !event;
  load({ position: game.text, turn: game.turn });
}

async function openText(text) {
  if (/^\s*(>|#player)/m.test(text)) {
    const [events, warnings] = await warned("/api/replay", { game: text });
    return showGame({ text, events, warnings, turn: 1 });
  }
  showGame(null);
  load({ position: text });
}

/** Old records are in Latin-1, and Windows may save them as UTF-16. */
async function openFile(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const unicode = new TextDecoder({ 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8").decode(bytes);
  await openText(unicode.includes("\uFFFD") ? new TextDecoder("windows-1252").decode(bytes) : unicode);
}

function analyze() {
  const time = Number(byId("analysis-time").value);
  showAnalysing(time);
  byId("stop").focus();
  say("board-status", "Analysing", "busy");
  job.run((name) => json("/api/analyze", { ...asked, time, job: name }), (moves) => {
    showAnalysing(0);
    listPlays(moves.map((move) => ({ ...move, value: move.value.toFixed(1), win: `${(100 * move.win).toFixed(1)}%` })),
      ["square", "word", "score", "leave", "value", "win"]);
    const [best] = moves;
    say("board-status", `Best first, by ${best.method}${best.exact ? ", proven" : ""}. ${best.line}`);
  }, (error) => {
    showAnalysing(0);
    failed(error);
  });
}

byId("board-rack").oninput = loadSquares;
byId("move-order").onchange = () => load(asked);
byId("cgp").onfocus = (event) => event.target.select();
byId("cgp").onchange = (event) => openText(event.target.value).catch(failed);
byId("cgp").onpaste = (event) => {
  event.preventDefault();
  openText(event.clipboardData.getData("text")).catch(failed);
};
byId("layout").onchange = (event) => {
  const sameSize = (event.target.value === "super") === (grid.position.board === "super");
  showGame(null);
  load({ position: sameSize ? withoutEquipment() : "", board: event.target.value, rack: byId("board-rack").value.trim() });
};
byId("clear-board").onclick = () => {
  showGame(null);
  load({ board: byId("layout").value });
};
byId("open-game").onclick = () => byId("game-file").click();
byId("game-file").onchange = ({ target }) => openFile(target.files[0]).catch(failed).finally(() => (target.value = ""));
byId("view-board").ondragover = (event) => event.preventDefault();
byId("view-board").ondrop = (event) => {
  event.preventDefault();
  if (event.dataTransfer.files.length) openFile(event.dataTransfer.files[0]).catch(failed);
};
byId("step-back").onclick = () => showGame({ ...game, turn: game.turn - 1 });
byId("step-on").onclick = () => showGame({ ...game, turn: game.turn + 1 });
byId("analyze").onclick = analyze;
byId("stop").onclick = () => job.stop();

export function refresh() {
  // A position that had the last lexicon's tiles takes those of the next.
  const follows = grid.position && !game && areSame(grid.position.tiles, lexiconTiles) && !areSame(current.tiles, lexiconTiles);
  lexiconTiles = current.tiles;
  load(follows ? { position: withoutEquipment(), board: grid.position.board } : asked);
}
