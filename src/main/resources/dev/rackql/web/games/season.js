// How a player's season stands, and the list of games.

import { chartBox } from "../lib/chart.js";
import { byId, count, el, fill, table } from "../lib/dom.js";
import { CAUSES } from "./explanation.js";
import { needsLexicon, placeOf } from "./server.js";

/** @typedef {import("./server.js").Season} Season */

const TREND_GAMES = 60;

/**
 * Rounds to one decimal place. A half rounds up, as it does on the server.
 * @param {number | null} number
 */
export const figure = (number) => (number === null ? "–" : (Math.round(100 * number) / 100 + 0.001).toFixed(1));

/**
 * The figures that come from reviews are left out until there is one, since "0 phonies" would not be true.
 * @param {import("./server.js").Player} player
 * @param {number} waiting how many of their games have not been reviewed
 */
function drawFigures(player, waiting) {
  const { wins, losses, ties } = player;
  const figures = [
    [`${wins}–${losses}${ties ? `–${ties}` : ""}`, `won and lost${ties ? " and tied" : ""}`],
    [figure(player.mean_score), "mean score"],
  ];
  const judged = [
    [figure(player.loss), "points lost a turn"],
    [`${player.bingos_found} of ${player.bingos_playable}`, "bingos found"],
    [`${player.phonies}`, player.phonies === 1 ? "phony" : "phonies"],
    ...[
      [`${player.let_stand}`, `${player.let_stand === 1 ? "phony" : "phonies"} let stand`],
      [`${player.lost_challenges}`, `${player.lost_challenges === 1 ? "challenge" : "challenges"} lost`],
    ].filter(([number]) => number !== "0"),
  ];
  const stages = [player.loss_early, player.loss_middle, player.loss_late, player.loss_endgame].map(figure);
  const shown = player.judged_with ? [...figures, ...judged] : figures;
  fill(byId("figures"), ...shown.map(([number, name]) => el("p", {}, el("strong", {}, number), ` ${name}`)));
  fill(
    byId("stages"),
    player.judged_with &&
      `By stage: early ${stages[0]}, middle ${stages[1]}, late ${stages[2]}, endgame ${stages[3]}. `,
    waiting > 0 && `Mistakes and missed words are not known yet for ${count(waiting, "unreviewed game")}.`,
  );
}

/**
 * @param {string} name
 * @param {{ game: number, value: number }[]} all
 * @param {(value: number) => string} format
 */
export function trend(name, all, format) {
  const games = all.slice(-TREND_GAMES);
  if (games.length === 0) return null;
  const values = games.map(({ value }) => value);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const points = games.map(({ game, value }) => ({
    x: `${game}`,
    y: value,
    label: `Game ${game}: ${format(value)}`,
    choose: () => location.assign(placeOf(game)),
  }));
  const span = `${all.length > games.length ? "The last " : ""}${count(games.length, "game")}`;
  const caption =
    least === most
      ? `${span}: ${format(most)}.`
      : `${span}: lowest ${format(least)}, highest ${format(most)}. The dashed line is their mean, ${figure(mean)}.`;
  const chart = chartBox({
    kind: "line",
    name: `${name}, game by game`,
    x: { title: "Game" },
    y: { title: "Points", min: least < 0 ? undefined : 0 },
    series: [{ points }],
    rule: mean,
  });
  return el("div", { class: "card" }, el("h2", {}, name), chart, el("p", { class: "muted" }, caption));
}

/**
 * The list does not show the best move, so that the player can try again.
 * @param {Season["mistakes"]} mistakes
 */
function drawMistakes(mistakes) {
  const columns = [
    { name: "turn" },
    { name: "rack" },
    { name: "played" },
    { name: "lost", numeric: true },
    { name: "cause" },
    { name: "practise" },
  ];
  const rows = mistakes.map(({ game, turn, rack, move, loss, withdrawn, cause }) => [
    el("a", { href: placeOf(game, turn) }, `Game ${game}, turn ${turn}`),
    rack,
    withdrawn ? `${move}, withdrawn` : move,
    figure(loss),
    CAUSES[cause].toLowerCase(),
    cause !== "challenge" && el("a", { href: placeOf(game, turn, "try") }, "Try again"),
  ]);
  byId("costliest").hidden = rows.length === 0;
  fill(byId("costliest-rows"), table(columns, rows));
}

/** @param {Season} season */
export function drawPlayer({ player, players, games, sides, mistakes }) {
  const waiting = new Set(games.filter(({ reviewed }) => !reviewed).map(({ id }) => id));
  const chosen = players.find((each) => each.player === player);
  if (chosen) drawFigures(chosen, sides.filter(({ game }) => waiting.has(game)).length);
  else for (const id of ["figures", "stages"]) fill(byId(id));
  fill(
    byId("trends"),
    trend(
      "Points lost a turn",
      sides.flatMap(({ game, loss }) => (loss === null ? [] : [{ game, value: loss }])),
      figure,
    ),
    trend(
      "Score",
      sides.flatMap(({ game, score, result }) => (result ? [{ game, value: score }] : [])),
      String,
    ),
  );
  drawMistakes(mistakes);
}

/** @param {Season["games"][number]} game */
function endingText({ finished, resigned, ending }) {
  if (resigned) return ", resigned";
  if (ending) return `, ended by ${ending}`;
  return finished ? "" : ", unfinished";
}

/**
 * Lists the games, the newest first.
 * @param {Season} season
 * @param {number} most
 */
export function drawGames(season, most) {
  const { games } = season;
  const columns = [{ name: "game" }, { name: "score" }, { name: "review" }, { name: "date" }, { name: "from" }];
  /** @param {Season["games"][number]} game */
  const state = (game) =>
    game.reviewed
      ? `done${game.judged_with ? `, with ${game.judged_with}` : ""}`
      : needsLexicon(game, season)
        ? `needs ${game.lexicon.toUpperCase()}`
        : "not yet";
  const rows = games
    .slice(-most)
    .reverse()
    .map((game) => [
      el("a", { href: placeOf(game.id) }, `${game.id}. ${game.player1} against ${game.player2}`),
      `${game.score1} to ${game.score2}${endingText(game)}${game.assisted ? ", with hints or undo" : ""}`,
      state(game),
      game.played_at && new Date(game.played_at).toLocaleDateString("en", { dateStyle: "medium" }),
      el("span", { title: game.source }, game.source.split(/[\\/]/).at(-1)),
    ]);
  fill(byId("game-rows"), table(columns, rows));
  byId("more-games").hidden = games.length <= most;
}

/**
 * Names the lexicons that games are waiting for.
 * @param {Season} season
 */
export function drawLacking(season) {
  const lacking = Map.groupBy(
    season.games.filter((game) => needsLexicon(game, season)),
    ({ lexicon }) => lexicon.toUpperCase(),
  );
  const lines = [...lacking].map(([lexicon, { length }]) =>
    el(
      "p",
      {},
      `The lexicon ${lexicon} is not installed, so ${count(length, "game")} cannot be reviewed. Import it in `,
      el("a", { href: "#settings" }, "Settings"),
      ", or open a game and choose a stand-in.",
    ),
  );
  fill(byId("games-lacking"), lines).hidden = lines.length === 0;
}
