// Values as they go into the JSON of a link, a hand-in or a backup.

const CHUNK = 8192; // bytes that a function takes as arguments with room to spare

/**
 * @template {object} T
 * @param {T} values
 * @returns {Partial<T>}
 */
export function withoutEmpty(values) {
  const given = Object.entries(values).filter(([, it]) => (Array.isArray(it) ? it.length : it));
  return /** @type {Partial<T>} */ (Object.fromEntries(given));
}

/** @param {Blob} blob */
export async function base64Of(blob) {
  const bytes = new Uint8Array(await blob.arrayBuffer());
  let binary = "";
  for (let i = 0; i < bytes.length; i += CHUNK)
    binary += String.fromCharCode(...bytes.subarray(i, i + CHUNK));
  return btoa(binary);
}
