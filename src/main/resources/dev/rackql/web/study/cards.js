// The card that is asked, and the answers to one.

import { drawTile } from "../board/drawing.js";
import { spell, tileOf, unbracketed } from "../board/tiles.js";
import { current } from "../lib/api.js";
import { el } from "../lib/dom.js";

/** @param {string} word */
export const capitals = (word) =>
  spell(word, current.tiles)
    .map((letter) => tileOf(letter, current.tiles)?.capital ?? letter)
    .join("");

/** @param {{ kind: string, question: string }} card */
export function questionText({ kind, question }) {
  if (kind === "position") return `${capitals(question.replace(/-\w+$/, ""))} on a board`;
  return kind === "hooks" ? `?${capitals(question)}?` : capitals(question);
}

/** @param {import("./server.js").Left | undefined} left */
export function pilesText(left) {
  const piles = left ? Object.entries({ due: left.due, missed: left.missed, new: left.fresh }) : [];
  return piles.flatMap(([name, cards]) => (cards ? [`${cards}\u00a0${name}`] : [])).join(" · ");
}

/** @param {import("./server.js").Prompt} prompt */
export function drawPrompt({ kind, tiles }) {
  const letters = unbracketed(tiles);
  const gap = () => el("span", { class: "tile hook" }, "?");
  const drawn = letters.map((letter) => drawTile(letter, current.tiles));
  const all = kind === "hooks" ? [gap(), ...drawn, gap()] : drawn;
  const name = kind === "hooks" ? `The hooks of ${letters.join("")}` : letters.join(" ");
  const row = el("span", { class: "tiles", role: "img", "aria-label": name }, all);
  row.style.setProperty("--length", String(all.length));
  return row;
}

/**
 * Fades a tile for each letter of the last word typed. Of two alike, one that is faded stays so.
 * @param {HTMLElement} row
 * @param {string} typed
 */
export function markUsed(row, typed) {
  const left = spell(capitals(typed.replace(/.*[\s,]/, "")), current.tiles);
  const isFaded = (/** @type {Element} */ tile) => Number(tile.matches(".lifted"));
  for (const tile of [...row.querySelectorAll(".tile")].sort((a, b) => isFaded(b) - isFaded(a))) {
    const at = left.indexOf(tile.textContent);
    if (tile.classList.toggle("lifted", at >= 0)) left.splice(at, 1);
  }
}

/**
 * Draws the answers, with the missed ones first, since a phone shows only a few.
 * @param {import("./server.js").Attempt} attempt
 */
export function drawAnswers({ answers, found, typed }) {
  const hooks = (/** @type {string} */ letters) => el("span", { class: "hooks" }, letters);
  const wrong = typed.split(" ").filter((word) => word && !found.includes(word));
  const rows = answers
    .toSorted((a, b) => Number(found.includes(a.word)) - Number(found.includes(b.word)))
    .map(({ word, frontHooks, backHooks, definition, isNew }) => {
      const mark = typed && (found.includes(word) ? "found" : "missed");
      return el(
        "li",
        { class: mark },
        el(
          "span",
          { class: "spelt" },
          hooks(frontHooks),
          el("strong", {}, capitals(word), isNew && "+"),
          hooks(backHooks),
        ),
        el("span", { class: "mark" }, mark),
        definition && el("span", { class: "meaning" }, definition),
      );
    });
  return [
    wrong.length > 0 && el("li", { class: "wrong" }, `Wrong: ${wrong.map(capitals).join(", ")}`),
    answers.length === 0 && el("li", {}, "It takes no hook."),
    ...rows,
  ];
}

/**
 * What to say of the latest words, if they were not right.
 * @param {import("./server.js").Attempt} attempt
 */
export const remarks = ({ guesses }) =>
  guesses
    .flatMap(
      ({ verdict, word }) =>
        ({
          right: [],
          not_a_word: `${word} is not a word.`,
          typo: `${word} does not fit this card's tiles, so it is taken for a typo.`,
          repeated: `You have typed ${word} already.`,
          not_tiles: `'${word}' cannot be made of tiles, so it is ignored.`,
          no_end: `Type the whole word, or say which end: ${word}- or -${word}.`,
        })[verdict],
    )
    .join(" ");

/** @param {import("./sitting.js").Given} answer */
export function comesBack({ grade, days }) {
  if (grade === "again" || days === 0) return "comes back soon";
  return days === 1 ? "due tomorrow" : `due in ${days} days`;
}
