// A day hour by hour, with its gaps, as Day.timeline has it in hgd_tracker/days.py.

import { HOUR } from "../../web/scripts/clock.js";

/** @typedef {{start: number, hours: number}} Gap */

/**
 * @template {{hour: number | null}} Item
 * @param {Item[]} items in order of time
 * @param {number | null} now if the day is still on
 * @returns {(Item | Gap)[]}
 */
export function timeline(items, now) {
  /** @type {(Item | Gap)[]} */
  const rows = [];
  let start = Infinity;
  /** @param {number} until */
  const addGap = (until) => {
    const hours = Math.floor((until - start) / HOUR);
    if (hours > 0) rows.push({ start, hours });
  };
  for (const item of items) {
    if (item.hour !== null) {
      addGap(item.hour);
      start = item.hour + HOUR;
    }
    rows.push(item);
  }
  if (now !== null) addGap(now + HOUR);
  return rows;
}
