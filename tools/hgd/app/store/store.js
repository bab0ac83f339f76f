// JSON values in localStorage. What the browser will not store is kept in memory and reported,
// so that a page can say so and still offer it for copying.

/** @typedef {Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">} Backing */

export class Store {
  #backing;
  #prefix;
  /** @type {Map<string, unknown>} */
  #unsaved = new Map();
  #isFull = false;

  /**
   * @param {() => Backing} backing a function, as even naming localStorage may throw
   * @param {string} prefix
   */
  constructor(backing, prefix) {
    this.#backing = backing;
    this.#prefix = prefix;
  }

  /** Why something is not stored, or null if everything is. */
  problem() {
    if (!this.#unsaved.size) return null;
    return this.#isFull ? "full" : "refused";
  }

  /**
   * @param {string} key
   * @returns {any} null if it is missing or damaged
   */
  read(key) {
    if (this.#unsaved.has(key)) return this.#unsaved.get(key);
    try {
      return JSON.parse(this.#backing().getItem(this.#prefix + key) ?? "null");
    } catch {
      return null;
    }
  }

  /**
   * @param {string} key
   * @param {unknown} value null removes it
   * @returns {boolean} whether it will outlast the page
   */
  write(key, value) {
    if (!this.#tryToWrite(key, value)) return false;
    for (const waiting of this.#unsaved) if (!this.#tryToWrite(...waiting)) break;
    return true;
  }

  /** @param {string} start */
  keys(start) {
    const keys = new Set([...this.#storedKeys(), ...this.#unsaved.keys()]);
    return [...keys].filter((key) => key.startsWith(start));
  }

  /**
   * @param {string} key
   * @param {unknown} value
   */
  #tryToWrite(key, value) {
    try {
      if (value === null) this.#backing().removeItem(this.#prefix + key);
      else this.#backing().setItem(this.#prefix + key, JSON.stringify(value));
      this.#unsaved.delete(key);
      return true;
    } catch (error) {
      this.#unsaved.set(key, value);
      this.#isFull = error instanceof Error && error.name === "QuotaExceededError";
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
