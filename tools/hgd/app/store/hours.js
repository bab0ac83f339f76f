// A person's hours.

import { dayOf, stamp } from "../../web/scripts/clock.js";
import { isSameName, newId } from "../../web/scripts/names.js";
import { remembering } from "./device.js";
import { changesTo } from "./edits.js";

/**
 * @typedef {import("./device.js").Device} Device
 *
 * @typedef {object} Hour
 * @property {string} day
 * @property {string} at
 * @property {"design" | "play"} mode
 * @property {string} game a slug, or the title of a game outside the catalog
 * @property {string} [game_id]
 * @property {boolean} sketch
 * @property {boolean} own
 * @property {boolean} with_others
 * @property {string[]} companions
 * @property {string} note
 * @property {string[]} [former_days] those that it has been moved from
 *
 * @typedef {Hour & {id: string, changed: number, deleted?: boolean}} Entry
 */

const BLANK = { sketch: false, own: false, with_others: false, companions: [], note: "" };

/** @type {(item: import("./edits.js").Fields) => Entry} */
export const asEntry = remembering((item) => {
  const with_others = Boolean(item.with_others || item.companions?.length);
  return /** @type {any} */ ({ ...BLANK, ...item, with_others });
});

/** @type {(items: import("./device.js").Item[]) => Entry[]} */
const asEntries = remembering((items) => items.map(asEntry));

/** @param {Device} device */
export const entriesOf = (device) => asEntries(device.list("entry"));

/**
 * Logs an hour for the current person, by default now. With the id of an entry, it changes the
 * fields that are given. `device.problem()` then says whether it was stored.
 * @type {(device: Device, given: Partial<Hour> & {id?: string}) => Entry}
 */
export function logHour(device, { id = newId(), ...given }) {
  const before = device.get("entry", id);
  const at = given.at ?? before?.at ?? stamp(new Date());
  const day = before && at === before.at ? before.day : dayOf(at);
  const hour = { ...given, at, day, deleted: before?.deleted && false };
  hour.companions &&= hour.companions.filter((name) => !isSameName(name, device.name()));
  if (before && before.day !== day)
    hour.former_days = [...new Set([...(before.former_days ?? []), before.day])];
  device.put("entry", id, changesTo({ ...BLANK, ...before }, hour));
  return asEntry(device.get("entry", id) ?? {});
}
