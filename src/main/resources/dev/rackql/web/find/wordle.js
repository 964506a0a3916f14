// Wordle's guesses as rows of squares, which a press turns yellow, then green, then grey again.

import { tileOf } from "../board/tiles.js";
import { current } from "../lib/api.js";
import { byId, el, fill, input } from "../lib/dom.js";
import { answerLength, asFilter, readGuesses } from "./guesses.js";

/** @typedef {import("./guesses.js").Guess} Guess */

/** @type {Record<string, { colour: string, next: string }>} */
const MARKS = {
  ".": { colour: "grey", next: "y" },
  y: { colour: "yellow", next: "g" },
  g: { colour: "green", next: "." },
};

/** The box that is typed in, and the unseen one that the form sends. */
const [typed, filter] = [input("guesses"), input("wordle")];
/** @type {Guess[]} */
let guesses = [];

const plainWords = () => guesses.map(({ letters }) => letters.join("")).join(" ");

/**
 * @param {Guess} guess
 * @param {number} i
 */
function drawSquare({ letters, marks }, i) {
  const capital = tileOf(letters[i], current.tiles)?.capital ?? letters[i];
  const square = el("button", { type: "button" }, capital);
  const paint = () => {
    square.className = MARKS[marks[i]].colour;
    square.ariaLabel = `${capital}, letter ${i + 1}, ${square.className}`;
  };
  square.onclick = () => {
    marks[i] = MARKS[marks[i]].next;
    paint();
    // Colours that were typed would now be out of date.
    if (typed.value.includes("=")) typed.value = plainWords();
    filter.value = asFilter(guesses);
    filter.dispatchEvent(new Event("input", { bubbles: true }));
  };
  paint();
  return square;
}

function draw() {
  const length = answerLength(guesses);
  const rows = guesses.map((guess) =>
    el(
      "div",
      { class: "guess", role: "group", "aria-label": guess.letters.join("") },
      guess.letters.map((_, i) => drawSquare(guess, i)),
      guess.letters.length !== length && el("small", { class: "muted" }, `Not used until it has ${length} letters.`),
    ),
  );
  fill(byId("guess-rows"), rows);
  filter.value = asFilter(guesses);
}

typed.oninput = () => {
  guesses = readGuesses(typed.value, guesses, current.tiles);
  draw();
};

/** Shows the filter's guesses, if an address or an example has changed them. */
export function showGuesses() {
  if (filter.value === asFilter(guesses)) return;
  guesses = readGuesses(filter.value, [], current.tiles);
  typed.value = plainWords();
  draw();
}
