// The Play view's choices for a new game: the opponent, the challenge rule, the clock and the board.

import { editPremiums, layoutOf, offerLayouts } from "../board/layouts.js";
import { button, el, fill, input, onPress, select } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";

const CHAMPION = 10;

let board = recall("game-board") ?? "standard";

/** @param {number} level */
export const levelName = (level) => (level === CHAMPION ? `Level ${level}, the champion` : `Level ${level}`);

/** @param {string} name */
function chooseBoard(name) {
  board = name;
  select("game-layout").value = layoutOf(name);
  button("game-premiums").textContent = name === layoutOf(name) ? "Squares" : "Squares (changed)";
}

/** @param {(error: Error) => void} failed */
export function offerChoices(failed) {
  fill(
    select("level"),
    Array.from({ length: CHAMPION }, (_, i) => el("option", { value: i + 1 }, levelName(i + 1))),
  );
  select("level").value = "5";
  for (const box of [select("level"), select("game-challenge"), input("game-clock")]) {
    box.value = recall(box.id) ?? box.value;
    box.onchange = () => remember(box.id, box.value);
  }
  for (const name of ["common", "clean"]) {
    const box = input(`${name}-game`);
    box.checked = recall(name) === "true";
    box.onchange = () => remember(name, String(box.checked));
  }
  /** @param {string | undefined} name */
  const keepBoard = (name = board) => {
    chooseBoard(name);
    remember("game-board", name);
  };
  offerLayouts(select("game-layout")).onchange = () => keepBoard(select("game-layout").value);
  onPress(button("game-premiums"), () => editPremiums(board).then(keepBoard, failed));
  chooseBoard(board);
}

export const chosenGame = () => ({
  level: select("level").value,
  common: input("common-game").checked,
  clean: input("clean-game").checked,
  challenge: select("game-challenge").value,
  clock: Number(input("game-clock").value) === 0 ? undefined : input("game-clock").value,
  board: board === "standard" ? undefined : board,
});
