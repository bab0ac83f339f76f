// Who uses this device. Records belong to an id, so a name can be respelled. Ids that share a
// secret key are one person, and a name alone never makes them so.

import { isSameName, newId, tidy } from "../../web/scripts/names.js";
import { computed } from "../../web/vendor/signals-core.js";

/** @typedef {{id: string, ids: string[], keys: string[], name: string}} Person */

export const newKey = () => newId() + newId();

export class People {
  #device;
  #all = computed(() => grouped(this.#device.all("person")));
  #current = computed(() => this.withId(this.#device.store.read("current")));

  /** @param {import("./device.js").Device} device */
  constructor(device) {
    this.#device = device;
  }

  all = () => this.#all.value;

  /** @type {() => Person | undefined} Whose day is open, once someone has given a name. */
  current = () => this.#current.value;

  /** @type {(id?: string) => Person | undefined} */
  withId = (id = "") => this.all().find(({ ids }) => ids.includes(id));

  /** @param {string} name */
  named = (name) => this.all().find((person) => isSameName(person.name, name));

  /** @param {string} id of the person whose day to open */
  open(id) {
    const { store } = this.#device;
    for (const [kind, record] of this.#device.everything())
      if (!record.owner && kind !== "person")
        store.write(`${kind} ${record.id}`, { ...record, owner: id });
    store.write("current", id);
  }

  /** @param {string} name of someone new, whose day to open */
  add(name) {
    if (!tidy(name)) return;
    const id = newId();
    this.#device.put("person", id, { name: tidy(name), keys: [newKey()] }, id);
    this.open(id);
  }

  /** @param {string} name the current person's new one */
  rename(name) {
    for (const id of this.current()?.ids ?? [])
      this.#device.put("person", id, { name: tidy(name) });
  }

  /** @type {(person: Person, keys: string[]) => void} Whoever has these is this person too. */
  join({ id, name, keys: own }, keys) {
    this.#device.put("person", id, { name, keys: [...new Set([...own, ...keys])] });
  }
}

/** @param {import("./device.js").Item[]} records the latest first, since that one has the name */
export function grouped(records) {
  /** @type {Person[]} */
  let people = [];
  for (const { id, name, keys = [] } of records) {
    const same = people.filter((person) => person.keys.some((key) => keys.includes(key)));
    const ids = [id, ...same.flatMap((person) => person.ids)].sort();
    const allKeys = [...new Set([...same.flatMap((person) => person.keys), ...keys])];
    const person = { id: ids[0], ids, keys: allKeys, name: same[0]?.name ?? name };
    people = [...people.filter((other) => !same.includes(other)), person];
  }
  return people.sort((a, b) => a.name.localeCompare(b.name));
}
