// Text as the plain words that a search compares. `hgd/words.py` does the same.

/** @type {Record<string, string>} Letters that Unicode does not take apart. */
const LETTERS = {
  ł: "l",
  ø: "o",
  đ: "d",
  ð: "d",
  ħ: "h",
  ı: "i",
  ς: "σ",
  ß: "ss",
  æ: "ae",
  œ: "oe",
  þ: "th",
};
const JOINERS = /['‘’ʼ`´\u00ad]|\b(\w)&(?=\w\b)/g; // person’s, D&D
const UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"; // Thai, Lao, CJK
const WORD = new RegExp(`([${UNSPACED}]+)|(?:(?![${UNSPACED}])[\\p{L}\\p{N}])+`, "gu");
const ENDING = /(..)(?:ies|y)$|(...)(?:es|e|s)$/;

/** @param {string} word */
const singular = (word) => word.replace(ENDING, "$1$2");

/** @param {string} text */
const folded = (text) =>
  text
    .replace(JOINERS, "$1")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .normalize("NFC")
    .replace(/[^\p{ASCII}]/gu, (letter) => LETTERS[letter] ?? letter);

/** @param {string} text @param {boolean} withLastLetter */
function split(text, withLastLetter) {
  return [...folded(text).matchAll(WORD)].flatMap(([word, run]) => {
    if (!run) return [word];
    const length = withLastLetter ? run.length : Math.max(run.length - 1, 1);
    return Array.from({ length }, (_, at) => run.slice(at, at + 2));
  });
}

/**
 * Lower case, with no accents or apostrophes. Unspaced scripts come as overlapping pairs.
 * @param {string} query
 */
export const queryWords = (query) => split(query, false);

/**
 * All that the text can be found by, so `2d6` is also `d6`.
 * @param {string} text
 */
export function textWords(text) {
  const words = split(text, true);
  return [...words, ...words.flatMap((word) => word.match(/^\d+(d\d+)$/)?.[1] ?? [])];
}

/**
 * Whether a word of a query, or its singular, begins one of a text's words.
 * @param {string} wanted @param {string[]} words
 */
export function isAmong(wanted, words) {
  const stem = singular(wanted);
  return words.some((word) => word.startsWith(wanted) || singular(word) === stem);
}
