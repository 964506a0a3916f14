// The Board view's list of turns.

import { drawTurn } from "../board/drawing.js";
import { bracketed } from "../board/tiles.js";
import { around, byId, fill, table } from "../lib/dom.js";
import { namesOf } from "../views/scene.js";
import { chosenTurn } from "./correction.js";

/** @typedef {{ seat: number, kind: string, move: string, score?: number, total?: number }} Row one that waits has no score */

const COLUMNS = [
  { name: "turn", numeric: true },
  { name: "player" },
  { name: "rack" },
  { name: "move" },
  { name: "score", numeric: true },
  { name: "total", numeric: true },
];

const root = byId("board-turns");
let drawn = "";

/** @param {(place: number) => void} go */
export function offerTurns(go) {
  root.onclick = ({ target }) => {
    const row = around(target, "tbody tr");
    if (!(row instanceof HTMLTableRowElement)) return;
    go(row.sectionRowIndex);
    // On a phone, the buttons that act on the turn are further up.
    byId("stepper").scrollIntoView({ block: "nearest" });
  };
}

/** @param {import("../views/scene.js").Scene} scene */
export function drawTurns(scene) {
  const { record, correction, place, position } = scene;
  const names = namesOf(scene);
  const key = JSON.stringify([record?.text, correction, place, names]);
  if (key === drawn) return;
  drawn = key;
  byId("sheet").hidden = !record;
  /** @type {Row[]} */
  const turns = correction?.turns ?? record?.turns ?? [];
  const owners = names.map((name) => `${name}'s`);
  const rows = turns.map((turn, i) => [
    `${i + 1}`,
    names[turn.seat],
    correction?.turns ? "" : record?.racks[i].map(bracketed).join(""),
    drawTurn(turn, owners, position.kit.tiles),
    `${turn.score ?? ""}`,
    `${turn.total ?? ""}`,
  ]);
  fill(root, rows.length > 0 && table(COLUMNS, rows));
  const row = root.querySelector("tbody")?.rows[correction || place < turns.length ? chosenTurn(scene) : turns.length];
  if (row) row.ariaCurrent = "true";
  // Only the list scrolls, so that no button moves from under a finger.
  const top = row && row.getBoundingClientRect().top - root.getBoundingClientRect().top + root.scrollTop;
  root.scrollTop = top === undefined ? root.scrollHeight : top - root.clientHeight / 2;
}
