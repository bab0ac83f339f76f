// Everything that the site stores on a device goes through here. docs/storage.md describes it.

import { Pictures } from "../../web/editor/stored-pictures.js";
import { People } from "./people.js";
import { Records } from "./records.js";
import { Store } from "./store.js";

/** @typedef {import("./records.js").Stored} Stored */

export const ROOT = new URL("../../../../", import.meta.url);

// The Log page's address keeps clubs on one host apart. Changing it would hide people's hours.
const PREFIX = `hgd ${ROOT.pathname}log/ `;
const FORMAT = 2;
const PROBLEMS = {
  refused: "This browser is not storing anything, so your work will be gone when you leave.",
  full: "This browser's storage is full, so your latest work will be gone when you leave.",
};

export class Device {
  #store;
  /** @type {Set<(kind?: string, id?: string) => void>} */
  #listeners = new Set();

  /**
   * @param {Store} store
   * @param {Pick<Pictures, "put" | "get" | "remove" | "ids">} pictures
   * @param {() => number} [now]
   */
  constructor(store, pictures, now) {
    this.#store = store;
    store.write("format", FORMAT); // which also shows at once whether anything can be stored
    this.records = new Records(store, now);
    this.people = new People(store, this.records);
    this.pictures = pictures;
  }

  /** A sentence to show if something could not be stored, and otherwise "". */
  problem() {
    const problem = this.#store.problem();
    return problem ? PROBLEMS[problem] : "";
  }

  /** The current person's name, or "". */
  name() {
    return this.people.current()?.name ?? "";
  }

  /**
   * @param {string} kind
   * @param {string} id
   */
  get(kind, id) {
    const record = this.records.get(kind, id);
    return record && !record.deleted ? record : null;
  }

  /**
   * A person's records, in no order.
   * @param {string} kind
   */
  list(kind, person = this.people.current()) {
    return this.listWithDeleted(kind, person).filter((record) => !record.deleted);
  }

  /** @param {string} kind */
  listWithDeleted(kind, person = this.people.current()) {
    const first = this.people.firstId();
    return this.records.all(kind).filter(({ owner = first, erased }) => {
      return !erased && (owner === undefined || person?.ids.includes(owner));
    });
  }

  /**
   * Adds or replaces a record. A new one is the current person's.
   * @param {string} kind one word
   * @param {{id: string} & Record<string, any>} record
   * @returns {boolean} whether it will outlast the page
   */
  put(kind, record) {
    const before = this.records.get(kind, record.id);
    const owner = record.owner ?? (before ? before.owner : this.people.current()?.id);
    return this.records.put(kind, { ...record, owner });
  }

  /**
   * Deletes a record so that it can be brought back.
   * @param {string} kind
   * @param {string} id
   */
  remove(kind, id) {
    const record = this.get(kind, id);
    return !record || this.put(kind, { ...record, deleted: true });
  }

  /**
   * @param {string} kind
   * @param {string} id
   */
  restore(kind, id) {
    const record = this.records.get(kind, id);
    return !!record && !record.erased && this.put(kind, { ...record, deleted: undefined });
  }

  /**
   * Deletes a record for good, such as the draft of a game that is now finished.
   * @param {string} kind
   * @param {string} id
   */
  erase(kind, id) {
    const record = this.records.get(kind, id);
    return !record || this.put(kind, { id, deleted: true, erased: true, edits: record.edits });
  }

  /**
   * A value of this device's alone, which no backup holds.
   * @param {string} name one word
   */
  setting(name) {
    return this.#store.read(`setting:${name}`);
  }

  /**
   * @param {string} name
   * @param {unknown} value null removes it
   */
  setSetting(name, value) {
    return this.#store.write(`setting:${name}`, value);
  }

  /**
   * Calls back when another tab changes something. With no kind, anything may have changed.
   * @param {(kind?: string, id?: string) => void} listener
   */
  onChange(listener) {
    this.#listeners.add(listener);
  }

  /** @param {string} [key] */
  changedElsewhere(key) {
    this.records.refresh(key);
    const [, kind, id] = key?.match(/^(\S+) (.*)/) ?? [];
    for (const listener of this.#listeners) listener(kind, id);
  }
}

/** @type {Device | undefined} */
let opened;

/** This browser's device. Every module of a page gets the same one. */
export function openDevice() {
  if (opened) return opened;
  const device = new Device(new Store(() => localStorage, PREFIX), new Pictures(PREFIX.trim()));
  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(PREFIX)) device.changedElsewhere(key?.slice(PREFIX.length));
  });
  // A page that was in the background may have been told nothing.
  document.addEventListener("visibilitychange", () => document.hidden || device.changedElsewhere());
  opened = device;
  return device;
}
