// A calendar file of hourly reminders.

import { clockOf, HOUR, stamp } from "../../web/scripts/clock.js";

/**
 * One event for each hour, because phones' calendars cannot repeat an event hourly.
 * @param {string} day
 * @param {string} from
 * @param {string} until
 * @param {string} address
 */
export function calendarText(day, from, until, address) {
  const [start, end] = [from, until].map((clock) => new Date(`${day}T${clock}`));
  if (end <= start) end.setDate(end.getDate() + 1);
  const lines = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Hourly Game Day//Reminders//EN"];
  for (let t = +start; t <= +end; t += HOUR) lines.push(...reminder(new Date(t), address));
  const folded = [...lines, "END:VCALENDAR"].map((line) => line.replace(/.{74}(?=.)/g, "$&\r\n "));
  return `${folded.join("\r\n")}\r\n`;
}

/**
 * @param {Date} moment
 * @param {string} address
 */
function reminder(moment, address) {
  const words = `${clockOf(stamp(moment))}: write a game or play one`;
  return [
    "BEGIN:VEVENT",
    `UID:hourly-game-day-${utc(moment)}`,
    `DTSTAMP:${utc(new Date())}`,
    `DTSTART:${utc(moment)}`,
    "DURATION:PT5M",
    "TRANSP:TRANSPARENT",
    `SUMMARY:${words}`,
    `URL:${address}`,
    "BEGIN:VALARM",
    "ACTION:DISPLAY",
    `DESCRIPTION:${words}`,
    "TRIGGER:PT0S",
    "END:VALARM",
    "END:VEVENT",
  ];
}

/** @param {Date} moment */
const utc = (moment) => moment.toISOString().replace(/[-:]|\.\d+/g, "");
