// The few words of a page that show why it was found.

import { isAmong, textWords } from "./words.js";

const LENGTH = 26; // words
const LEAD = 6; // of which before the first match
const LONG_WORD = 24; // letters. A longer one is in a script with no spaces.
// `documents.py` puts this after the title, and again before words that are only for finding.
const DIVIDER = "¶";

/** @typedef {{text: string, isMatch: boolean}} Piece */

/**
 * @param {string} content What the index holds of the page.
 * @param {string[]} wanted The query's words.
 * @param {number[]} found Where the index saw them. It knows that "whispered" is "whisper".
 * @returns {Piece[]}
 */
export function excerptOf(content, wanted, found) {
  const all = content.split(/\s+/);
  const [first, end] = [all.indexOf(DIVIDER) + 1, all.lastIndexOf(DIVIDER)];
  const places = new Set(found);
  const words = all.slice(first, end).flatMap((word, at) => {
    const parts = word.length > LONG_WORD ? inParts(word) : [word];
    return parts.map((part, nth) => {
      const own = textWords(part);
      const matched = wanted.filter((each) => isAmong(each, own));
      const isMatch = matched.length > 0 || (parts.length === 1 && places.has(first + at));
      return { text: part, gap: nth ? "" : " ", matched, isMatch };
    });
  });

  let [start, best] = [0, 0];
  words.forEach((word, at) => {
    if (!word.isMatch) return;
    const near = words.slice(at, at + LENGTH - LEAD);
    const score = 1 + new Set(near.flatMap((each) => each.matched)).size;
    if (score > best) [start, best] = [Math.max(0, at - LEAD), score];
  });

  const plain = (/** @type {string} */ text) => ({ text, isMatch: false });
  return [
    plain(start ? "…" : ""),
    ...words
      .slice(start, start + LENGTH)
      .flatMap(({ text, gap, isMatch }, at) => [plain(at ? gap : ""), { text, isMatch }]),
    plain(start + LENGTH < words.length ? "…" : ""),
  ].filter((piece) => piece.text);
}

/** @param {string} word */
const inParts = (word) => word.match(/[\p{Script=Latin}\d]{1,24}|.{1,4}/gu) ?? [];
