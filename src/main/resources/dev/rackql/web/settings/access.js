// Who can reach the server: phones on the local network, and whoever has the key.

import { json } from "../lib/api.js";
import { button, byId, el, fill, input, onPress, say } from "../lib/dom.js";
import { replaceKey } from "../lib/key.js";
import { confirm } from "./controls.js";

/** @typedef {{ address: string, squares: string[] }} Code */
/** @typedef {{ isOn: boolean, codes: Code[], mayChange: boolean }} Access */

const STATUS = "access-status";

/** @param {Error} error */
const complain = (error) => say(STATUS, error.message, "error");

/** @param {Code} code */
function figure({ address, squares }) {
  const size = { width: squares.length, height: squares.length };
  const canvas = el("canvas", { ...size, role: "img", "aria-label": "The QR code of the address below" });
  const pen = canvas.getContext("2d");
  for (const [y, row] of squares.entries()) {
    for (const [x, square] of [...row].entries()) {
      if (!pen) continue;
      pen.fillStyle = square === "#" ? "#000" : "#fff";
      pen.fillRect(x, y, 1, 1);
    }
  }
  return el("figure", { class: "qr" }, canvas, el("figcaption", { class: "mono" }, address));
}

/** @param {Access} access */
export function drawAccess({ isOn, codes, mayChange }) {
  const [likeliest, ...others] = codes;
  input("phones").checked = isOn;
  input("phones").disabled = button("change-key").disabled = !mayChange;
  byId("access-elsewhere").hidden = mayChange;
  byId("no-network").hidden = !isOn || likeliest !== undefined;
  byId("phone-help").hidden = likeliest === undefined;
  fill(
    byId("phone-codes"),
    likeliest && figure(likeliest),
    others.length > 0 && el("details", {}, el("summary", {}, "This computer's other networks"), others.map(figure)),
  );
}

const redraw = () => json("/page/access").then(drawAccess, complain);

async function changeKey() {
  /** @type {{ key: string }} */
  const { key } = await json("/page/access-key");
  replaceKey(key);
  const address = el("span", { class: "mono" }, `${location.origin}/?key=${key}`);
  say(STATUS, ["The key is changed, and this browser has it. In another browser on this computer, open ", address]);
}

input("phones").onchange = () => {
  say(STATUS, "");
  json("/page/access-phone", { on: input("phones").checked })
    .catch(complain)
    .then(redraw);
};
onPress(button("change-key"), () => {
  const text = "Phones, other browsers and scripts that have the present key will be locked out.";
  confirm({ title: "Change the key?", text, action: "Change it" }, () => changeKey().then(redraw, complain));
});
