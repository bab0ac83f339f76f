// Times by the phone's own clock. A day runs from 05:00 to 05:00.

export const HOUR = 3_600_000;
const DAY_STARTS = 5;

/** @param {number} n */
const pad = (n) => String(Math.abs(n)).padStart(2, "0");

/**
 * 2012-02-01T14:30:00+02:00
 * @param {Date} moment
 */
export function stamp(moment) {
  const ahead = -moment.getTimezoneOffset();
  const local = new Date(+moment + ahead * 60_000).toISOString().slice(0, 19);
  return `${local}${ahead < 0 ? "-" : "+"}${pad(Math.trunc(ahead / 60))}:${pad(ahead % 60)}`;
}

/** @param {string} at */
export const clockOf = (at) => at.slice(11, 16);

/**
 * The instant at which a time's own clock hour began.
 * @param {string} at
 */
export const hourOf = (at) => Date.parse(`${at.slice(0, 13)}:00:00${at.slice(-6)}`);

/** @param {string} at */
export function dayOf(at) {
  return new Date(Date.parse(`${at.slice(0, 19)}Z`) - DAY_STARTS * HOUR).toISOString().slice(0, 10);
}

export const today = () => dayOf(stamp(new Date()));

/**
 * The starts of a day's hours so far, latest first. An hour that is repeated is there twice.
 * @param {string} day
 */
export function hoursOf(day, now = Date.now()) {
  const hours = [];
  for (let t = +new Date(`${day}T${pad(DAY_STARTS)}:00`); t <= now; t += HOUR) {
    if (dayOf(stamp(new Date(t))) !== day) break;
    hours.unshift(stamp(new Date(t)));
  }
  return hours;
}

const LONG_DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeZone: "UTC" });

/** @param {string} day */
export const longDate = (day) => LONG_DATE.format(new Date(day));
