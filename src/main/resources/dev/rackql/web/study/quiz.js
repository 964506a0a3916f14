// The quiz: turns keys and taps into the steps of a sitting, and draws it.

import { bracketed, unbracketed } from "../board/tiles.js";
import { around, button, byId, count, el, fill, input, onPress, say } from "../lib/dom.js";
import { capitals, comesBack, drawAnswers, drawPrompt, markUsed, pilesText, remarks } from "./cards.js";
import { showDrill } from "./drill.js";
import { timeOf } from "./server.js";
import { Sitting } from "./sitting.js";

const box = input("guess");
const grades = [...byId("grades").querySelectorAll("button")].filter(({ value }) => value);

/** @type {Sitting | undefined} */
let sitting;
let onEnd = () => {};
/** Steps wait their turn, so that a fast typist loses no word to the card before. */
let steps = Promise.resolve();
let waiting = 0;
/** The showing of a card whose time ran out last. */
let timedOut = 0;

/**
 * @param {(sitting: Sitting) => Promise<void>} step
 * @param {string} [line] goes back into the box if it could not be judged
 */
function take(step, line = "") {
  const taker = sitting;
  if (!taker) return;
  waiting++;
  steps = steps.then(async () => {
    const before = taker.attempt;
    try {
      await step(taker);
      say("quiz-status", taker.attempt && taker.attempt !== before ? remarks(taker.attempt) : "", "error");
      say("drill-news", "");
    } catch (error) {
      if (taker.prompt && taker.attempt === before) box.value = `${line} ${box.value}`.trim();
      for (const status of ["quiz-status", "drill-news"])
        say(status, error instanceof Error ? error.message : String(error), "error");
    }
    waiting--;
    draw();
  });
}

/** @param {Sitting} sitting */
function drawAsked({ prompt, left, given, isOver }) {
  const key = prompt ? prompt.ticket + prompt.tiles : String(isOver && given.map(({ grade }) => grade));
  if (byId("asked").dataset.key === key) return;
  byId("asked").dataset.key = key;
  const right = given.filter(({ grade }) => grade !== "again").length;
  const later = left?.later ? ` The next card is due on ${timeOf(left.later)}.` : "";
  const done = isOver && el("p", {}, el("strong", {}, "All done. "), `${right} of ${given.length} right.${later}`);
  fill(byId("asked"), prompt ? drawPrompt(prompt) : done);
}

/**
 * What the panel of grades is about: the present card once it is shown or has had a slip, and otherwise the last one.
 * @param {Sitting} sitting
 * @returns {{ verdict: import("../lib/dom.js").Status["text"], grade: string, answered?: import("./server.js").Attempt } | undefined}
 */
function resultOf({ prompt, attempt, isShown, isSaved, hasSlipped, given }) {
  if (attempt && isShown) {
    const verdict = attempt.typed ? "Go on, or choose another grade." : "How well did you know it?";
    return { verdict, grade: attempt.typed && attempt.grade, answered: attempt };
  }
  if (hasSlipped) {
    return isSaved
      ? { verdict: "A miss. Type on, or give another grade.", grade: "again" }
      : { verdict: "Type on, or give this card a grade.", grade: "" };
  }
  const last = given.at(-1);
  if (!last) return;
  const { kind, question } = last.prompt;
  if (prompt?.kind === kind && prompt.question === question) {
    return {
      verdict: "The same card again, without its answers.",
      grade: last.grade,
    };
  }
  if (kind === "position")
    return { verdict: `Last card, a position: ${last.grade}, ${comesBack(last)}.`, grade: last.grade };
  const verdict = ["Last card, ", el("strong", {}, capitals(question)), `: ${last.grade}, ${comesBack(last)}.`];
  return { verdict, grade: last.grade, answered: last.attempt };
}

/** @param {Sitting} sitting */
function drawResult(sitting) {
  const { isShown, isSaved, hasSlipped, given } = sitting;
  const result = resultOf(sitting);
  byId("result").hidden = !result;
  if (!result) return;
  const isLate = isShown && sitting.showing === timedOut;
  say("verdict", [isLate && "The time is up. ", result.verdict].flat());
  for (const each of grades) each.ariaPressed = String(each.value === result.grade);
  button("quiz-undo").ariaDisabled = String(given.length === 0 && !isSaved && !hasSlipped);
  byId("result").classList.toggle("asking", isShown);
  fill(byId("answers"), result.answered ? drawAnswers(result.answered) : []);
}

/** Draws the parts of the quiz that depend on what is typed in the box. */
function drawEntry() {
  if (!sitting) return;
  const { prompt, attempt, isShown, isOver } = sitting;
  const grade = grades.find(({ value }) => value === attempt?.grade)?.lastChild?.textContent?.trim();
  markUsed(byId("asked"), prompt?.kind === "anagrams" ? box.value : "");
  const show = sitting.plan.hidesCount && attempt?.typed ? "That is all" : "Show";
  const idle = isOver ? "Finish" : "Go on";
  byId("quiz-go").textContent = !prompt ? idle : isShown ? String(grade) : box.value.trim() ? "Enter" : show;
}

function drawTime() {
  const seconds = sitting?.secondsLeft;
  byId("quiz-time").textContent = seconds === undefined ? "" : `${seconds} s`;
}

/** Shows the answers when the time is up, and drops whatever is half typed. */
function watchTime() {
  drawTime();
  if (sitting?.secondsLeft !== 0 || sitting.showing === timedOut || waiting > 0 || !byId("quiz").checkVisibility())
    return;
  timedOut = sitting.showing;
  box.value = "";
  take((each) => each.guess(""));
}

