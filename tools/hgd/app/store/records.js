// Records of any kind, by id. Each has a key of its own, so two tabs never write over each
// other's. A deletion is kept as a change, so two devices can be merged in either order.

/**
 * @typedef {object} Stamps
 * @property {string} id
 * @property {number} changed milliseconds since 1970, and always more than at the last change
 * @property {string} [owner] a person's id
 * @property {boolean} [deleted]
 * @property {boolean} [erased] deleted, with nothing left to bring back
 *
 * @typedef {Stamps & Record<string, any>} Stored
 */

/** Format 1 kept no times. Its entries lose to any edit, and beat a copy from a downloaded log. */
const FORMAT_1_CHANGED = 1;

export class Records {
  #store;
  #now;
  /** @type {Map<string, Map<string, Stored>>} */
  #loaded = new Map();

  /** @param {import("./store.js").Store} store */
  constructor(store, now = () => Date.now()) {
    this.#store = store;
    this.#now = now;
  }

  /**
   * As it is stored at this moment, even if it is deleted.
   * @param {string} kind
   * @param {string} id
   * @returns {Stored | null}
   */
  get(kind, id) {
    const record = this.#store.read(`${kind} ${id}`);
    return record?.id ? { changed: FORMAT_1_CHANGED, ...record } : null;
  }

  /**
   * Everyone's, with the deleted ones, in no order.
   * @param {string} kind
   */
  all(kind) {
    return [...this.byId(kind).values()];
  }

  /**
   * The same, for looking many up without reading storage each time.
   * @param {string} kind
   * @returns {ReadonlyMap<string, Stored>}
   */
  byId(kind) {
    let records = this.#loaded.get(kind);
    if (!records) {
      records = new Map();
      this.#loaded.set(kind, records);
      for (const key of this.#store.keys(`${kind} `)) this.#load(kind, key.slice(kind.length + 1));
    }
    return records;
  }

  kinds() {
    const keys = this.#store.keys("").filter((key) => key.includes(" "));
    return [...new Set(keys.map((key) => key.split(" ")[0]))].sort();
  }

  /**
   * @param {string} kind
   * @param {{id: string} & Record<string, any>} record
   */
  put(kind, record) {
    const changed = Math.max(this.#now(), (this.get(kind, record.id)?.changed ?? 0) + 1);
    return this.#write(kind, { ...record, changed });
  }

  /**
   * Takes in another device's copy, if it is the later one.
   * @param {string} kind
   * @param {Stored} theirs
   */
  merge(kind, theirs) {
    const ours = this.get(kind, theirs.id);
    if (ours && !isLater(theirs, ours)) return false;
    this.#write(kind, theirs);
    return true;
  }

  /**
   * Reads again what another tab has changed.
   * @param {string} [key] with none, everything
   */
  refresh(key) {
    if (key === undefined) return this.#loaded.clear();
    const [kind] = key.split(" ");
    this.#load(kind, key.slice(kind.length + 1));
  }

  /**
   * @param {string} kind
   * @param {Stored} record
   */
  #write(kind, record) {
    const isStored = this.#store.write(`${kind} ${record.id}`, record);
    this.#load(kind, record.id);
    return isStored;
  }

  /**
   * @param {string} kind
   * @param {string} id
   */
  #load(kind, id) {
    const record = this.get(kind, id);
    if (record) this.#loaded.get(kind)?.set(id, record);
    else this.#loaded.get(kind)?.delete(id);
  }
}

/**
 * A tie is settled by the contents, so that both devices settle it alike.
 * @param {Stored} a
 * @param {Stored} b
 */
export function isLater(a, b) {
  /** @param {Stored} record */
  const contents = ({ owner: _, ...rest }) => JSON.stringify(Object.entries(rest).sort());
  return a.changed === b.changed ? contents(a) > contents(b) : a.changed > b.changed;
}
