/** Whether an event is still to come, by the reader's clock. A built page cannot know. */

/**
 * A time with no offset means that time wherever the reader is.
 * @typedef {{date: string, start?: string, end?: string}} Times
 * @typedef {"coming" | "running" | "over"} Phase
 */

const DAY = 24 * 60 * 60 * 1000;
const DAY_STARTS = "05:00";

/** @param {Times} times */
export function startOf({ date, start }) {
  return new Date(start || `${date}T${DAY_STARTS}`);
}

/**
 * With no stated end, it lasts as long as hours count for its day.
 * @param {Times} times
 */
export function endOf({ date, start, end }) {
  const next = new Date(Date.parse(date) + DAY).toISOString().slice(0, 10);
  const offset = start?.match(/[+-]\d\d:\d\d$/)?.[0] ?? "";
  return new Date(end || `${next}T${DAY_STARTS}${offset}`);
}

/**
 * @param {Times} times
 * @param {Date} now
 * @returns {Phase}
 */
export function phaseOf(times, now) {
  if (now < startOf(times)) return "coming";
  return now < endOf(times) ? "running" : "over";
}

/**
 * "On now", "Tomorrow" or "In 12 days"; nothing once it is over.
 * @param {Times} times
 * @param {Date} now
 */
export function countdown(times, now) {
  const phase = phaseOf(times, now);
  if (phase !== "coming") return phase === "running" ? "On now" : "";
  const days = Math.round((midnightOf(startOf(times)) - midnightOf(now)) / DAY);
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
    hour: "numeric",
    minute: "2-digit",
  });
  return times.end ? format.formatRange(start, endOf(times)) : format.format(start);
}

/** @param {Date} moment */
function midnightOf(moment) {
  return new Date(moment).setHours(0, 0, 0, 0);
}