export function draw() {
  const wasHidden = byId("quiz").hidden;
  byId("quiz").hidden = showDrill(sitting, take) || !sitting;
  if (!sitting || byId("quiz").hidden) return;
  if (wasHidden) box.focus();
  const { prompt, attempt, left, isShown } = sitting;
  drawAsked(sitting);
  drawResult(sitting);
  drawEntry();
  drawTime();
  say("quiz-left", pilesText(left));
  const found = attempt?.found ?? [];
  const isHidden = sitting.plan.hidesCount && !isShown;
  const tally = el(
    "strong",
    {},
    `${found.length} ${isHidden ? "so far" : `of ${count(prompt?.answers ?? 0, "word")}`}`,
  );
  say("found", prompt ? [tally, ` ${found.map(capitals).join(" ")}`] : "");
  const hint = prompt?.kind === "hooks" ? "A word, or b- or -s" : "Type a word";
  box.placeholder = prompt ? (isShown ? "Choose a grade" : hint) : "";
  button("quiz-shuffle").ariaDisabled = String(prompt?.kind !== "anagrams");
  // Over a phone's keyboard there is room for the card, or for its answers.
  byId("quiz")
    .querySelector(isShown ? "#answers li" : "#quiz-end")
    ?.scrollIntoView({ block: "nearest" });
}

function shuffle() {
  const prompt = sitting?.prompt;
  if (prompt?.kind !== "anagrams") return;
  const drawn = unbracketed(prompt.tiles).map((letter) => ({ letter, place: Math.random() }));
  prompt.tiles = drawn
    .sort((a, b) => a.place - b.place)
    .map(({ letter }) => bracketed(letter))
    .join("");
  draw();
}

export function end() {
  take(async (ended) => {
    if (ended !== sitting) return;
    sitting = undefined;
    draw();
    onEnd();
  });
}

/** What Enter does when the box is empty. */
function goOn() {
  if (!sitting) return;
  const { prompt, isShown, isOver } = sitting;
  if (isOver) return end();
  take(async (each) => {
    // The key was meant for the card that the player saw, so it is ignored if the quiz has moved on.
    if (each.prompt !== prompt || each.isShown !== isShown) return;
    if (!prompt) await each.next();
    else await (isShown && each.attempt ? each.grade(each.attempt.grade) : each.guess(""));
  });
}

byId("quiz-form").onsubmit = (event) => {
  event.preventDefault();
  const line = box.value.trim();
  box.value = "";
  if (line && (waiting > 0 || (sitting?.prompt && !sitting.isShown))) take((each) => each.guess(line), line);
  else if (!line) goOn();
};

// A phone's keyboard sends no keys, only text.
box.oninput = () => {
  const typed = box.value;
  if (/^[1-4 ]$/.test(typed)) box.value = "";
  if (typed === " ") shuffle();
  else if (/^[1-4]$/.test(typed)) take((each) => each.grade(grades[Number(typed) - 1].value));
  drawEntry();
};

addEventListener("keydown", (event) => {
  if (!byId("quiz").checkVisibility() || around(event.target, "select")) return;
  const { key, repeat, ctrlKey, metaKey } = event;
  if (repeat && /^(Enter|[1-4])$/.test(key)) {
    event.preventDefault();
  } else if (key === "Escape" && !box.value) {
    end();
  } else if (key === "Escape") {
    box.value = "";
    drawEntry();
  } else if ((ctrlKey || metaKey) && key === "z" && !box.value) {
    event.preventDefault();
    take((each) => each.undo());
  } else if (!ctrlKey && !metaKey && (/^\S$/u.test(key) || (key !== "Tab" && event.target === document.body))) {
    box.focus();
  }
});

// The box keeps the focus, so a phone's keyboard stays as it is.
byId("quiz").onmousedown = (event) => {
  if (around(event.target, "button")) event.preventDefault();
};
byId("quiz-go").onclick = (event) => {
  if (event.detail > 1) event.preventDefault();
  // A player who types nothing needs no keyboard on the screen. Any key brings the focus back.
  else if (event.detail === 1 && !box.value && !sitting?.attempt?.typed) box.blur();
};

// A finger can spell with the tiles themselves, and take one back.
byId("asked").onclick = ({ target }) => {
  const tile = around(target, ".tile");
  if (!tile || sitting?.prompt?.kind !== "anagrams" || sitting.isShown) return;
  const [word, letter] = [capitals(box.value), tile.textContent];
  const at = word.lastIndexOf(letter);
  const isUsed = tile.classList.toggle("lifted") === false;
  box.value = isUsed ? word.slice(0, at) + word.slice(at + letter.length) : word + letter;
  drawEntry();
};
for (const each of grades) onPress(each, () => take((taker) => taker.grade(each.value)));
setInterval(watchTime, 200);
byId("quiz-undo").onclick = () => take((each) => each.undo());
byId("quiz-shuffle").onclick = shuffle;
for (const id of ["quiz-end", "drill-end"]) onPress(byId(id), end);

/**
 * @param {import("./sitting.js").Plan} plan
 * @param {() => void} ended
 */
export function start(plan, ended) {
  sitting = new Sitting(plan);
  onEnd = ended;
  timedOut = 0;
  box.value = "";
  draw();
  take((each) => each.next());
}

/** The lexicon of the quiz that is running, if there is one. */
export const lexicon = () => sitting?.plan.lexicon;
