// The buttons that step through a record and act on its turns, and the text for each step.

import { drawTurn } from "../board/drawing.js";
import { chosenMove, chosenTurn } from "../follow/correction.js";
import { button, byId, el, fill, onEachPress, say } from "../lib/dom.js";
import { standing } from "./commentary.js";
import { isAtEnd, isVaried, namesOf } from "./scene.js";

/** @typedef {import("./scene.js").Scene} Scene */

/**
 * Whether the person has moved away from the game.
 * @param {Scene} scene
 */
const isAway = (scene) => scene.origin !== undefined || (!isAtEnd(scene) && isVaried(scene));

/** @type {Record<string, { key: string, to: (game: Scene, isAway: boolean) => number }>} */
const STEPS = {
  "step-first": { key: "Home", to: () => 0 },
  "step-back": { key: "PageUp", to: ({ place }, isAway) => place - (isAway ? 0 : 1) },
  "step-on": { key: "PageDown", to: ({ place }) => place + 1 },
  "step-last": { key: "End", to: ({ record }) => record?.turns.length ?? 0 },
};

/**
 * The place in the game that a button leads to, or nothing if it leads nowhere.
 * @param {string} id
 * @param {Scene} scene
 */
function target(id, scene) {
  const game = scene.origin ?? scene;
  const place = STEPS[id].to(game, isAway(scene));
  const isElsewhere = place !== game.place || isAway(scene);
  return !scene.correction && game.record?.positions[place] && isElsewhere ? place : undefined;
}

/** @param {(choose: (scene: Scene) => number | undefined) => void} go */
export function offerSteps(go) {
  for (const [id, { key }] of Object.entries(STEPS)) {
    const step = () => go((scene) => target(id, scene));
    onEachPress(button(id), step);
    byId("view-board").addEventListener("keydown", (event) => {
      if (event.key !== key || byId("stepper").hidden || !(event.target instanceof Element)) return;
      if (event.target.matches("input, select, dialog *")) return;
      event.preventDefault();
      step();
    });
  }
}

/** @param {Scene} scene */
export function drawStepper(scene) {
  const { record, origin, correction } = scene;
  const kind = record?.turns[chosenTurn(scene)]?.kind;
  byId("stepper").hidden = !record && !origin;
  for (const id of Object.keys(STEPS)) button(id).disabled = target(id, scene) === undefined;
  button("turn-correct").hidden = Boolean(correction);
  button("turn-cancel").hidden = !correction;
  button("turn-correct").disabled = chosenMove(scene) < 0;
  button("turn-insert").disabled = chosenMove(scene) < 0 || Boolean(correction);
  button("turn-remove").disabled = !kind || Boolean(correction?.isInsert);
  button("keep-line").hidden = !origin;
  say("step", stepText(scene));
}

/**
 * @param {Scene} scene
 * @returns {import("../lib/dom.js").Status["text"]}
 */
function stepText(scene) {
  const { record, place, position } = scene.origin ?? scene;
  const { correction } = scene;
  if (!record) return "";
  if (correction)
    return `${correction.isInsert ? "Inserting" : "Correcting"} turn ${correction.turn + 1}. Later scores will follow.`;
  const turn = record.turns[place];
  const names = namesOf(scene);
  if (isAway(scene)) return `Your own line, from ${turn ? `turn ${place + 1}` : "the end"}. ◀ returns to the game.`;
  if (!turn) {
    const stops = !record.finished && record.text === scene.sheet.opened;
    return (stops ? "The record stops here. " : "") + standing(position.scores, names, record.finished);
  }
  const owners = names.map((name) => `${name}'s`);
  const next = `Turn ${place + 1} of ${record.turns.length}. Next is ${names[turn.seat]}: `;
  return [next, ...drawTurn(turn, owners, position.kit.tiles), `, for ${turn.score}.`];
}

/**
 * Shows the warnings. A record's faults are shown at every step of it.
 * @param {Scene} scene
 * @param {string[]} others those of the position
 */
export function drawWarnings({ record, warnings = [] }, others) {
  const faults = record?.faults.map((fault) => `Warning: ${fault}`) ?? [];
  const rest = others.filter((other) => !faults.some((fault) => other.startsWith(fault)));
  const lines = [...new Set([...(record ? warnings : []), ...faults, ...rest])];
  if (lines.join("") === byId("game-warnings").textContent) return;
  fill(byId("game-warnings"), ...lines.map((line) => el("p", {}, line)));
}
