// The buttons that step through a record, and the text for each step.

import { drawTurn } from "../board/drawing.js";
import { button, byId, el, fill, say } from "../lib/dom.js";
import { standing } from "./commentary.js";
import { isVaried } from "./scene.js";

/** @typedef {import("./scene.js").Scene} Scene */

/** @type {Record<string, { key: string, to: (scene: Scene) => number }>} */
const STEPS = {
  "step-first": { key: "Home", to: () => 0 },
  "step-back": { key: "PageUp", to: (scene) => scene.place - (isVaried(scene) ? 0 : 1) },
  "step-on": { key: "PageDown", to: ({ place }) => place + 1 },
  "step-last": { key: "End", to: ({ record }) => record?.turns.length ?? 0 },
};

/**
 * @param {() => Scene | undefined} present
 * @param {(place: number) => void} go
 */
export function offerSteps(present, go) {
  for (const [id, { key, to }] of Object.entries(STEPS)) {
    button(id).onclick = () => {
      const scene = present();
      if (scene) go(to(scene));
    };
    byId("view-board").addEventListener("keydown", (event) => {
      if (event.key !== key || !present()?.record || !(event.target instanceof Element)) return;
      if (event.target.matches("input, select")) return;
      event.preventDefault();
      button(id).click();
    });
  }
}

/** @param {Scene} scene */
export function drawStepper(scene) {
  const { record, place, position } = scene;
  byId("stepper").hidden = !record;
  if (!record) return;
  for (const [id, { to }] of Object.entries(STEPS)) {
    button(id).disabled = !record.positions[to(scene)] || (to(scene) === place && !isVaried(scene));
  }
  const turn = record.turns[place];
  if (isVaried(scene)) return say("step", `Your own line, from ${turn ? `turn ${place + 1}` : "the end"}.`);
  if (!turn)
    return say(
      "step",
      (record.finished ? "" : "The record stops here. ") + standing(position.scores, record.names, record.finished),
    );
  const owners = record.names.map((name) => `${name}'s`);
  const next = `Turn ${place + 1} of ${record.turns.length}. Next is ${record.names[turn.seat]}: `;
  say("step", [next, ...drawTurn(turn, owners, position.kit.tiles), `, for ${turn.score}.`]);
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
