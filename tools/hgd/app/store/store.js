// JSON values in localStorage, which screens can follow. What the browser will not store is kept
// in memory and reported, so that a page can say so and still offer it for copying.

import { signal } from "../../web/vendor/signals-core.js";

/** @typedef {Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">} Backing */

const FULL = "This browser's storage is full, so your latest work will be gone when you leave.";
const REFUSED = "This browser is not storing anything, so your work will be gone when you leave.";

export class Store {
  #backing;
  #prefix;
  /** @type {Map<string, unknown>} */
  #unsaved = new Map();
  /** @type {Map<string, {value: unknown}>} a signal for each first word of a key */
  #changes = new Map();
  /** @type {Map<string, {text: string, value: unknown}>} so that a save need not parse years of hours */
  #parsed = new Map();
  problem = signal("");

  /**
   * @param {() => Backing} backing a function, as even naming localStorage may throw
   * @param {string} prefix
   */
  constructor(backing, prefix) {
    this.#backing = backing;
    this.#prefix = prefix;
  }

  /** @type {(key: string) => any} null if it is missing or damaged */
  read(key) {
    this.#changesTo(key).value;
    if (this.#unsaved.has(key)) return this.#unsaved.get(key);
    try {
      const text = this.#backing().getItem(this.#prefix + key) ?? "null";
      if (this.#parsed.get(key)?.text !== text)
        this.#parsed.set(key, { text, value: JSON.parse(text) });
      return this.#parsed.get(key)?.value;
    } catch {
      return null;
    }
  }

  /** @type {(key: string, value: unknown) => boolean} whether it will outlast the page */
  write(key, value) {
    const isStored = this.#tryToWrite(key, value);
    if (isStored) [...this.#unsaved].every((waiting) => this.#tryToWrite(...waiting));
    if (!this.#unsaved.size) this.problem.value = "";
    this.changed(key);
    return isStored;
  }

  /** @type {(start: string) => string[]} */
  keys(start) {
    this.#changesTo(start).value;
    const keys = new Set([...this.#storedKeys(), ...this.#unsaved.keys()]);
    return [...keys].filter((key) => key.startsWith(start));
  }

  /** @param {string} [key] with none, anything may have changed */
  changed(key) {
    for (const each of key ? [this.#changesTo(key)] : [...this.#changes.values()]) each.value = {};
  }

  /** @param {string} key */
  #changesTo(key) {
    const [word] = key.split(" ");
    const changes = this.#changes.get(word) ?? signal({});
    this.#changes.set(word, changes);
    return changes;
  }

  /** @type {(key: string, value: unknown) => boolean} */
  #tryToWrite(key, value) {
    try {
      if (value === null) this.#backing().removeItem(this.#prefix + key);
      else this.#backing().setItem(this.#prefix + key, JSON.stringify(value));
      this.#unsaved.delete(key);
      return true;
    } catch (error) {
      this.#unsaved.set(key, value);
      this.problem.value = Object(error).name === "QuotaExceededError" ? FULL : REFUSED;
      return false;
    }
  }

  #storedKeys() {
    try {
      const backing = this.#backing();
      return Array.from({ length: backing.length }, (_, i) => backing.key(i) ?? "")
        .filter((key) => key.startsWith(this.#prefix))
        .map((key) => key.slice(this.#prefix.length));
    } catch {
      return [];
    }
  }
}
