// The word judge of a club: one verdict on a whole play, which then leaves the screen. Nothing is stored.

import { current, json } from "../lib/api.js";
import { button, byId, el, fill, input, say } from "../lib/dom.js";
import { Job } from "../lib/job.js";

const SHOWN_MS = 10_000;

const view = byId("view-judge");
const box = input("judge-words");
const job = new Job();
let timer = 0;

function clear() {
  clearTimeout(timer);
  job.drop();
  view.removeAttribute("data-verdict");
  fill(byId("judgement"));
  say("judge-status", "");
  byId("judge-form").hidden = false;
  box.value = "";
  box.focus();
}

/** @param {{ verdict: string, words: string, lexicon: string }[]} rows */
function show([{ verdict, words, lexicon }]) {
  view.dataset.verdict = verdict;
  byId("judge-form").hidden = true;
  fill(byId("judgement"), el("strong", {}, verdict), el("p", {}, words), el("p", {}, `Lexicon: ${lexicon}`));
  timer = setTimeout(clear, SHOWN_MS);
}

byId("judge-form").onsubmit = (event) => {
  event.preventDefault();
  if (!box.value.trim()) return;
  job.run(
    () => json("/api/check", { judge: true, word: box.value }),
    show,
    (error) => say("judge-status", error.message, "error"),
  );
};

// Enter does not clear a verdict, as a second press of it would do so before anyone had read it.
addEventListener("keydown", ({ key }) => {
  if (!view.hidden && (key === "Escape" || (view.dataset.verdict && /^\p{L}$/u.test(key)))) clear();
});
byId("judgement").onclick = ({ detail }) => detail < 2 && clear();

button("judge-screen").hidden = !document.fullscreenEnabled;
button("judge-screen").onclick = () => view.requestFullscreen().finally(() => box.focus());

export function refresh() {
  const caveat = current.isOnlyBundled ? ", which is no tournament list" : "";
  byId("judge-title").textContent = `Word judge for ${current.lexicon}${caveat}`;
}

export const enter = clear;

export function leave() {
  clear();
  if (document.fullscreenElement) document.exitFullscreen();
}
