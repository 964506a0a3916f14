// Dates and times in a result, which come as text, as numbers along an axis.

const TIME = /^(\d{4}-\d\d-\d\d)(?:[ T](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d(?::\d\d)?)?)?$/;
const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];

/**
 * A time with no zone is read as UTC, so that the browser's own zone never moves it to another day.
 * @param {string} text
 */
function read(text) {
  const [, day, time = "00:00", offset = ""] = TIME.exec(text) ?? [];
  const zone = offset.length === 3 ? `${offset}:00` : offset;
  return { instant: Date.parse(`${day}T${time}${zone || "Z"}`), onClock: Date.parse(`${day}T${time}Z`), zone };
}

/**
 * Returns null unless the cells are all dates or times. The axis reads as a clock in the first one's zone would.
 * @param {(string | null)[]} cells
 */
export function timeAxis(cells) {
  const texts = cells.filter((cell) => cell !== null);
  if (texts.length === 0 || !texts.every((text) => TIME.test(text))) return null;
  const first = read(texts[0]);
  const onClock = (/** @type {string} */ text) => read(text).instant + first.onClock - first.instant;
  const times = texts.map(onClock);
  if (times.some(Number.isNaN)) return null;
  const [earliest, latest] = [Math.min(...times), Math.max(...times)];
  const fits = (/** @type {number} */ unit) => latest - earliest >= 3 * unit || times.every((at) => at % unit === 0);
  const unit = [DAY, HOUR, MINUTE].find(fits) ?? SECOND;
  const origin = Math.floor(earliest / unit) * unit;
  const length = unit === DAY ? 10 : unit === SECOND ? 19 : 16;
  return {
    zone: first.zone && ` (UTC${first.zone.replace(/Z|\+00:00/, "")})`,
    place: (/** @type {string | null} */ cell) => (cell === null ? null : (onClock(cell) - origin) / unit),
    format: (/** @type {number} */ at) => new Date(origin + at * unit).toISOString().slice(0, length).replace("T", " "),
  };
}
