// The ways in which a day leaves the phone. Each takes a tap.

import { today } from "../../web/scripts/clock.js";
import { byId, element, field } from "../../web/scripts/elements.js";
import { sharedDays } from "../store/hours.js";
import { logText } from "../store/log-text.js";
import { calendarText } from "./calendar.js";
import { dayText, fileName } from "./words.js";

/** @typedef {import("./log.js").Log} Log */

/** @param {Log} log */
export function enableSharing(log) {
  byId("share").onclick = () => shareDay(log);
  log.onShow(() => {
    // A plain link, since iOS may block a window that a script opens.
    byId("hand-in", HTMLAnchorElement).search = `day=${log.day}`;
    const box = byId("by-hand");
    if (box.hidden || box.querySelector("textarea")?.value === textOf(log)) return;
    box.hidden = true;
    byId("shared").textContent = "";
  });

  const logFile = byId("log-file", HTMLFormElement);
  logFile.onsubmit = (event) => {
    event.preventDefault();
    const [notes, companions] = ["notes", "companions"].map((name) => field(logFile, name).checked);
    const [day] = sharedDays(log.device, log.catalog, { days: [log.day], notes, companions });
    const status = /** @type {HTMLElement} */ (logFile.querySelector("[role=status]"));
    status.textContent = day.entries.length ? "" : "You have logged nothing on this day.";
    if (!day.entries.length) return;
    download(fileName(day.person, `${day.day}.yml`), "application/yaml", logText(day));
  };

  const reminders = byId("reminders", HTMLFormElement);
  field(reminders, "day").value = today();
  reminders.onsubmit = (event) => {
    event.preventDefault();
    const [day, from, until] = ["day", "from", "until"].map((name) => field(reminders, name).value);
    const text = calendarText(day, from, until, new URL(".", location.href).href);
    download("hourly-game-day.ics", "text/calendar", text);
  };
}

/**
 * @param {string} name
 * @param {string} type
 * @param {string} text
 */
export function download(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Log} log */
const textOf = (log) =>
  dayText(log.device.name(), log.day, log.scored(), log.catalog.events[log.day]?.title);

/** @param {Log} log */
async function shareDay(log) {
  const text = textOf(log);
  try {
    return await navigator.share({ text });
  } catch (error) {
    if (error instanceof Error && error.name === "AbortError") return; // they closed the sheet
  }
  const box = /** @type {HTMLTextAreaElement} */ (byId("by-hand").lastElementChild);
  box.value = text;
  byId("by-hand").hidden = false;
  try {
    await navigator.clipboard.writeText(text);
    byId("shared").textContent = "Copied. Paste it into your chat.";
  } catch {
    byId("shared").textContent = "Copy it from the box below.";
  }
}
