// The open day: whose it is, its points, and its entries hour by hour.

import { clockOf, longDate, stamp, today } from "../../web/scripts/clock.js";
import { button, byId, element } from "../../web/scripts/elements.js";
import { isKept } from "../store/kept.js";
import { bringBack } from "./deleted.js";
import { twinOf } from "./near-miss.js";
import { correction } from "./saved.js";
import { pointsText } from "./scoring.js";
import { timeline } from "./timeline.js";
import { counted } from "./words.js";

/**
 * @typedef {import("./log.js").Log} Log
 * @typedef {import("./form.js").HourForm} HourForm
 * @typedef {import("./scoring.js").Scored} Scored
 */

/**
 * @param {Log} log
 * @param {HourForm} form
 */
export function showDay(log, form) {
  const { items, totals } = log.scored();
  const [event, isToday] = [log.catalog.events[log.day], log.day === today()];
  const date = `${isToday ? "Today, " : ""}${longDate(log.day)}`;
  byId("day-title").textContent = event ? `${date} · ${event.title}` : date;
  byId("theme").textContent = event?.theme ? `Theme: ${event.theme}` : "";
  byId("countdown").hidden = !isToday;
  byId("hours-title").textContent = `${isToday ? "Today" : longDate(log.day)}, hour by hour`;
  for (const [board, points] of Object.entries(totals)) {
    byId(`total-${board}`).textContent = pointsText(points);
  }
  const rows = timeline(items, isToday ? Date.now() : null).map((row) =>
    "entry" in row ? entryRow(log, form, row, twinOf(row, items)) : gapRow(form, row),
  );
  const nothing = element("p", { className: "quiet" }, "Nothing yet. A missed hour costs nothing.");
  byId("timeline").replaceChildren(...(rows.length ? rows : [nothing]));
  byId("sharing").hidden = !rows.length;
}

/**
 * @param {HourForm} form
 * @param {import("./timeline.js").Gap} gap
 */
function gapRow(form, { start, hours }) {
  const at = stamp(new Date(start));
  const words = element("span", {}, `${clockOf(at)} · ${counted(hours, "empty hour")}`);
  return element(
    "div",
    { className: "gap" },
    words,
    button("Fill in", () => form.fillIn(at)),
  );
}

/**
 * @param {Log} log
 * @param {HourForm} form
 * @param {Scored} item
 * @param {Scored["game"]} twin
 */
function entryRow(log, form, item, twin) {
  const { entry, title } = item;
  const isPlay = entry.mode === "play";
  const href = addressOf(log, item);
  const remove = () => {
    log.device.remove("entry", entry.id);
    form.stopEditing(entry.id);
    log.show();
    log.reply([`Deleted ${title}, at ${clockOf(entry.at)}. `, bringBack(log, "entry", entry.id)]);
  };
  const actions = [
    button(isPlay && !entry.note ? "Add a note, or edit" : "Edit", () => form.edit(entry)),
    button("Delete", remove),
    twin && correction(log, entry, twin),
  ];
  return element(
    "div",
    { className: `deed ${entry.mode} ${item.counts ? "" : "zero"}` },
    element("b", { className: "points" }, item.sign),
    element(
      "span",
      { className: "quiet" },
      `${isPlay ? "Played" : "Designed"} ${clockOf(entry.at)}`,
    ),
    element(
      "span",
      { className: "what", dir: "auto" },
      href ? element("a", { href }, title) : title,
    ),
    aside(item.reason),
    entry.note && element("q", { dir: "auto" }, entry.note),
    entry.companions.length && aside(`with ${entry.companions.join(", ")}`),
    twin && aside(`If this is your ${twin.title} in the archive, it is scoring twice.`),
    item.isRecord ? aside("from the archive") : element("p", { className: "row" }, ...actions),
  );
}

/**
 * Where a game's rules are, if anywhere.
 * @param {Log} log
 * @param {Scored} item
 */
function addressOf({ device }, { game, entry: { game_id: id } }) {
  if (game) return `../games/${encodeURIComponent(game.slug)}/`;
  const isHere = id && (device.get("writing", id) || device.get("draft", id) || isKept(device, id));
  return isHere ? `../write/#game=${encodeURIComponent(id)}` : "";
}

/** @param {string} text */
const aside = (text) => element("span", { className: "quiet why" }, text);
