import { request, warningsOf } from "./api.js";
import { button, el, onPress, say } from "./dom.js";
import { Job } from "./job.js";

/**
 * @param {string} name
 * @param {Blob} blob
 */
export function saveFile(name, blob) {
  const url = URL.createObjectURL(blob);
  el("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
  if (isSecureContext) return;
  say(
    "download-status",
    `The connection is not encrypted, so your browser may hold ${name} back until you choose Keep.`,
  );
  addEventListener("hashchange", () => say("download-status", ""), { once: true });
}

/**
 * Makes a button download a file. The page must also have elements with its id and "-cancel" and "-status".
 * @param {string} id
 * @param {() => [path: string, params: import("./api.js").Params]} source
 */
export function offerDownload(id, source) {
  const job = new Job();
  const [start, cancel] = [button(id), button(`${id}-cancel`)];

  /** @param {import("./dom.js").Status} status */
  function show({ text, kind }) {
    if (document.activeElement === cancel) start.focus();
    cancel.hidden = kind !== "busy";
    // With ariaDisabled the button keeps the keyboard's focus, which a disabled one would lose.
    start.ariaDisabled = String(kind === "busy");
    say(`${id}-status`, text, kind);
  }

  /** @param {string} name */
  async function fetchFile(name) {
    const [path, params] = source();
    const response = await request(path, { ...params, job: name });
    return { response, blob: await response.blob() };
  }

  onPress(start, () => {
    if (job.isRunning) return;
    show({ text: "Making the file", kind: "busy" });
    job.run(
      fetchFile,
      ({ response, blob }) => {
        const name = /filename="(.+)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1] ?? "rackql.json";
        const warnings = warningsOf(response);
        saveFile(name, blob);
        show({ text: [`Saved ${name}.`, ...warnings].join(" "), kind: warnings.length ? "error" : undefined });
      },
      (error) => show({ text: error.message, kind: "error" }),
    );
  });
  onPress(cancel, () => {
    job.drop();
    show({ text: "The download was cancelled." });
  });
}
