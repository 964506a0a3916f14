import { keyHeader } from "./key.js";

/** A name that no other tab will choose. Browsers offer `crypto.randomUUID` only on HTTPS and localhost. */
export const randomName = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Work of which only the latest counts. Starting it again stops what the server is still doing. */
export class Job {
  #name = "";

  constructor() {
    addEventListener("pagehide", () => this.stop());
  }

  get isRunning() {
    return this.#name !== "";
  }

  /**
   * Calls `done` or `failed`, unless it has been started again or dropped by then.
   * @template T
   * @param {(name: string) => Promise<T>} work gets the name to send as the parameter `job`
   * @param {(value: T) => void} done
   * @param {(error: Error) => void} failed
   */
  async run(work, done, failed) {
    this.drop();
    const name = randomName();
    this.#name = name;
    const outcome = await work(name).then(
      (value) => () => done(value),
      (error) => () => failed(error),
    );
    if (this.#name !== name) return;
    this.#name = "";
    outcome();
  }

  /** Tells the server to stop, and to send what it has found so far. */
  async stop() {
    if (!this.isRunning) return;
    const body = new URLSearchParams({ job: this.#name });
    // With keepalive, it is sent even if the page is being closed.
    await fetch("/api/stop", { method: "POST", headers: keyHeader(), body, keepalive: true }).catch(() => {});
  }

  /** Stops the work, and ignores its answer. */
  drop() {
    this.stop();
    this.#name = "";
  }
}
