import { saveFile } from "./dom.js";

/** The chosen lexicon, and what the server says of it: tiles, filters, schema, queries. */
export const current = { lexicon: "", tiles: [], filters: [], schema: [], queries: [] };

/** Posts a form, less its empty fields, and throws the server's message if it refuses. */
export async function request(path, params = {}) {
  const fields = Object.entries({ lexicon: current.lexicon, ...params })
    .filter(([, value]) => value !== "" && value !== false && value !== undefined);
  const headers = { "Rackql-Page": "1" };
  const response = await fetch(path, { method: "POST", headers, body: new URLSearchParams(fields) }).catch(() => {
    throw new Error("rackql does not answer. Is 'rackql serve' still running?");
  });
  if (!response.ok) throw new Error((await response.json().catch(() => ({}))).error ?? response.statusText);
  return response;
}

/** The answer, and what the server warns of beside it. */
export async function warned(path, params, reviver) {
  const response = await request(path, params);
  const warnings = response.headers.get("Rackql-Warnings")?.split(",").map(decodeURIComponent) ?? [];
  return [JSON.parse(await response.text(), reviver), warnings.map((warning) => `Warning: ${warning}`)];
}

export const json = async (path, params) => (await warned(path, params))[0];

export async function download(path, params) {
  const response = await request(path, params);
  const name = /filename="(.+)"/.exec(response.headers.get("Content-Disposition"))?.[1] ?? "rackql.json";
  saveFile(name, await response.blob());
}

/** Work of which only the latest counts. Starting it again stops what the server is still doing. */
export class Job {
  name = "";
  #running = false;

  constructor() {
    addEventListener("pagehide", () => this.stop());
  }

  /** Calls `done` or `failed`, unless it has been started again or dropped by then. */
  async run(work, done, failed) {
    this.drop();
    const name = (this.name = crypto.randomUUID());
    this.#running = true;
    const outcome = await work(name).then((value) => () => done(value), (error) => () => failed(error));
    if (this.name !== name) return;
    this.#running = false;
    outcome();
  }

  stop() {
    if (this.#running) navigator.sendBeacon("/api/stop", new URLSearchParams({ job: this.name }));
  }

  drop() {
    this.stop();
    this.#running = false;
    this.name = "";
  }
}
