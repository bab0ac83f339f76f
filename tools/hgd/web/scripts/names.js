// Names and titles as people type them, as in hgd_schemas/text.py.

/** @type {Map<string, string>} scoring asks for the same few thousand again and again */
const keys = new Map();

/** @param {string} text */
export const tidy = (text) =>
  text
    .replace(/[\u200b\u2060\ufeff]/g, "")
    .normalize("NFC")
    .trim()
    .replace(/\s+/g, " ");

/**
 * Equal for spellings of one name, whatever a phone put in place of the keys that were pressed.
 * @param {string} name
 */
export function nameKey(name) {
  const key = keys.get(name) ?? keyOf(name);
  keys.set(name, key);
  return key;
}

/** @param {string} name */
function keyOf(name) {
  const asTyped = caseKey(name.replaceAll("´", "'"))
    .replace(/[‘’‚‛ʼ′`]/g, "'")
    .replace(/[“”„‟«»]/g, '"')
    .replace(/\u00ad|\u200e|\u200f|\ufe0e|\ufe0f/g, "")
    .replace(/[-‐‒–—―−]+/g, "-");
  return caseKey(asTyped);
}

/**
 * JavaScript lacks case folding, so this goes by way of upper case: ß matches ss, but ı is not i.
 * @param {string} name
 */
function caseKey(name) {
  const lower = name.normalize("NFKC").toLowerCase();
  return tidy(lower.replace(/[^ -~ı]/gu, (letter) => letter.toUpperCase().toLowerCase()));
}

/**
 * @param {string} a
 * @param {string} b
 */
export const isSameName = (a, b) => nameKey(a) === nameKey(b);

const SUFFIX = String.raw`(?:[JS]n?r|I{2,3}|IV|Ph\.? ?D|Ed\.?D|M\.?D|D\.?D\.?S|[MB]\.[AS]|M\.?[FB]\.?A|[MB]\.?Sc|J\.?D|R\.?N|Esq|Inc|Ltd|LLC|Co|dba|aka|a\.k\.a)(?![\p{L}\p{N}_'’-])`;
const BETWEEN = new RegExp(`(?:,? (?:and|[&+]) |;|,(?! ?${SUFFIX}))(?![^(]*\\))`, "iu");

/**
 * Each person in a line such as `Ada Okoro, Ph.D. & Bo Lind`, as in hgd_schemas/names.py.
 * @param {string} line
 */
export function splitNames(line) {
  const names = tidy(line)
    .split(BETWEEN)
    .flatMap((name) => {
      const parts = name.split(/\/(?![^(]*\))/);
      return parts.every((part) => part.trim().includes(" ")) ? parts : [name];
    });
  return names.map(tidy).filter(Boolean);
}

export function newId() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(8))];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
