// Entries in the browser. Each has a key of its own, so two tabs never write over each other's.
// What the browser will not store is kept in memory, so that it can still be downloaded.

// Stored hours are under the Log page's address, so that clubs on one host are kept apart.
const PREFIX = `hgd ${new URL("../../../../log/", import.meta.url).pathname} `;
const unsaved = new Map();

function read(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key));
  } catch {
    return null;
  }
}

function write(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

function storedKeys() {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

write("format", 1); // which also shows at once whether anything can be stored

export const storage = {
  isFailing: () => unsaved.size > 0,
  person: () => read("person") ?? "",
  setPerson: (name) => write("person", name),
  entry: (id) => read(`entry ${id}`),
  save: (entry) => write(`entry ${entry.id}`, entry),
  entries: () =>
    [...new Set([...storedKeys(), ...unsaved.keys()])]
      .filter((key) => key.startsWith("entry "))
      .map(read)
      .filter((entry) => entry?.at && !entry.deleted),
};

export function newId() {
  return [...crypto.getRandomValues(new Uint8Array(8))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
}
