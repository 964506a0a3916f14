// Find's downloads: the search in any format, and the club's sheet.

import { byId, input, select } from "../lib/dom.js";
import { offerDownload } from "../lib/download.js";

/** @typedef {import("../lib/api.js").Params} Params */

/** The club's sheet is offered while no other box is filled in. */
const CLUB_FIELDS = ["clean", "common", "mark-new"];

const format = select("find-format");
const isSheet = () => ["html", "compact"].includes(format.value);

/**
 * Shows the controls that suit the search.
 * @param {import("./kinds.js").Fields} chosen the boxes that the user has changed
 */
export function showExports(chosen) {
  if (format.selectedOptions[0].hidden) format.value = "csv";
  input("sheet-title").hidden = !isSheet();
  byId("club-tools").hidden = !Object.keys(chosen).every((name) => CLUB_FIELDS.includes(name));
}

/**
 * @param {() => Params} search
 * @param {() => import("./kinds.js").Fields} chosen the boxes that the user has changed
 */
export function offerExports(search, chosen) {
  format.onchange = () => showExports(chosen());
  offerDownload("find-export", () => {
    const sheet = isSheet() ? { format: "html", title: input("sheet-title").value } : {};
    // A cheat sheet is in alphabetical order, unless the user has chosen another.
    const compact = format.value === "compact" ? { compact: true, sort: chosen().sort } : {};
    return ["/api/export", { ...search(), format: format.value, ...sheet, ...compact }];
  });
  offerDownload("club-sheet", () => {
    return ["/api/export", { ...chosen(), format: "html", club: true }];
  });
}
