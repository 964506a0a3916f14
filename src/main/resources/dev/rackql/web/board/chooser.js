import { byId } from "../lib/dom.js";
import { tile } from "./tiles.js";

/** Asks for one of the letters, or with `many` for some. Gives none if the person cancels. */
export function choose(title, letters, tiles, many) {
  const dialog = byId("chooser");
  const buttons = letters.map((letter) => tile(letter, {
    tiles,
    tag: "button",
    type: "button",
    "aria-pressed": "false",
    onclick: ({ target }) => {
      target.ariaPressed = target.ariaPressed !== "true";
      if (!many) dialog.close("ok");
    },
  }));
  byId("chooser-title").textContent = title;
  byId("chooser-ok").hidden = !many;
  byId("choices").replaceChildren(...buttons);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(letters.filter((_, i) => dialog.returnValue === "ok" && buttons[i].ariaPressed === "true"));
  });
}
