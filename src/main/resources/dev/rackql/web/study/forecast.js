// The chart of the cards that fall due, and its caption.

import { count } from "../lib/dom.js";
import { dayOf } from "./server.js";

/** @param {number} n */
const number = (n) => n.toLocaleString("en");

/**
 * Today has the due and missed cards that a quiz would ask now, and any that fall due later in the day, as an imported
 * card may.
 * @param {{ date: string, due: number }[]} days today, and those after it
 * @param {{ due: number, missed: number }} left what a quiz would ask now
 * @param {{ due: number }[]} decks those that the forecast is for. A missed card may count as due in them.
 * @returns {{ caption: string, chart: import("../lib/chart.js").Chart }}
 */
export function forecastOf([first, ...ahead], { due, missed }, decks) {
  const later = Math.max(0, first.due - decks.reduce((sum, deck) => sum + deck.due, 0));
  const today = due + missed + later;
  const parts = [`${number(due)} due now`, missed && `${number(missed)} missed`, later && `${number(later)} due later`];
  const now = `Today: ${parts.filter(Boolean).join(", ")}`;
  const total = ahead.reduce((sum, day) => sum + day.due, 0);
  const most = Math.max(...ahead.map((day) => day.due));
  const then = `The next ${ahead.length} days: ${count(total, "card")}${total ? `, and at most ${number(most)} a day` : ""}`;
  // A backlog would flatten the other days.
  const isCut = most > 0 && today > 5 * most;
  const points = ahead.map(({ date, due }) => ({
    x: dayOf(date),
    y: due,
    label: `${dayOf(date)}: ${count(due, "card")}`,
  }));
  return {
    caption: `${now}. ${then}.${isCut ? " Today's bar is cut off." : ""}`,
    chart: {
      kind: "bar",
      name: "The cards that are due on each day",
      x: { title: "Day" },
      y: { title: "Cards", max: isCut ? 2 * most : undefined },
      series: [{ points: [{ x: "Today", y: today, label: now, isChosen: true }, ...points] }],
    },
  };
}
