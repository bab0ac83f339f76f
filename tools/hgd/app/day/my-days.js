// Every day that a person has logged, with its points and whether it has been handed in.

import { longDate, today } from "../../web/scripts/clock.js";
import { button, byId, element } from "../../web/scripts/elements.js";
import { entriesOf, unsentDays } from "../store/hours.js";
import { scoreDay } from "./scoring.js";
import { counted, totalsText } from "./words.js";

/** @typedef {import("./log.js").Log} Log */

const AT_FIRST = 7; // scoring years of days would hold up each save

/** @param {Log} log */
export function showMyDays(log, most = AT_FIRST) {
  const { device, catalog } = log;
  const [person, entries, unsent] = [device.name(), entriesOf(device), unsentDays(device)];
  const days = [...new Set([...entries.map(({ day }) => day), ...unsent])].sort().reverse();
  const isOwn = catalog.ownGames(person, entries);
  const rows = days.slice(0, most).map((day) => {
    return dayRow(log, day, scoreDay(person, day, entries, catalog, isOwn), unsent.includes(day));
  });
  const nothing = element("li", { className: "quiet" }, "Each day that you log will be here.");
  byId("days").replaceChildren(...(rows.length ? rows : [nothing]));
  Object.assign(byId("all-days"), {
    hidden: days.length <= most,
    textContent: `Show all ${counted(days.length, "day")}`,
    onclick: () => showMyDays(log, Infinity),
  });
  byId("elsewhen").replaceChildren(
    ...otherDays(
      log,
      unsent.filter((day) => day !== today()),
    ),
  );
}

/**
 * @param {Log} log
 * @param {string} day
 * @param {import("./scoring.js").Day} scored
 * @param {boolean} isUnsent
 */
function dayRow(log, day, { items, totals }, isUnsent) {
  const onclick = () => {
    log.reply();
    log.open(day);
    byId("hours-title").focus();
    byId("hours-title").scrollIntoView();
  };
  const facts = [
    log.catalog.events[day]?.title,
    counted(items.length, "entry", "entries"),
    `Points: ${totalsText(totals)}`,
  ];
  const row = element(
    "button",
    { type: "button", onclick },
    element("b", {}, longDate(day)),
    element(
      "span",
      { className: isUnsent ? "state unsent" : "state" },
      isUnsent ? "Not handed in" : "Handed in",
    ),
    element("span", { className: "quiet" }, facts.filter(Boolean).join(" · ")),
  );
  row.setAttribute("aria-current", String(day === log.day));
  return element("li", {}, row);
}

/**
 * What the top of the page says of days other than today.
 * @param {Log} log
 * @param {string[]} unsent
 */
function otherDays(log, unsent) {
  if (log.day !== today()) {
    return ["This is not today. ", button("Go to today", () => log.open(today()))];
  }
  if (!unsent.length) return [];
  const which = unsent.length > 1 ? `${unsent.length} days have` : `${longDate(unsent[0])} has`;
  return [`${which} not been handed in. `, element("a", { href: "#my-days" }, "See my days")];
}
