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
 */

/** @type {Setup} */
export const current = { lexicon: "", tiles: [], filters: [], schema: [], queries: [], locked: "" };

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
 */
export async function request(path, params = {}) {
  const fields = Object.entries({ lexicon: current.lexicon, ...params }).flatMap(([name, value]) =>
    [undefined, false, ""].some((empty) => value === empty) ? [] : [value].flat().map((each) => [name, String(each)]),
  );
  const options = {
    method: "POST",
    headers: { "Rackql-Page": "1", ...keyHeader() },
    body: new URLSearchParams(fields),
  };
  const response = await fetch(path, options).catch(() => {
    throw new Error("rackql does not answer. Is 'rackql serve' still running?");
  });
  noteStamp(response);
  if (response.ok) return response;
  const { error = response.statusText, field = "" } = await response.json().catch(() => ({}));
  throw response.status === 400 ? new Refusal(error, field) : new Error(error);
}

/** @param {Response} response */
export function warningsOf(response) {
  const warnings = response.headers.get("Rackql-Warnings")?.split(",") ?? [];
  return warnings.map((warning) => `Warning: ${decodeURIComponent(warning)}`);
}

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
