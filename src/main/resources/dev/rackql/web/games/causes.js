// Where a player loses their points, whether that is getting better, and the deck that drills it.

import { json } from "../lib/api.js";
import { byId, el, fill, onPress, say, table } from "../lib/dom.js";
import { Job } from "../lib/job.js";
import { addMistakes } from "../study/positions.js";
import { CAUSES } from "./explanation.js";
import { figure, trend } from "./season.js";
import { isUnassisted } from "./server.js";

/** @typedef {import("./server.js").Cause} Cause */

const COLUMNS = [
  { name: "cause" },
  { name: "mistakes", numeric: true },
  { name: "lost a turn", numeric: true },
  { name: "earlier, and lately" },
  { name: "practise" },
];

const charting = new Job();

/**
 * @param {string} player
 * @param {Cause} cause
 */
function chart(player, cause) {
  for (const each of byId("cause-rows").querySelectorAll("[aria-pressed]")) {
    each.ariaPressed = String(each.getAttribute("value") === cause);
  }
  /** @param {{ game: number, loss: number }[]} games */
  const draw = (games) =>
    fill(
      byId("cause-chart"),
      trend(
        `${CAUSES[cause]}: points lost a turn`,
        games.map(({ game, loss }) => ({ game, value: loss })),
        figure,
      ),
    );
  charting.run(
    () => json("/page/games-cause", { player, cause, unassisted: isUnassisted() }),
    draw,
    (error) => say("causes-status", error.message, "error"),
  );
}

/** @param {import("./server.js").Season} season */
export function drawCauses({ player, causes }) {
  const rows = causes.map(({ cause, mistakes, loss, loss_earlier, loss_later, trend }) => [
    onPress(
      el(
        "button",
        { type: "button", value: cause, "aria-pressed": "false", title: "Show it game by game" },
        CAUSES[cause],
      ),
      () => chart(player, cause),
    ),
    `${mistakes}`,
    figure(loss),
    trend ? `${figure(loss_earlier)}, then ${figure(loss_later)}: ${trend}` : "too few games",
    cause !== "challenge" &&
      onPress(el("button", { type: "button", "aria-label": `Drill: ${CAUSES[cause]}` }, "Drill"), () =>
        addMistakes({ player, cause, unassisted: isUnassisted() }, "causes-status"),
      ),
  ]);
  byId("causes").hidden = rows.length === 0;
  fill(byId("cause-rows"), table(COLUMNS, rows));
  if (rows.length > 0) chart(player, causes[0].cause);
}
