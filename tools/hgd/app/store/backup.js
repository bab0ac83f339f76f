// One file of everything on a device, and merging such a file into another device.

import { base64Of, bytesOf } from "../../web/scripts/json.js";
import { fieldsOf } from "./edits.js";
import { grouped, newKey } from "./people.js";

/**
 * @typedef {import("./device.js").Device} Device
 * @typedef {import("./people.js").Person} Person
 * @typedef {import("./edits.js").Stored} Stored
 *
 * @typedef {object} Backup as in hgd_schemas/backups.py
 * @property {string} person
 * @property {string} [owner]
 * @property {"party" | "log"} [source] if it is not a device
 * @property {Record<string, Stored[]>} records by kind
 * @property {{id: string, type: string, data: string}[]} [pictures]
 */

/**
 * @param {Device} device
 * @param {[kind: string, record: Stored][]} records
 * @param {string[]} pictureIds
 */
async function backupOf(device, records, pictureIds) {
  /** @type {Backup["records"]} */
  const byKind = {};
  for (const [kind] of records) byKind[kind] = [];
  for (const [kind, record] of records) byKind[kind].push(record);
  const pictures = [];
  for (const id of pictureIds) {
    const blob = await device.pictures.get(id);
    if (blob) pictures.push({ id, type: blob.type, data: await base64Of(blob) });
  }
  const whose = { person: device.name(), owner: device.people.current()?.id };
  return { hourly_game_day: "backup", format: 2, ...whose, records: byKind, pictures };
}

/** @param {Device} device It is all ASCII, so that no mail program can change its encoding. */
export async function backupText(device) {
  const backup = await backupOf(device, device.everything(), await device.pictures.ids());
  /** @param {string} letter */
  const escaped = (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(backup).replace(/[\x7f-\uffff]/g, escaped);
}

/**
 * @param {Device} device
 * @param {Backup} backup one that has been checked
 * @param {(theirs: Person, ours: Person) => Promise<boolean>} isSame asked when only a name tells
 * @returns {Promise<{changes: Record<string, number>, isStored: boolean}>}
 */
export async function mergeBackup(device, backup, isSame) {
  const { people } = device;
  const matches = await matchPeople(device, backup, isSame);
  /** @type {Record<string, number>} */
  const changes = {};
  for (const [kind, records] of Object.entries(backup.records)) {
    const owner = backup.owner ?? people.current()?.id;
    // A log is only a picture of some moment, so it adds nothing to an hour that is here.
    const given = records.filter(({ id }) => backup.source !== "log" || !device.stored(kind, id));
    const taken = given.filter((record) => device.merge(kind, { owner, ...record }));
    const count = taken.filter(({ id }) => device.get(kind, id)).length;
    if (count) changes[kind] = count;
  }
  for (const { theirs, ours } of matches) {
    const here = /** @type {Person} */ (people.withId(theirs.id));
    if (!here.keys.length)
      people.join({ ...here, name: (ours ?? here).name }, ours?.keys ?? [newKey()]);
    // Two devices that were upgraded apart each gave one record a key, and a merge keeps only ours.
    const keys = [...(people.withId(theirs.id)?.keys ?? []), ...theirs.keys];
    if (ours) people.join(people.withId(ours.id) ?? ours, keys);
  }
  const first = people.withId(backup.owner) ?? people.named(backup.person);
  if (!people.current() && first) people.open(first.id);

  const known = await device.pictures.ids();
  let isStored = !device.problem();
  for (const { id, type, data } of backup.pictures?.filter(({ id }) => !known.includes(id)) ?? []) {
    const bytes = bytesOf(data);
    // Another type, such as SVG, could run as a page of this site.
    const blob = new Blob([bytes], { type: type === "image/png" ? type : "image/jpeg" });
    if (!(await device.pictures.put(id, blob))) isStored = false;
    changes.picture = (changes.picture ?? 0) + 1;
  }
  return { changes, isStored };
}

/**
 * For each person in a backup, who they are on this device, if anyone.
 * @param {Device} device
 * @param {Backup} backup
 * @param {Parameters<typeof mergeBackup>[2]} isSame
 */
async function matchPeople(device, { records, source }, isSame) {
  const { people } = device;
  const listed = (records.person ?? []).map((it) => ({ ...fieldsOf(it), id: it.id, changed: 0 }));
  const matches = [];
  for (const theirs of grouped(listed)) {
    const hours = records.entry?.filter(({ owner = "" }) => theirs.ids.includes(owner)) ?? [];
    const ids = [...theirs.ids, ...hours.map(({ id }) => device.stored("entry", id)?.owner)];
    const known =
      people.all().find(({ keys }) => keys.some((key) => theirs.keys.includes(key))) ??
      ids.map(people.withId).find(Boolean);
    const likely = people.named(theirs.name) ?? (source === "party" ? people.current() : undefined);
    const ours = known ?? (likely && (await isSame(theirs, likely)) ? likely : undefined);
    matches.push({ theirs, ours });
  }
  return matches;
}

/**
 * A backup of one day's hours and the chosen games alone. It has no key, and no drafts.
 * @type {(device: Device, day: string, games: string[], pictures: string[]) => Promise<object>}
 */
export async function dayForParty(device, day, games, pictures) {
  /** @param {import("./device.js").Item} it Those that left the day go too, to leave it there. */
  const isOfDay = (it) => [it.day, ...(it.former_days ?? [])].includes(day);
  const items = Object.entries({
    entry: device.listWithDeleted("entry").filter(isOfDay),
    writing: device.list("writing").filter(({ id }) => games.includes(id)),
  });
  /** @type {any[]} */
  const records = items.flatMap(([kind, list]) =>
    list.map(({ id }) => [kind, device.stored(kind, id)]),
  );
  return { ...(await backupOf(device, records, pictures)), day };
}
