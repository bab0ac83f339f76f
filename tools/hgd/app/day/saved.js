// The reply to saving an entry: what, when, its points, and what may need putting right.

import { clockOf, longDate, today } from "../../web/scripts/clock.js";
import { button, element } from "../../web/scripts/elements.js";
import { logHour } from "../store/hours.js";
import { nearMiss } from "./near-miss.js";

/**
 * @typedef {import("./log.js").Log} Log
 * @typedef {import("../store/hours.js").Entry} Entry
 */

/**
 * @param {Log} log
 * @param {Entry} entry
 */
export function replySaved(log, entry) {
  const { device, catalog } = log;
  const item = log.scored(entry.day).items.find((each) => each.entry.id === entry.id);
  if (!item) return;
  const outcome = device.problem() ? "Kept until you leave this page" : "Saved";
  const day = entry.day === today() ? "today" : longDate(entry.day);
  const meant = entry.mode === "play" && !entry.game_id && nearMiss(entry.game, catalog);
  const goBack = () => {
    log.reply();
    log.open(entry.day);
  };
  log.reply(
    [
      element("b", {}, `${outcome}: `, element("bdi", {}, item.title)),
      `, ${day} at ${clockOf(entry.at)}`,
    ],
    [`${item.counts ? "" : "0 points: "}${item.reason}`],
    meant ? ["That is not in the catalog. ", correction(log, entry, meant)] : [],
    [entry.day !== log.day && button(`Go back to ${day}`, goBack)],
  );
}

/**
 * @param {Log} log
 * @param {Entry} entry
 * @param {import("../store/catalog.js").Game} game
 */
export const correction = (log, { id }, game) =>
  button(`I meant ${game.title}`, () => {
    if (!log.device.get("entry", id)) return log.reply(["That entry has been deleted."]);
    const entry = logHour(log.device, { id, game: game.slug, game_id: undefined });
    log.show();
    replySaved(log, entry);
  });
