// Files of any size, to and from the server. They travel in pieces, between which they can be cancelled.

import { json, request } from "./api.js";
import { saveFile } from "./download.js";

/** @typedef {{ file: string, name: string, size: number }} Offer a file that the server holds, by its id there */
/** @typedef {(share: number) => void} Watcher hears how much has travelled, from 0 to 1, and throws to cancel */

/** Within the server's limit on a request. */
const PIECE_BYTES = 1_000_000;

/**
 * Tells the server that it may delete a file.
 * @param {string} file
 */
export const release = (file) => json("/page/file-drop", { file }).catch(() => {});

/**
 * Sends a file, and returns its id on the server.
 * @param {File} chosen
 * @param {Watcher} watch
 * @param {boolean} [database] whether it is a database, which may be of any size
 */
export async function upload(chosen, watch, database) {
  /** @type {Offer} */
  const { file } = await json("/page/file-start", { name: chosen.name, size: chosen.size, database });
  try {
    for (let at = 0; at < chosen.size; at += PIECE_BYTES) {
      watch(at / chosen.size);
      const bytes = await chosen
        .slice(at, at + PIECE_BYTES)
        .arrayBuffer()
        .catch(() => {
          throw new Error(`${chosen.name} cannot be read, or has changed since you chose it. Choose it again.`);
        });
      await request("/page/file-append", { file, at }, new Blob([bytes], { type: "application/octet-stream" }));
    }
    return file;
  } catch (error) {
    release(file);
    throw error;
  }
}

/**
 * Fetches a file, and has the browser save it once it is whole.
 * @param {Offer} offer
 * @param {Watcher} watch
 */
export async function download({ file, name, size }, watch) {
  const pieces = [];
  for (let at = 0; at < size; at += pieces[pieces.length - 1].size) {
    watch(at / size);
    pieces.push(await (await request("/page/file-piece", { file, at })).blob());
    if (pieces[pieces.length - 1].size === 0) throw new Error(`${name} did not arrive whole.`);
  }
  saveFile(name, new Blob(pieces, { type: "application/octet-stream" }));
}
