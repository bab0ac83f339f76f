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
  /** @type {Map<string, {text: string, value: unknown}>} so that the same text is the same value */
  #parsed = new Map();
  /** @type {Map<string, Map<string, unknown>>} by first word, or a save would read years of hours */
  #listed = new Map();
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
    return this.#valueOf(key);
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

  /** @type {(word: string) => any[]} The values of the keys that have this first word. */
  values(word) {
    this.#changesTo(word).value;
    const listed =
      this.#listed.get(word) ??
      new Map(this.keys(`${word} `).map((key) => [key, this.#valueOf(key)]));
    this.#listed.set(word, listed);
    return [...listed.values()];
  }

  /** @param {string} [key] with none, anything may have changed */
  changed(key) {
    if (key) this.#listed.get(key.split(" ")[0])?.set(key, this.#valueOf(key));
    else this.#listed.clear();
    for (const each of key ? [this.#changesTo(key)] : [...this.#changes.values()]) each.value = {};
  }

  /** @param {string} key */
  #valueOf(key) {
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
