// Pictures, which are too large for localStorage. One never changes: a new picture gets a new id.

const TABLE = "pictures";

export class Pictures {
  #name;
  /** @type {Map<string, Blob>} */
  #unsaved = new Map();

  /** @param {string} name of the IndexedDB database */
  constructor(name) {
    this.#name = name;
  }

  /**
   * @param {string} id
   * @param {Blob} blob
   * @returns {Promise<boolean>} whether it will outlast the page
   */
  async put(id, blob) {
    // Safari's private windows store bytes, but not blobs.
    const value = { type: blob.type, bytes: await blob.arrayBuffer() };
    try {
      await this.#run("readwrite", (table) => table.put(value, id));
      this.#unsaved.delete(id);
      return true;
    } catch {
      this.#unsaved.set(id, blob);
      return false;
    }
  }

  /**
   * @param {string} id
   * @returns {Promise<Blob | null>}
   */
  async get(id) {
    const value = await this.#run("readonly", (table) => table.get(id)).catch(() => null);
    return value ? new Blob([value.bytes], { type: value.type }) : (this.#unsaved.get(id) ?? null);
  }

  /** @param {string} id */
  async remove(id) {
    this.#unsaved.delete(id);
    await this.#run("readwrite", (table) => table.delete(id)).catch(() => {});
  }

  async ids() {
    const stored = await this.#run("readonly", (table) => table.getAllKeys()).catch(() => []);
    return [...new Set([...stored.map(String), ...this.#unsaved.keys()])];
  }

  /**
   * Each use has its own connection, because Safari drops those of a page in the background.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(table: IDBObjectStore) => IDBRequest<T>} ask
   * @returns {Promise<T>}
   */
  async #run(mode, ask) {
    const database = await this.#open();
    return new Promise((resolve, reject) => {
      const transaction = database.transaction(TABLE, mode);
      const request = ask(transaction.objectStore(TABLE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
      database.close(); // once the transaction has ended
    });
  }

  /** @returns {Promise<IDBDatabase>} */
  #open() {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(this.#name, 1);
      request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  }
}
