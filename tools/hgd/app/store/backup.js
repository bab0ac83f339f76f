// One file of everything on a device, and merging such a file into another device.

import { base64Of } from "../../web/scripts/json.js";
import { readBackup } from "./backup-reader.js";
import { joined } from "./conflicts.js";
import { escaped } from "./log-text.js";

/** @typedef {import("./device.js").Device} Device */

const UNOWNED = ["person", "sent"];

/**
 * It is all ASCII, so that no mail program or editor can change its encoding.
 * @param {Device} device
 */
export async function backupText(device) {
  const owner = device.people.firstId();
  const records = device.records.kinds().map((kind) => {
    const all = device.records.all(kind);
    return [
      kind,
      UNOWNED.includes(kind) ? all : all.map((each) => ({ ...each, owner: each.owner ?? owner })),
    ];
  });
  const pictures = [];
  for (const id of await device.pictures.ids()) {
    const blob = await device.pictures.get(id);
    if (blob) pictures.push({ id, type: blob.type, data: await base64Of(blob) });
  }
  const backup = {
    hourly_game_day: "backup",
    format: 1,
    made: new Date().toISOString(),
    person: device.name(),
    records: Object.fromEntries(records),
    pictures,
  };
  return escaped(JSON.stringify(backup), /[\x7f-\uffff]/g);
}

/**
 * Merges a backup or a downloaded log by id. A file with any fault in it changes nothing.
 * @param {Device} device
 * @param {Blob} file
 * @returns {Promise<{changes: Record<string, number>, isStored: boolean, person: string}>}
 * @throws {RangeError} with a message to show
 */
export async function openBackup(device, file) {
  const { person, records, pictures, isLog } = await readBackup(file);
  const defaults = isLog ? { owner: device.people.add(person) } : {};
  /** @type {Record<string, number>} */
  const changes = Object.create(null);
  for (const [kind, list] of records) {
    const taken = list.filter((record) => {
      const ours = device.records.get(kind, record.id);
      return device.records.merge(kind, joined(kind, ours, { ...defaults, ...record }));
    });
    const count = taken.filter((record) => !record.erased).length;
    if (count) changes[kind] = count;
  }
  if (!device.name()) device.people.choose(person);
  const known = new Set(await device.pictures.ids());
  let isStored = !device.problem();
  for (const { id, blob } of pictures.filter((picture) => !known.has(picture.id))) {
    if (!(await device.pictures.put(id, blob))) isStored = false;
    changes.picture = (changes.picture ?? 0) + 1;
  }
  return { changes, isStored, person };
}
