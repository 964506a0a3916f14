// What the server says of stored games, and how to ask it.

import { json, warned, zone } from "../lib/api.js";
import { recall } from "../lib/memory.js";
import { watched } from "../lib/progress.js";
import { release, upload } from "../lib/transfer.js";
import { encoded, MOST_BYTES } from "../lib/upload.js";

/**
 * A row of `games stats`.
 * @typedef {{ player: string, games: number, wins: number, losses: number, ties: number, bingos_found: number,
 *   bingos_playable: number, phonies: number, let_stand: number, lost_challenges: number,
 *   judged_with: string | null } & Record<"mean_score" | "loss"
 *   | "loss_early" | "loss_middle" | "loss_late" | "loss_endgame", number | null>} Player
 */

/**
 * @typedef {object} Season
 * @property {string} player whose sides and mistakes these are
 * @property {string[]} nicks theirs, as the records have them
 * @property {Player[]} players
 * @property {{ id: number, player1: string, player2: string, score1: number, score2: number, finished: boolean,
 *   resigned: boolean, reviewed: boolean, source: string, lexicon: string, judged_with: string | null,
 *   added_at: string, played_at: string | null, ending: string | null, assisted: boolean }[]} games the oldest first
 * @property {string[]} lexicons those that are installed
 * @property {{ game: number, score: number, result: string | null, loss: number | null }[]} sides
 * @property {{ game: number, turn: number, rack: string, move: string, loss: number, withdrawn: boolean,
 *   cause: Cause }[]} mistakes
 * @property {{ cause: Cause, mistakes: number, loss: number, loss_earlier: number | null, loss_later: number | null,
 *   trend: string | null }[]} causes the costliest first
 */

/** @typedef {import("./explanation.js").Explanation["cause"]} Cause */
/** @typedef {{ move: string, score: number, tiles: { row: number, column: number, letter: string }[] }} Laid */

/**
 * What is known of one event. Until it is reviewed, all but the first three are empty.
 * @typedef {object} TurnReview
 * @property {string} note
 * @property {string} remark
 * @property {Laid | null} played
 * @property {Laid | null} best
 * @property {string} cost empty unless it is a mistake
 * @property {string} opponentCost empty unless the other player lost points by challenging this play, or by not doing so
 * @property {string} method
 * @property {number} missedCount
 * @property {{ word: string, definition: string }[]} missed the first few
 * @property {import("./explanation.js").Explanation | null} explanation
 */

/**
 * @typedef {object} Game
 * @property {number} id
 * @property {string[]} names
 * @property {string} lexicon the one to look its words up in
 * @property {{ text: string, own: string, chosen: string, installed: string[] }} judging which lexicon judged it, in
 *   a sentence; the one that it was played with; the one that judges it now, unless it needs one; those to choose from
 * @property {string} summary
 * @property {boolean} isReviewed
 * @property {{ isChance: boolean, low: number, high: number, points: { turn: number, value: number, label: string,
 *   isMistake: boolean }[] }} chart the first seat's chance of winning after each turn, in percent, or else its lead
 * @property {import("../board/drawing.js").Turn[]} turns
 * @property {TurnReview[]} reviews one for each turn
 * @property {import("../board/position.js").Fields[]} positions one before each turn, and one after the last
 */

/** Whether the games that were played with hints or undo are left out of the results. */
export const isUnassisted = () => recall("unassisted") === "yes";

/** Returns the results of the player who was chosen last. Games are fetched newest first, so ids are no guide to time. */
export async function fetchSeason() {
  /** @type {Season} */
  const season = await json("/page/games", { player: recall("player") ?? "", unassisted: isUnassisted() });
  const games = season.games.toSorted(
    (a, b) => Date.parse(a.played_at ?? a.added_at) - Date.parse(b.played_at ?? b.added_at),
  );
  const places = new Map(games.map(({ id }, place) => [id, place]));
  const sides = season.sides.toSorted((a, b) => (places.get(a.game) ?? 0) - (places.get(b.game) ?? 0));
  return { ...season, games, sides };
}

/**
 * Whether a game cannot be reviewed, as its lexicon is not installed.
 * @param {Season["games"][number]} game
 * @param {Season} season
 */
export const needsLexicon = (game, { lexicons }) => !game.reviewed && !lexicons.includes(game.lexicon);

/**
 * The ids of the games that can be reviewed, and have not been.
 * @param {Season} season
 */
export const unreviewed = (season) =>
  season.games.filter((game) => !game.reviewed && !needsLexicon(game, season)).map(({ id }) => id);

/** Room for the other fields. */
const BYTES_A_FIELD = 400;

/**
 * Returns the address of a game, or of one of its turns, which count from 1.
 * @param {number} game
 * @param {...(number | "try")} more
 */
export const placeOf = (game, ...more) => `#review/${[game, ...more].join("/")}`;

/**
 * What came of importing some files.
 * @typedef {object} Imported
 * @property {{ source: string, id: number, outcome: "new" | "known" | "replaced", similarTo: number | null }[]} games
 * @property {string[]} passedOver the files that hold no game
 * @property {string[]} faults
 */

/**
 * Whether a file is worth sending. Of those in a folder, the server takes a text file only if it holds GCG.
 * @param {File} file
 */
const mayHoldGames = ({ name, size }) =>
  !name.includes("/") || /\.(gcg|zip|gz)$/i.test(name) || (/\.txt$/i.test(name) && size > 0);

/**
 * Sends files, as many at a time as a request holds, and returns what came of them all.
 * @param {File[]} files
 */
export async function store(files) {
  /** @type {Imported & { warnings: string[] }} */
  const told = { games: [], passedOver: [], faults: [], warnings: [] };
  const sorted = files.toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  const left = sorted.filter(mayHoldGames);
  told.passedOver = sorted.filter((file) => !mayHoldGames(file)).map(({ name }) => name);
  /** @param {import("../lib/api.js").Params} sent */
  const importFrom = async (sent) => {
    /** @type {[Imported, string[]]} */
    const [{ games, passedOver, faults }, warnings] = await warned("/page/games-import", { ...sent, zone: zone() });
    told.games.push(...games);
    told.passedOver.push(...passedOver);
    told.warnings.push(...warnings);
    told.faults.push(...faults);
  };
  while (left.length) {
    if (left[0].size > MOST_BYTES) {
      await upload(left.splice(0, 1)[0], () => {})
        .then((large) => importFrom({ large }).finally(() => release(large)))
        .catch((error) => told.faults.push(error.message));
      continue;
    }
    /** @type {{ name: string[], file: string[] }} */
    const batch = { name: [], file: [] };
    for (let bytes = 0; left.length && bytes + left[0].size <= MOST_BYTES; ) {
      const [next] = left.splice(0, 1);
      await encoded(next).then(
        (file) => {
          batch.name.push(next.name);
          batch.file.push(file);
          bytes += next.size + encodeURIComponent(next.name).length + BYTES_A_FIELD;
        },
        (error) => told.faults.push(error.message),
      );
    }
    if (batch.name.length > 0) await importFrom(batch);
  }
  return told;
}

/**
 * Reviews one game, and shows its progress, from 0 to 1. Returns the server's warnings.
 * @param {{ id: number, again?: boolean }} game
 * @param {string} job
 * @param {(share: number) => void} show
 */
export async function review(game, job, show) {
  const answer = warned("/page/games-review", { ...game, job });
  return (await watched(answer, job, (_, share) => share === null || show(share)))[1];
}
