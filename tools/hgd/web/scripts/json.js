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

/**
 * JSON that Python can read: half of an emoji, which UTF-8 cannot hold, is replaced.
 * @param {unknown} value
 * @param {number} [indent]
 */
export function jsonOf(value, indent) {
  /** @type {(key: string, it: unknown) => unknown} */
  const mended = (_, it) => (typeof it === "string" ? it.replace(/\p{Cs}/gu, "\ufffd") : it);
  return JSON.stringify(value, mended, indent);
}

/** @param {string} base64 in either of its alphabets */
export function bytesOf(base64) {
  const binary = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
  return new Uint8Array(binary.length).map((_, i) => binary.charCodeAt(i));
}
