/** In base 64, a file must fit the server's limit on a request. */
export const MOST_BYTES = 750_000;

/**
 * A file's bytes, as a form can carry them.
 * @param {File} file
 */
export async function encoded(file) {
  if (file.size > MOST_BYTES) throw new Error(`${file.name} is larger than the page's limit of 750 KB.`);
  if (file.size === 0) throw new Error(`${file.name} is empty.`);
  const bytes = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte));
  return btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * The files that were dropped, and those with a wanted name in any folders that were.
 * @param {DataTransfer} drop
 * @param {RegExp} wanted
 */
export async function filesOf(drop, wanted) {
  // The browser empties a drop as soon as its event is over.
  const items = [...drop.items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const found = items.map(({ entry, file }) => (entry?.isDirectory ? inside(entry, wanted) : file ? [file] : []));
  return (await Promise.all(found)).flat();
}

/**
 * @param {FileSystemEntry} entry
 * @param {RegExp} wanted
 * @returns {Promise<File[]>}
 */
async function inside(entry, wanted) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    return wanted.test(entry.name) ? [await new Promise((done, failed) => file.file(done, failed))] : [];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  for (;;) {
    /** @type {FileSystemEntry[]} a hundred at a time, and at last none */
    const some = await new Promise((done, failed) => reader.readEntries(done, failed));
    if (some.length === 0) return files;
    for (const each of some) files.push(...(await inside(each, wanted)));
  }
}
