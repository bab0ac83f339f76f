// Names and titles as people type them, as in hgd_schemas/text.py.

/** @param {string} text */
export const tidy = (text) =>
  text
    .replace(/[\u200b\u2060\ufeff]/g, "")
    .normalize("NFC")
    .trim()
    .replace(/\s+/g, " ");

/**
 * Equal for spellings of one name. JavaScript lacks case folding, so it goes by way of upper
 * case: ß matches ss, but ı is not i.
 * @param {string} name
 */
export function nameKey(name) {
  const lower = name.normalize("NFKC").toLowerCase();
  return tidy(lower.replace(/[^ -~ı]/gu, (letter) => letter.toUpperCase().toLowerCase()));
}

/**
 * @param {string} a
 * @param {string} b
 */
export const isSameName = (a, b) => nameKey(a) === nameKey(b);

export function newId() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(8))];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
