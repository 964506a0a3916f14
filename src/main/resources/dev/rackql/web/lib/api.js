import { keyHeader } from "./key.js";

/** @typedef {Record<string, string | string[] | number | boolean | undefined>} Params */

/**
 * The chosen lexicon, and what the server says of it.
 * @typedef {object} Setup
 * @property {string} lexicon
 * @property {import("../board/tiles.js").Tile[]} tiles
 * @property {{ name: string, label: string, help: string }[]} filters
 * @property {{ table: string, column: string, type: string }[]} schema
 * @property {{ name: string, sql: string }[]} queries
 * @property {string} locked where the key is, if the page lacks it
 * @property {boolean} mayQuit whether this browser may stop the server
 * @property {boolean} isOnlyBundled whether the bundled list is the only lexicon
 * @property {boolean} hasConflicts whether a syncing program has left a conflicted copy of the database
 */

/** @type {Setup} */
export const current = {
  lexicon: "",
  tiles: [],
  filters: [],
  schema: [],
  queries: [],
  locked: "",
  mayQuit: false,
  isOnlyBundled: false,
  hasConflicts: false,
};

/** The database's version. It changes with every write, and this object then sends the event "change". */
export const database = Object.assign(new EventTarget(), { stamp: "" });

/** For a request that depends on the player's time of day. */
export const zone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** The server understood, and said no. Asking again would not help. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {string} field the parameter at fault, if it knows
   */
  constructor(message, field) {
    super(message);
    this.field = field;
  }
}

/** The request needs the server's key, and the page has none that works. */
export class Locked extends Error {}

/** The server has stopped, or cannot be reached. */
export class NoAnswer extends Error {}

/** @param {Response} response */
function noteStamp(response) {
  const known = database.stamp;
  database.stamp = response.headers.get("Rackql-Stamp") ?? known;
  if (known && known !== database.stamp) database.dispatchEvent(new Event("change"));
}

/**
 * Posts a form, with a field for each item of a list and none for what is empty, and throws the server's message if it fails.
 * @param {string} path
 * @param {Params} params
 * @param {Blob} [bytes] a piece of a file to send, in which case the fields go in the address
 */
export async function request(path, params = {}, bytes = undefined) {
  const fields = Object.entries({ lexicon: current.lexicon, ...params }).flatMap(([name, value]) =>
    [undefined, false, ""].some((empty) => value === empty) ? [] : [value].flat().map((each) => [name, String(each)]),
  );
  const form = new URLSearchParams(fields);
  const options = { method: "POST", headers: { "Rackql-Page": "1", ...keyHeader() }, body: bytes ?? form };
  const response = await fetch(bytes ? `${path}?${form}` : path, options).catch(() => {
    throw new NoAnswer("rackql does not answer. Is it still running?");
  });
  noteStamp(response);
  if (response.ok) return response;
  const { error = response.statusText, field = "" } = await response.json().catch(() => ({}));
  if (response.status === 401) throw new Locked(error);
  throw response.status === 400 ? new Refusal(error, field) : new Error(error);
}

/** @param {Response} response */
export const notesOf = (response) => response.headers.get("Rackql-Warnings")?.split(",").map(decodeURIComponent) ?? [];

/** @param {Response} response */
export const warningsOf = (response) => notesOf(response).map((warning) => `Warning: ${warning}`);

/**
 * The answer, and what the server warns of beside it.
 * @template T
 * @param {string} path
 * @param {Params} [params]
 * @returns {Promise<[T, string[]]>}
 */
export async function warned(path, params) {
  const response = await request(path, params);
  return [await response.json(), warningsOf(response)];
}

/**
 * @template T
 * @param {string} path
 * @param {Params} [params]
 * @returns {Promise<T>}
 */
export const json = async (path, params) => (await request(path, params)).json();
