// The Games view: it imports records, shows a player's results, and links to each game's review.

import { Batch } from "../games/batch.js";
import { drawCauses } from "../games/causes.js";
import { offerFetching } from "../games/fetching.js";
import { importText, mergeText, unmergeText } from "../games/messages.js";
import { drawGames, drawLacking, drawPlayer } from "../games/season.js";
import { fetchSeason, isUnassisted, store, unreviewed } from "../games/server.js";
import { json } from "../lib/api.js";
import { button, byId, count, el, fill, input, onPress, say, select, within } from "../lib/dom.js";
import { Job } from "../lib/job.js";
import { remember } from "../lib/memory.js";
import { addMissed } from "../study/adding.js";
import { addMistakes } from "../study/positions.js";

const GAMES_A_PAGE = 100;

const [player, twin] = [select("player"), select("same-player")];
const progress = within(document, "#season-progress", HTMLProgressElement);
const loading = new Job();
/** @type {import("../games/server.js").Season | undefined} */
let season;
let shown = GAMES_A_PAGE;

const whose = () => ({ player: player.value, unassisted: isUnassisted() });

/** @param {Error} error */
const complain = (error) => say("games-status", error.message, "error");

/** @param {string[]} faults */
const listFaults = (faults) => fill(byId("games-faults"), ...faults.map((fault) => el("p", {}, fault)));

/**
 * A menu that is open would close if its options were made anew.
 * @param {HTMLSelectElement} menu
 * @param {string[]} names
 */
function offer(menu, names) {
  if (JSON.stringify(names) === JSON.stringify([...menu.options].map(({ value }) => value))) return;
  fill(menu, ...names.map((value) => el("option", { value }, value)));
}

function drawReviewing() {
  const left = season ? unreviewed(season).length : 0;
  button("review-all").hidden = left === 0 && !batch.job.isRunning;
  button("review-all").textContent = batch.job.isRunning ? "Stop reviewing" : `Review ${count(left, "game")}`;
  progress.classList.toggle("idle", !batch.job.isRunning);
}

/** @param {import("../games/server.js").Season} answer */
function draw(answer) {
  const isSame = JSON.stringify(answer) === JSON.stringify(season);
  season = answer;
  drawReviewing();
  if (isSame) return;
  const names = answer.players.map((each) => each.player);
  offer(player, names);
  const met = answer.games.flatMap(({ player1, player2 }) =>
    [player1, player2].includes(answer.player) ? [player1, player2] : [],
  );
  // Nobody is their own opponent.
  offer(twin, ["", ...names.filter((name) => !met.includes(name))]);
  button("part-players").hidden = answer.nicks.every((nick) => nick.toLowerCase() === answer.player.toLowerCase());
  button("part-players").textContent = `Part ${answer.nicks.join(", ")} again`;
  player.value = answer.player;
  byId("season").hidden = answer.games.length === 0;
  byId("no-games").hidden = answer.games.length > 0;
  drawLacking(answer);
  input("unassisted").checked = isUnassisted();
  input("unassisted").parentElement?.toggleAttribute("hidden", !answer.games.some(({ assisted }) => assisted));
  drawPlayer(answer);
  drawCauses(answer);
  drawGames(answer, shown);
}

export function refresh() {
  loading.run(fetchSeason, draw, complain);
}

export const enter = refresh;

/** What was said of the games may not be true after a change in another view. */
export function leave() {
  if (!byId("games-status").matches(".busy")) say("games-status", "");
}

/** @param {File[] | Promise<File[]>} files */
export async function add(files) {
  say("games-status", "Reading the games", "busy");
  listFaults([]);
  try {
    const report = await store(await files);
    say("games-status", [importText(report), ...report.warnings].join(" "));
    listFaults(report.faults);
  } catch (error) {
    if (error instanceof Error) complain(error);
  }
  refresh();
}

const batch = new Batch({
  began: (id, done, total) => {
    say("games-status", `Reviewing game ${id}: ${done + 1} of ${total}`, "busy");
    refresh();
  },
  advanced: (share) => {
    progress.value = share;
  },
  ended: (reviewed, faults) => {
    say("games-status", `Reviewed ${count(reviewed, "game")}.`);
    listFaults(faults);
    refresh();
  },
  failed: (error) => {
    complain(error);
    drawReviewing();
  },
});

function toggleReview() {
  if (batch.job.isRunning) {
    batch.job.drop();
    say("games-status", "Stopped. What was reviewed is saved.");
  } else if (season) {
    listFaults([]);
    batch.start(season);
  }
  drawReviewing();
}

/** @param {string} [other] none to part the player's nicknames */
function merge(other) {
  json("/page/games-merge", { name: player.value, other })
    .then((report) => say("games-status", other ? mergeText(report) : unmergeText(report)), complain)
    .then(refresh);
}

player.onchange = () => {
  remember("player", player.value);
  for (const status of ["missed-status", "causes-status"]) say(status, "");
  refresh();
};
input("games-files").onchange = () => {
  add([...(input("games-files").files ?? [])]);
  input("games-files").value = "";
};
onPress(button("add-games"), () => input("games-files").click());
onPress(button("review-all"), toggleReview);
onPress(button("merge-players"), () => (twin.value ? merge(twin.value) : twin.focus()));
onPress(button("part-players"), () => merge());
onPress(button("study-missed"), () => addMissed(whose(), "missed-status"));
onPress(button("study-mistakes"), () => addMistakes(whose(), "missed-status"));
offerFetching((faults) => {
  listFaults(faults);
  refresh();
});
input("unassisted").onchange = () => {
  remember("unassisted", input("unassisted").checked ? "yes" : null);
  refresh();
};
button("more-games").onclick = () => {
  shown += GAMES_A_PAGE;
  if (season) drawGames(season, shown);
};
