// Days, points and files in words.

import { clockOf, longDate } from "../../web/scripts/clock.js";
import { pointsText } from "./scoring.js";

/** @typedef {import("./scoring.js").Day} Day */

/** @param {unknown[]} facts those that there are go on one line */
export const dotted = (...facts) => facts.filter(Boolean).join(" · ");

/** @param {import("./scoring.js").Scored} item */
export const worthOf = ({ sign, points }) => `${sign} point${points > 0 && points <= 1 ? "" : "s"}`;

/** @param {Day["totals"]} totals */
export function totalsText(totals) {
  const boards = Object.entries(totals).filter(([, points]) => points);
  return boards.map(([board, points]) => `${board} ${pointsText(points)}`).join(", ") || "none";
}

/**
 * A day for pasting into a chat. Notes and companions' names stay out of it.
 * @param {string} person
 * @param {string} day
 * @param {Day} scored
 * @param {string} [event] its title
 */
export function dayText(person, day, { items, totals }, event = "Hourly Game Day") {
  const lines = items.map((item) => {
    const { entry, title } = item;
    const verb = entry.mode === "play" ? "Played" : entry.sketch ? "Sketched" : "Designed";
    const company = entry.with_others ? " with others" : "";
    return `${clockOf(entry.at)} ${verb} ${title}${company} (${worthOf(item)})`.trim();
  });
  const heading = `${person}, ${event}, ${longDate(day)}`;
  return [heading, ...lines, `Points: ${totalsText(totals)}`].join("\n");
}

/**
 * ada-backup-2024-05-11.txt, with the name in its own script.
 * @param {string} person
 * @param {string} ending
 */
export function fileName(person, ending) {
  const words = person.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["player"];
  return `${[...words.join("-")].slice(0, 40).join("")}-${ending}`;
}
