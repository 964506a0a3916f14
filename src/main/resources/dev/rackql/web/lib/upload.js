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

/** What a system leaves in folders, which is nothing of the user's. */
const SYSTEM_FILE = /^(\..*|__MACOSX|thumbs\.db|desktop\.ini)$/i;

/**
 * The files that were dropped, and those in any folders that were. The latter are named by their paths.
 * @param {DataTransfer} drop
 */
export async function filesOf(drop) {
  // The browser empties a drop as soon as its event is over.
  const items = [...drop.items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const found = items.map(({ entry, file }) => (entry?.isDirectory ? inside(entry) : file ? [file] : []));
  return (await Promise.all(found)).flat();
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<File[]>}
 */
async function inside(entry) {
  if (entry.isFile) {
    /** @type {File} */
    const file = await new Promise((done, failed) => /** @type {FileSystemFileEntry} */ (entry).file(done, failed));
    return [new File([file], entry.fullPath.slice(1))];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  for (;;) {
    /** @type {FileSystemEntry[]} a hundred at a time, and at last none */
    const some = await new Promise((done, failed) => reader.readEntries(done, failed));
    if (some.length === 0) return files.flat();
    for (const each of some.filter(({ name }) => !SYSTEM_FILE.test(name))) files.push(await inside(each));
  }
}
