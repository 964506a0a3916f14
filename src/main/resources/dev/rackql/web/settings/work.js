// Long work in Settings. It runs behind a dialog that shows its progress and can cancel it.

import { notesOf, request, zone } from "../lib/api.js";
import { button, byId, el, say, within } from "../lib/dom.js";
import { Job } from "../lib/job.js";
import { watched } from "../lib/progress.js";
import { download, upload } from "../lib/transfer.js";

const dialog = within(document, "#work", HTMLDialogElement);
const bar = within(dialog, "progress", HTMLProgressElement);
const job = new Job();
let isCancelled = false;

/** Sends the event "end" after each piece of work, however it ended. */
export const work = new EventTarget();

/**
 * @param {string} task
 * @param {number | null} share
 */
function show(task, share) {
  if (!isCancelled && task) say("work-task", task);
  if (share === null) bar.removeAttribute("value");
  else bar.value = share;
}

function stopIfCancelled() {
  if (isCancelled) throw new Error("Cancelled. Nothing was changed.");
}

/**
 * @param {string} task
 * @returns {import("../lib/transfer.js").Watcher}
 */
const watcher = (task) => (share) => {
  stopIfCancelled();
  show(task, share);
};

/** The steps that one piece of work can take. */
class Steps {
  /** @type {string[]} what the server has said beside its answers */
  notes = [];

  /** @param {string} name the job's */
  constructor(name) {
    this.name = name;
  }

  /**
   * @param {File} file
   * @param {boolean} [isDatabase]
   */
  upload = (file, isDatabase) => upload(file, watcher(`Sending ${file.name}`), isDatabase);

  /** @param {import("../lib/transfer.js").Offer} offer */
  download = (offer) => download(offer, watcher(`Fetching ${offer.name}`));

  /**
   * Asks the server. After Cancel it still waits for the answer, since only that tells whether the change was made.
   * @template T
   * @param {string} path
   * @param {import("../lib/api.js").Params} params
   * @returns {Promise<T>}
   */
  async ask(path, params) {
    stopIfCancelled();
    show("Working", null);
    const response = await watched(request(path, { ...params, job: this.name, zone: zone() }), this.name, show);
    this.notes.push(...notesOf(response).map((note) => note[0].toUpperCase() + note.slice(1)));
    return response.json();
  }
}

/**
 * Does some work, and puts what it returns, or its error, in a status line.
 * @param {string} title
 * @param {string} status the id of that line
 * @param {(steps: Steps) => Promise<import("../lib/dom.js").Child[]>} act
 */
export function perform(title, status, act) {
  if (job.isRunning) return;
  /** @type {typeof say} */
  const end = (...line) => {
    dialog.close();
    say(...line);
    byId(status).scrollIntoView({ block: "nearest" });
    work.dispatchEvent(new Event("end"));
  };
  isCancelled = false;
  // What an earlier change said may not be true after this one.
  for (const line of byId("view-settings").querySelectorAll(".outcome")) say(line.id, "");
  say("work-title", title);
  show("Starting", null);
  dialog.showModal();
  job.run(
    async (name) => {
      const steps = new Steps(name);
      return [...(await act(steps)), ...steps.notes.map((note) => el("span", { class: "note" }, note))];
    },
    (said) => end(status, said),
    (error) => end(status, error.message, "error"),
  );
}

async function cancel() {
  isCancelled = true;
  await job.stop();
  if (job.isRunning) say("work-task", "Cancelling");
}

// Leaving the page would cancel the work, so the browser asks first.
addEventListener("beforeunload", (event) => job.isRunning && event.preventDefault());
button("work-cancel").onclick = cancel;
dialog.addEventListener("cancel", (event) => {
  event.preventDefault();
  cancel();
});
