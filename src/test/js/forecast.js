import assert from "node:assert/strict";
import { test } from "node:test";
import { forecastOf } from "../../main/resources/dev/rackql/web/study/forecast.js";

/** @param {...number} counts */
const days = (...counts) => counts.map((due, i) => ({ date: `2026-03-0${i + 1}`, due }));

test("today has the cards that the quiz counts, and tells apart those that fall due later", () => {
  const { caption, chart } = forecastOf(days(7, 4, 5), { due: 3, missed: 2 }, [{ due: 1 }, { due: 2 }]);
  assert.equal(caption, "Today: 3 due now, 2 missed, 4 due later. The next 2 days: 9 cards, and at most 5 a day.");
  assert.deepEqual(
    chart.series[0].points.map(({ y }) => y),
    [9, 4, 5],
  );
});

test("a missed card that is also due counts once", () => {
  const { chart } = forecastOf(days(1, 0), { due: 0, missed: 1 }, [{ due: 1 }]);
  assert.equal(chart.series[0].points[0].y, 1);
});

test("a backlog is cut off, and the caption gives its size", () => {
  const { caption, chart } = forecastOf(days(5000, 10), { due: 5000, missed: 0 }, [{ due: 5000 }]);
  assert.match(caption, /^Today: 5,000 due now\. .* cut off\.$/);
  assert.equal(chart.y.max, 20);
});
