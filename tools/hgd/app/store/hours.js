// A person's hours: logging one, and giving them in the shape of a hand-in's `days`.

import { dayOf, stamp } from "../../web/scripts/clock.js";
import { withoutEmpty } from "../../web/scripts/json.js";
import { isSameName, newId, tidy } from "../../web/scripts/names.js";
import { isUnsent, markHandedIn, wasHandedIn } from "./handed-in.js";

/**
 * @typedef {import("./device.js").Device} Device
 * @typedef {import("./catalog.js").Catalog} Catalog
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
 * @typedef {Hour & import("./records.js").Stamps} Entry
 * @typedef {{person: string, day: string, entries: {id: string}[], removed?: string[]}} SharedDay
 */

/** @param {Device} device */
export const entriesOf = (device) => /** @type {Entry[]} */ (device.list("entry"));

/** @param {Device} device */
export const entriesWithDeleted = (device) =>
  /** @type {Entry[]} */ (device.listWithDeleted("entry"));

/**
 * Logs an hour for the current person, by default now. With the id of an entry, it changes the
 * fields that are given. `device.problem()` then says whether it was stored.
 * @param {Device} device
 * @param {Partial<Hour> & {id?: string}} given
 */
export function logHour(device, { id = newId(), ...given }) {
  const before = /** @type {Entry | null} */ (device.get("entry", id));
  const at = given.at ?? before?.at ?? stamp(new Date());
  const day = given.day ?? (at === before?.at ? before.day : dayOf(at));
  const fields = { ...before, ...given };
  const companions = (fields.companions ?? []).filter((name) => !isSameName(name, device.name()));
  const entry = {
    ...fields,
    id,
    at,
    day,
    game: tidy(fields.game ?? ""),
    game_id: fields.game_id || undefined,
    sketch: Boolean(fields.sketch),
    own: Boolean(fields.own),
    with_others: Boolean(fields.with_others || companions.length),
    companions,
    note: fields.note ?? "",
  };
  if (before && before.day !== day) {
    entry.former_days = [...new Set([...(before.former_days ?? []), before.day])];
  }
  device.put("entry", entry);
  return /** @type {Entry} */ (device.get("entry", id));
}

/**
 * The days with something that the archive has yet to hear of, oldest first.
 * @param {Device} device
 */
export function unsentDays(device) {
  const unsent = entriesWithDeleted(device).filter((entry) => isUnsent(device, "entry", entry));
  const moved = unsent.filter((entry) => entry.former_days && wasHandedIn(device, "entry", entry));
  const days = [...unsent.map(({ day }) => day), ...moved.flatMap(daysOf)];
  return [...new Set([...days, ...daysUnderOldName(device)])].sort();
}

/**
 * Those that were handed in before the person's name was respelled.
 * @param {Device} device
 */
function daysUnderOldName(device) {
  const [person, sent] = [device.people.current(), device.records.byId("sent")];
  const days = new Set(entriesOf(device).map(({ day }) => day));
  return [...days].filter((day) =>
    person?.ids.some((id) => (sent.get(`${day} ${id}`)?.name ?? person.name) !== person.name),
  );
}

/**
 * The current person's days, as docs/formats.md has them. Notes and companions' names are left
 * out unless they are asked for.
 * @param {Device} device
 * @param {Catalog} catalog
 * @param {{days?: string[], notes?: boolean, companions?: boolean}} [options]
 * @returns {SharedDay[]}
 */
export function sharedDays(device, catalog, options = {}) {
  const { days = unsentDays(device), notes, companions } = options;
  const person = device.name();
  const all = entriesWithDeleted(device).sort(
    (a, b) => Date.parse(a.at) - Date.parse(b.at) || a.id.localeCompare(b.id),
  );
  const isOwn = catalog.ownGames(person, entriesOf(device));
  /** @param {Entry} entry */
  const shared = (entry) => ({
    id: entry.id,
    ...withoutEmpty({
      at: entry.at,
      mode: entry.mode,
      game: entry.game,
      game_id: entry.game_id,
      sketch: entry.sketch,
      own: entry.mode === "play" && isOwn(entry), // the archive may never see the design's day
      with_others: entry.with_others,
      companions: companions && entry.companions,
      note: notes && entry.note,
    }),
  });
  return days.map((day) => {
    const ever = all.filter((entry) => daysOf(entry).includes(day));
    const kept = ever.filter((entry) => entry.day === day && !entry.deleted);
    const removed = ever.filter((entry) => !kept.includes(entry)).map((entry) => entry.id);
    return { person, day, entries: kept.map(shared), ...withoutEmpty({ removed }) };
  });
}

/**
 * @param {Device} device
 * @param {{day: string}[]} days those that have just been handed in
 */
export function markDaysHandedIn(device, days) {
  const sent = new Set(days.map(({ day }) => day));
  const entries = entriesWithDeleted(device).filter((entry) => sent.has(entry.day));
  markHandedIn(device, "entry", entries);
  const { ids = [], name } = device.people.current() ?? {};
  for (const day of sent)
    for (const id of ids) device.records.put("sent", { id: `${day} ${id}`, name });
}

/** @param {Entry} entry */
const daysOf = (entry) => [entry.day, ...(entry.former_days ?? [])];
