// Reading a backup or a log that someone gives to the page. It checks them, and stores nothing.

import { stamp } from "../../web/scripts/clock.js";
import { bytesOf } from "../../web/scripts/json.js";
import { newId } from "../../web/scripts/names.js";
import { fieldsOf } from "./edits.js";
import { SCHEMAS } from "./schemas.js";
import { misfitIn, onlyFields } from "./shapes.js";
import { upgraded, withKeys } from "./upgrading.js";

/** @typedef {import("./backup.js").Backup} Backup */

const MAX_MEGABYTES = 200;
const DAMAGED = "It is cut off or damaged. Use the file as it was downloaded.";

/** @type {(file: Blob) => Promise<Backup>} It throws a RangeError, with a message to show. */
export async function readFile(file) {
  if (file.size > MAX_MEGABYTES * 1e6) throw new RangeError(`It is over ${MAX_MEGABYTES} MB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  const decode = () => new TextDecoder(encoding ?? "utf-8", { fatal: true }).decode(bytes);
  const text = orRefuse("It is not text in UTF-8. Use the file as it was downloaded.", decode);
  if (/^\s*{/.test(text)) return checkedBackup(orRefuse(DAMAGED, () => JSON.parse(text)));
  if (!/^person:/m.test(text))
    throw new RangeError(text.trim() ? "It is neither a backup nor a log." : "It is empty.");
  const { load, FAILSAFE_SCHEMA } = await import("../../web/vendor/js-yaml.js");
  const read = () => fromLog(load(text, { schema: FAILSAFE_SCHEMA }));
  return checkedBackup(orRefuse(DAMAGED, read));
}

/** @type {(given: any) => Backup} */
export function checkedBackup(given) {
  if (given.hourly_game_day === "hand-in")
    throw new RangeError("It is a hand-in, which is for the archive. Save a backup instead.");
  if (given.hourly_game_day !== "backup") throw new RangeError("It is not a backup.");
  if (given.format > 2)
    throw new RangeError("A newer version of this site made it. Connect, reload, and try again.");
  const backup = given.format === 1 ? orRefuse(DAMAGED, () => fromFormat1(given)) : given;
  check("It", "Backup", backup);
  for (const [kind, records] of Object.entries(/** @type {Backup} */ (backup).records)) {
    const model = `Stored${kind[0].toUpperCase()}${kind.slice(1)}`;
    for (const [index, record] of SCHEMAS[model] ? records.entries() : []) {
      const fields = orRefuse(DAMAGED, () => fieldsOf(record));
      // A value that loses to another here may win once that is replaced, so all are checked.
      const values = record.edits.map((edit) => ({
        ...fields,
        ...fieldsOf({ id: "", edits: [edit] }),
      }));
      if (!Object.keys(fields).length && kind !== "person") continue;
      for (const each of [fields, ...values]) check(`Its ${kind} ${index + 1}`, model, each);
    }
  }
  for (const { data } of backup.pictures ?? []) orRefuse(DAMAGED, () => bytesOf(data));
  return backup;
}

/** @param {{records: Record<string, any[]>}} backup */
function fromFormat1(backup) {
  const records = Object.entries(backup.records).map(([kind, old]) => {
    return [kind, (kind === "person" ? withKeys(old) : old).map((it) => upgraded(kind, it))];
  });
  return { ...backup, format: 2, records: Object.fromEntries(records) };
}

/** @param {any} log It has no times of change, so any edit on a device is the later. */
function fromLog({ person, day, entries }) {
  const [owner, by] = [newId(), newId()];
  /** @type {(id: string, set: object) => import("./edits.js").Stored} */
  const record = (id, set) => ({ id, owner, edits: [{ by, at: 0, set }] });
  const hours = /** @type {any[]} */ (entries).map((given, index) => {
    const unknown = Object.keys(given).find((name) => !SCHEMAS.SharedEntry.properties[name]);
    if (unknown) throw new RangeError(`Its entry ${index + 1} has an unknown field, “${unknown}”.`);
    const entry = { ...onlyFields("StoredEntry", given), day, at: timeOf(given.at, day) };
    for (const name of ["sketch", "own", "with_others"])
      if (/^(yes|true|no|false)$/i.test(entry[name])) entry[name] = /^[yt]/i.test(entry[name]);
    return record(given.id ?? `${person} ${entry.at} ${entry.mode} ${entry.game}`, entry);
  });
  const records = { person: [record(owner, { name: person })], entry: hours };
  return { hourly_game_day: "backup", format: 2, source: "log", person, owner, records };
}

/** @type {(typed: string, day: string) => string} A time with no offset is by this device's clock. */
function timeOf(typed, day) {
  const [, date, clock, seconds = ":00", offset] =
    /^(?:(.{10})[T ])?(\d\d:\d\d)(:\d\d)?(?:\.\d+)?(Z|[+-].{5})?$/.exec(typed) ?? [];
  if (!clock) return typed;
  if (date && offset) return `${date}T${clock}${seconds}${offset.replace("Z", "+00:00")}`;
  const moment = new Date(`${date ?? day}T${clock}${seconds}${offset ?? ""}`);
  if (!date && clock < "05:00") moment.setDate(moment.getDate() + 1);
  return Number.isNaN(+moment) ? typed : stamp(moment);
}

/** @type {(what: string, model: string, value: unknown) => void} */
function check(what, model, value) {
  const wrong = misfitIn(model, value);
  if (wrong) throw new RangeError(`${what} has a missing or damaged “${wrong}”.`);
}

/** @type {<T>(message: string, read: () => T) => T} */
function orRefuse(message, read) {
  try {
    return read();
  } catch (error) {
    const line = Object(error).mark?.line;
    throw error instanceof RangeError
      ? error
      : new RangeError(line >= 0 ? `Its line ${line + 1} is not YAML.` : message);
  }
}
