/** Whether an event is still to come, by the reader's clock. A built page cannot know. */

/**
 * A time with no offset means that time wherever the reader is.
 * @typedef {{date: string, start?: string, end?: string}} Times
 * @typedef {"coming" | "running" | "over"} Phase
 */

const DAY = 24 * 60 * 60 * 1000;
const DAY_STARTS = "05:00";

/** @param {Times} times */
function startOf({ date, start }) {
  return new Date(start || `${date}T${DAY_STARTS}`);
}

/**
 * With no stated end, it lasts as long as hours count for its day.
 * @param {Times} times
 */
function endOf({ date, start, end }) {
  const next = new Date(Date.parse(date) + DAY).toISOString().slice(0, 10);
  const offset = start?.match(/[+-]\d\d:\d\d$/)?.[0] ?? "";
  return new Date(end || `${next}T${DAY_STARTS}${offset}`);
}

/**
 * It is on between its stated times, and for the whole of its date by the reader's own clock.
 * @param {Times} times
 * @param {Date} now
 * @returns {Phase}
 */
export function phaseOf(times, now) {
  const spans = [times, { date: times.date }];
  if (spans.every((span) => now < startOf(span))) return "coming";
  return spans.some((span) => now < endOf(span)) ? "running" : "over";
}

/**
 * "On now", "Tomorrow" or "In 12 days"; nothing once it is over.
 * @param {Times} times
 * @param {Date} now
 */
export function countdown(times, now) {
  const phase = phaseOf(times, now);
  if (phase === "over") return "";
  if (phase === "running")
    return startOf(times) <= now && now < endOf(times) ? "On now" : "On today";
  const start = Math.min(+startOf(times), +startOf({ date: times.date }));
  const days = Math.round((midnightOf(new Date(start)) - midnightOf(now)) / DAY);
  return ["Today", "Tomorrow"][days] ?? `In ${days} days`;
}

/**
 * Its times by the reader's clock, or nothing if that shows the same as the event's.
 * @param {Times} times
 */
export function readersTimes(times) {
  if (!times.start) return "";
  const start = startOf(times);
  if (start.getTime() === new Date(times.start.slice(0, 16)).getTime()) return "";
  const format = new Intl.DateTimeFormat(undefined, {
    weekday: "long",
    day: "numeric",
    month: "long",
    hour: "2-digit",
    minute: "2-digit",
    hourCycle: "h23", // as the event's own times are
  });
  return times.end ? format.formatRange(start, endOf(times)) : format.format(start);
}

/**
 * An hour of an event's story by the reader's clock: its time, and its day if that is another.
 * @param {Date} moment
 * @param {string} date The event's.
 */
export function readersHour(moment, date) {
  const isSameDay = midnightOf(moment) === midnightOf(new Date(`${date}T12:00`));
  const day = isSameDay ? "" : moment.toLocaleDateString("en", { weekday: "long" });
  return { time: moment.toTimeString().slice(0, 5), day };
}

/** @param {Date} moment */
function midnightOf(moment) {
  return new Date(moment).setHours(0, 0, 0, 0);
}
