// Everything that the site stores on a device goes through here. docs/storage.md describes it.
// Each record has a key of its own, so two tabs never write over each other's.

import { Pictures } from "../../web/editor/stored-pictures.js";
import { newId } from "../../web/scripts/names.js";
import { computed } from "../../web/vendor/signals-core.js";
import { changedAt, changesTo, edited, fieldsOf, isEqual, merged } from "./edits.js";
import { People } from "./people.js";
import { Store } from "./store.js";
import { upgradeStorage } from "./upgrading.js";

/**
 * @typedef {import("./edits.js").Stored} Stored
 * @typedef {import("./edits.js").Fields} Fields
 * @typedef {{id: string, owner?: string, changed: number, deleted?: boolean} & Fields} Item
 */

export const ROOT = new URL("../../../../", import.meta.url);

// The address keeps clubs on one host apart. Changing it would hide people's hours.
const PREFIX = `hgd ${ROOT.pathname}log/ `;

/** @param {any} value which may be damaged */
const isRecord = (value) => Array.isArray(value?.edits);

const itemOf = remembering((/** @type {Stored} */ record) => {
  const [fields, { id, owner }] = [fieldsOf(record), record];
  return Object.keys(fields).length ? { ...fields, id, owner, changed: changedAt(record) } : null;
});

/** @type {<K extends object, V>(make: (key: K) => V) => (key: K) => V} Stored values never change. */
export function remembering(make) {
  const made = new WeakMap();
  return (key) => made.get(key) ?? made.set(key, make(key)).get(key);
}

export class Device {
  #now;
  /** @type {Map<string, {readonly value: Item[]}>} */
  #lists = new Map();

  /**
   * @param {Store} store
   * @param {Pick<Pictures, "put" | "get" | "remove" | "ids">} pictures
   */
  constructor(store, pictures, now = () => Date.now()) {
    upgradeStorage(store);
    if (!store.read("device")) store.write("device", newId());
    this.#now = now;
    this.store = store;
    this.pictures = pictures;
    this.people = new People(this);
  }

  /** A sentence to show if something could not be stored, and otherwise "". */
  problem = () => this.store.problem.value;

  /** The current person's name, or "". */
  name = () => this.people.current()?.name ?? "";

  /** @type {(name: string) => any} A value of this device's alone, which no backup holds. */
  setting = (name) => this.store.read(`setting:${name}`);

  /** @type {(name: string, value: unknown) => boolean} null removes it */
  setSetting = (name, value) => this.store.write(`setting:${name}`, value);

  /** @type {(kind: string, id: string) => Stored | null} */
  stored(kind, id) {
    const record = this.store.read(`${kind} ${id}`);
    return isRecord(record) ? record : null;
  }

  /** @type {(kind: string, id: string) => Item | null} Anyone's, even if it is deleted. */
  get(kind, id) {
    const record = this.stored(kind, id);
    return record && itemOf(record);
  }

  /** @type {(kind: string) => Item[]} Everyone's, with the deleted ones, the latest first. */
  all = (kind) =>
    this.#followed(kind, () =>
      this.store
        .values(kind)
        .filter(isRecord)
        .map(itemOf)
        .filter((item) => item !== null)
        .sort((a, b) => b.changed - a.changed),
    );

  /** @type {(item: Item) => boolean} What was made before anyone gave a name is anyone's. */
  isMine = ({ owner }) => !owner || Boolean(this.people.current()?.ids.includes(owner));

  /** @type {(kind: string) => Item[]} */
  listWithDeleted = (kind) => this.all(kind).filter(this.isMine);

  /** @type {(kind: string) => Item[]} The current person's. */
  list = (kind) =>
    this.#followed(`my ${kind}`, () => this.listWithDeleted(kind).filter((it) => !it.deleted));

  /**
   * Changes the fields that are given. A new record is the current person's, unless it says whose.
   * @type {(kind: string, id: string, fields: Fields, owner?: string) => boolean} if it is stored
   */
  put(kind, id, fields, owner = this.people.current()?.id) {
    const record = this.stored(kind, id) ?? { id, owner, edits: [] };
    const changes = changesTo(fieldsOf(record), fields);
    if (!Object.keys(changes).length) return !this.problem();
    return this.store.write(`${kind} ${id}`, this.#edited(record, changes));
  }

  /** @type {(kind: string, id: string, fields: Fields) => void} It ends a clash, even for the winner. */
  settle(kind, id, fields) {
    const record = this.stored(kind, id);
    if (record) this.store.write(`${kind} ${id}`, this.#edited(record, fields));
  }

  /** @type {(kind: string, id: string, deleted?: boolean) => boolean} It can be brought back. */
  setDeleted = (kind, id, deleted = true) => !this.get(kind, id) || this.put(kind, id, { deleted });

  /** @type {(kind: string, id: string) => void} For good, as with a finished game's draft. */
  erase(kind, id) {
    const names = Object.keys(fieldsOf(this.stored(kind, id) ?? { id, edits: [] }));
    this.put(kind, id, Object.fromEntries(names.map((name) => [name, null])));
  }

  /** @type {(kind: string, theirs: Stored) => boolean} Whether another's copy changed anything. */
  merge(kind, theirs) {
    const ours = this.stored(kind, theirs.id) ?? { ...theirs, edits: [] };
    const both = merged(ours, theirs);
    if (isEqual(both, ours)) return false;
    // What neither copy had is a later change than both, or an archive would take it for an old one.
    const later = changedAt(theirs) >= changedAt(ours) ? theirs : ours;
    const isNew = !isEqual(fieldsOf(both), fieldsOf(later));
    this.store.write(`${kind} ${theirs.id}`, isNew ? this.#edited(both, {}) : both);
    return !isEqual(fieldsOf(both), fieldsOf(ours));
  }

  /** @returns {[kind: string, record: Stored][]} */
  everything() {
    return this.store.keys("").flatMap((key) => {
      const [, kind, id] = /^([a-z-]+) (.+)/s.exec(key) ?? [];
      const record = kind && this.stored(kind, id);
      return record ? [[kind, record]] : [];
    });
  }

  /** @param {() => void} listener is called when another tab may have changed something */
  onChange(listener) {
    for (const type of ["storage", "pageshow"]) addEventListener(type, () => listener());
  }

  /** @type {(name: string, read: () => Item[]) => Item[]} The same list, until it has changed. */
  #followed(name, read) {
    const list = this.#lists.get(name) ?? computed(read);
    this.#lists.set(name, list);
    return list.value;
  }

  /** @type {(record: Stored, changes: Fields) => Stored} */
  #edited(record, changes) {
    return edited(record, changes, this.store.read("device") ?? newId(), this.#now());
  }
}

/** @type {Device | undefined} */
let opened;

/** This browser's device. Every module of a page gets the same one. */
export function openDevice() {
  if (opened) return opened;
  const store = new Store(() => localStorage, PREFIX);
  addEventListener("storage", ({ key }) => store.changed(key?.slice(PREFIX.length)));
  // A page in the background, or one that Back returns to, may have been told nothing.
  for (const type of ["visibilitychange", "pageshow"])
    addEventListener(type, () => store.changed());
  opened = new Device(store, new Pictures(PREFIX.trim()));
  return opened;
}
