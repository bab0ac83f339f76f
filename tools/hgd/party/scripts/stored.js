// What the party keeps on a phone. Storage may be full or switched off, and the forms work without it.

const PREFIX = "hgd-party ";

/**
 * @template T
 * @param {() => T} attempt
 */
function quietly(attempt) {
  try {
    return attempt();
  } catch {
    return null;
  }
}

/** @param {string} key */
export const stored = (key) => quietly(() => JSON.parse(localStorage[PREFIX + key]));

/**
 * @param {string} key
 * @param {object} value
 * @returns {boolean} whether it will outlast the page
 */
export const store = (key, value) =>
  quietly(() => localStorage.setItem(PREFIX + key, JSON.stringify(value))) !== null;

/** @param {string} key */
export const forget = (key) => quietly(() => localStorage.removeItem(PREFIX + key));

/** @param {string} start of their keys */
export const allStored = (start) =>
  (quietly(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => stored(key.slice(PREFIX.length)))
    .filter(Boolean);
