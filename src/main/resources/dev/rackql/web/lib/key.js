// The server's key comes in the address that rackql prints, and is then kept in the browser's storage.

import { address, changeAddress } from "./address.js";
import { recall, remember } from "./memory.js";

/** @type {string | undefined} */
let given;

/** Takes the key out of the address, which may be copied or bookmarked. */
export function takeKey() {
  const { key, ...rest } = address();
  given = key?.trim();
  if (key !== undefined) changeAddress(rest, false);
}

/** @returns {Record<string, string>} */
export function keyHeader() {
  const key = given ?? recall("key");
  return key && /^\w+$/.test(key) ? { Authorization: `Bearer ${key}` } : {};
}

/**
 * Keeps a key only if it works, so that a link with a wrong one locks nobody out. Returns whether there is another key
 * to try.
 * @param {boolean} works
 */
export function settleKey(works) {
  if (given === undefined) return false;
  if (works) remember("key", given);
  // The stored key is the one to use from now on, as another tab may change it.
  if (!works || recall("key") === given) given = undefined;
  return !works;
}

/** @param {string} key the server's new key */
export function replaceKey(key) {
  given = key;
  settleKey(true);
}
