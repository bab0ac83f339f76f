// Text as it is shown, as in hgd_schemas/text.py.

// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const UNPRINTABLE = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202d\u202e\ud800-\udfff\ufffe\uffff]/gu;

/**
 * The text with its control codes spelled out, so that they cannot act.
 * @param {string} text
 */
export function printable(text) {
  return text.replace(UNPRINTABLE, (char) => {
    const code = char.charCodeAt(0).toString(16).padStart(2, "0");
    return char === "\r" ? "\\r" : `\\${code.length > 2 ? "u" : "x"}${code}`;
  });
}

/** @param {number} number */
export const grouped = (number) => number.toLocaleString("en");

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
