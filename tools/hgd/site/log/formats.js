// The two files that the page can give: a day's log, and a calendar of reminders.

import { HOUR, stamp } from "../../web/scripts/clock.js";

/** JSON's strings are YAML too, once the characters that YAML treats specially are escaped. */
function quoted(value) {
  const escape = (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g, escape);
}

export function logText(person, day, items, { notes, companions }) {
  const lines = [`person: ${quoted(person)}`, `day: ${day}`, "entries:"];
  for (const { entry, isOwn } of items) {
    const fields = {
      id: entry.id,
      at: entry.at,
      mode: entry.mode,
      game: entry.game,
      sketch: entry.sketch,
      own: entry.mode === "play" && isOwn, // the site may not see the day on which it was designed
      with_others: entry.with_others,
      companions: companions && entry.companions.length > 0 && entry.companions,
      note: notes && entry.note,
    };
    const given = Object.entries(fields).filter(([, value]) => value);
    lines.push(...given.map(([name, value], i) => `  ${i ? " " : "-"} ${name}: ${quoted(value)}`));
  }
  return `${lines.join("\n")}\n`;
}

/** One event for each hour, because phones' calendars cannot repeat an event hourly. */
export function calendarText(day, from, until, address) {
  const [start, end] = [from, until].map((clock) => new Date(`${day}T${clock}`));
  if (end <= start) end.setDate(end.getDate() + 1);
  const utc = (t) => new Date(t).toISOString().replace(/[-:]|\.\d+/g, "");
  const lines = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Hourly Game Day//Reminders//EN"];
  for (let t = +start; t <= +end; t += HOUR) {
    const words = `${stamp(new Date(t)).slice(11, 16)}: write a game or play one`;
    lines.push(
      ...[
        "BEGIN:VEVENT",
        `UID:hourly-game-day-${utc(t)}`,
        `DTSTAMP:${utc(Date.now())}`,
        `DTSTART:${utc(t)}`,
      ],
      ...["DURATION:PT5M", "TRANSP:TRANSPARENT", `SUMMARY:${words}`, `URL:${address}`],
      ...[
        "BEGIN:VALARM",
        "ACTION:DISPLAY",
        `DESCRIPTION:${words}`,
        "TRIGGER:PT0S",
        "END:VALARM",
        "END:VEVENT",
      ],
    );
  }
  const folded = (line) => line.match(/.{1,74}/g).join("\r\n ");
  return `${[...lines, "END:VCALENDAR"].map(folded).join("\r\n")}\r\n`;
}
