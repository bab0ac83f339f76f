// Who uses this device. Records belong to an id, so a name can be respelled. One person has
// several ids once two of their devices are merged, and is then known by having one name.

import { isSameName, nameKey, newId, tidy } from "../../web/scripts/names.js";

/** @typedef {{id: string, ids: string[], name: string}} Person */

export class People {
  #store;
  #records;

  /**
   * @param {import("./store.js").Store} store
   * @param {import("./records.js").Records} records
   */
  constructor(store, records) {
    this.#store = store;
    this.#records = records;
    const nameInFormat1 = store.read("person");
    if (typeof nameInFormat1 === "string" && !store.read("first")) this.choose(nameInFormat1);
  }

  /** @returns {Person[]} by name */
  all() {
    /** @type {Map<string, Person>} */
    const people = new Map();
    for (const { id, name } of this.#records.all("person").sort((a, b) => (a.id < b.id ? -1 : 1))) {
      const known = people.get(nameKey(name));
      if (known) known.ids.push(id);
      else people.set(nameKey(name), { id, ids: [id], name });
    }
    return [...people.values()].sort((a, b) => a.name.localeCompare(b.name));
  }

  /** Whose log is open. It is null until someone gives a name. */
  current() {
    const id = this.#store.read("current") ?? this.firstId();
    return this.all().find((person) => person.ids.includes(id)) ?? null;
  }

  /**
   * The owner of records that name none: those of format 1, and those made before any name.
   * @returns {string | undefined}
   */
  firstId() {
    return this.#store.read("first") ?? undefined;
  }

  /** @param {string} name */
  named(name) {
    return this.all().find((person) => isSameName(person.name, name)) ?? null;
  }

  /**
   * The id of the person with this name, who is added if they are new.
   * @param {string} name
   */
  add(name) {
    const known = this.named(name);
    if (known) return known.id;
    const id = newId();
    this.#records.put("person", { id, name: tidy(name) });
    return id;
  }

  /**
   * Opens a person's log, new or not. Nothing changes hands.
   * @param {string} name
   */
  choose(name) {
    if (!tidy(name)) return;
    const id = this.add(name);
    if (!this.firstId()) this.#store.write("first", id);
    this.#store.write("current", id);
  }

  /**
   * Respells the current person's name. Taking another person's name joins the two.
   * @param {string} name
   */
  rename(name) {
    const person = this.current();
    if (!person || !tidy(name)) return this.choose(name);
    for (const id of person.ids) this.#records.put("person", { id, name: tidy(name) });
  }
}
