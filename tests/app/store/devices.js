// Devices for tests, with a Map where a browser has localStorage and IndexedDB.

import { Device } from "../../../tools/hgd/app/store/device.js";
import { Store } from "../../../tools/hgd/app/store/store.js";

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

export function newDevice({ storage = new MemoryStorage(), name = "", now } = {}) {
  const blobs = new Map();
  const pictures = {
    put: async (id, blob) => Boolean(blobs.set(id, blob)),
    get: async (id) => blobs.get(id) ?? null,
    remove: async (id) => blobs.delete(id),
    ids: async () => [...blobs.keys()],
  };
  const device = new Device(new Store(() => storage, PREFIX), pictures, now);
  device.people.choose(name);
  return device;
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
