// Devices for tests, with a Map where a browser has localStorage and IndexedDB.

import { backupText, mergeBackup } from "../../tools/hgd/app/store/backup.js";
import { Device } from "../../tools/hgd/app/store/device.js";
import { readFile } from "../../tools/hgd/app/store/files.js";
import { Store } from "../../tools/hgd/app/store/store.js";
import { draftFor, finish, writingOf } from "../../tools/hgd/app/store/writings.js";

export const PREFIX = "hgd /club/log/ ";

export class MemoryStorage {
  room = Infinity;

  constructor(items = {}) {
    this.items = new Map(Object.entries(items));
  }

  get length() {
    return this.items.size;
  }

  key = (i) => [...this.items.keys()][i];
  getItem = (key) => this.items.get(key) ?? null;
  removeItem = (key) => this.items.delete(key);

  setItem(key, value) {
    if (value.length > this.room) throw new DOMException("No room", "QuotaExceededError");
    this.items.set(key, value);
  }
}

let latest = 0;
/** No two changes share a millisecond, as no two taps do. */
const rising = () => (latest = Math.max(Date.now(), latest + 1));

export function newDevice({ storage = new MemoryStorage(), name = "", now = rising } = {}) {
  const blobs = new Map();
  const pictures = {
    put: async (id, blob) => Boolean(blobs.set(id, blob)),
    get: async (id) => blobs.get(id) ?? null,
    remove: async (id) => blobs.delete(id),
    ids: async () => [...blobs.keys()],
  };
  const device = new Device(new Store(() => storage, PREFIX), pictures, now);
  device.people.add(name);
  return device;
}

/** Opens a file. By default, anyone with a name that the device has is that person. */
export const open = async (device, content, isSame = async () => true) =>
  mergeBackup(device, await readFile(new Blob([content])), isSame);

export const copy = async (from, to, isSame) => open(to, await backupText(from), isSame);

/** Opens someone's day, as “Not you?” does. */
export function become({ people }, name) {
  if (people.named(name)) people.open(people.named(name).id);
  else people.add(name);
}

/** Numbers from 0 up to 1, the same for each seed. */
export function seeded(seed) {
  let state = seed * 7919 + 1;
  const next = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  return Object.assign(next, { pick: (list) => list[Math.floor(next() * list.length)] });
}

export const GAME = "0123456789abcdef";
export const at = (clock) => `2024-05-11T${clock}:00+03:00`;
export const DRAFT = { id: GAME, person: "Ada", title: "Kettle Race", rules: "Run." };

/** Ada's device, on which she finished a game at 09:40. */
export function withGame(changes = {}, storage = new MemoryStorage()) {
  const device = newDevice({ storage });
  finish(device, { ...DRAFT, ...changes }, at("09:40"));
  return device;
}

export function revise(device, changes) {
  finish(device, { ...draftFor(device, GAME), ...changes }, at("12:00"));
  return writingOf(device, GAME);
}

export const comment = (clock, more) => ({
  id: "c0000001",
  game_id: GAME,
  game: "Kettle Race",
  author: "Bo",
  text: "Ouch.",
  at: at(clock),
  ...more,
});
