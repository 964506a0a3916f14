// A file that is dropped on any view goes to the one that takes its kind. Board opens what is dropped on it.

import { byId } from "../lib/dom.js";
import { filesOf } from "../lib/upload.js";
import { kindOf } from "../settings/controls.js";
import { add as addGames } from "./games.js";
import { take as takeInSettings } from "./settings.js";

const GCG_LINE = /^(#player[12] |>[^\s:]+: )/m;
const LARGEST_RECORD = 1 << 20;

/** @param {...string} views */
const isOn = (...views) => views.some((view) => !byId(`view-${view}`).hidden);

/**
 * An archive, or a short text that is no GCG, may hold either words or games. The view in sight then decides.
 * @param {File[]} files
 */
async function holdGames([file, ...more]) {
  const kind = await kindOf(file);
  if (more.length > 0 || !kind) return !isOn("settings") || /\.gcg$/i.test(file.name);
  if (kind !== "list") return false;
  if (GCG_LINE.test(await file.slice(0, 4000).text())) return true;
  return isOn("games", "review") && (file.size <= LARGEST_RECORD || /\.(zip|gz|gcg)$/i.test(file.name));
}

export function offerDropping() {
  document.addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  document.addEventListener("drop", async (event) => {
    if (isOn("board") || !event.dataTransfer?.files.length) return;
    event.preventDefault();
    const [dropped, withFolders] = [[...event.dataTransfer.files], filesOf(event.dataTransfer)];
    const areGames = await holdGames(dropped);
    location.assign(areGames ? "#games" : "#settings");
    await (areGames ? addGames(withFolders) : takeInSettings(dropped));
  });
}
