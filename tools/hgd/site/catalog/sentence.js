// Reads "alone, with cards and two dice" as the filters that it means, and not as words to find.

import { queryWords } from "../search/words.js";

const NUMBERS = "one two three four five six seven eight nine ten".split(" ");
const NUMBER = `(?:\\d{1,4}|${NUMBERS.join("|")})`;
const ALONE = /\b(?:alone|solo|by myself|on my own|just me)\b/;
const COMPANY = new RegExp(
  `\\b(${NUMBER}) (?:players?|people|persons?|of us)\\b|\\bfor (${NUMBER})\\b(?= with|$)`,
);
const THINGS = {
  nothing: /\bnothing\b/g,
  dice: /\b(?:dice|die|\d?d6s?)\b/g,
  cards: /\b(?:cards|deck)\b/g,
  paper: /\b(?:paper|pens?|pencils?)\b/g,
  counters: /\b(?:coins?|counters?|tokens?)\b/g,
};
const FILLER = new RegExp(
  `\\b(?:${NUMBER}|a|and|for|games?|have|i|of|play|playing|some|to|we|with)\\b`,
  "g",
);

/**
 * @param {string} typed
 * @returns {{players: number | null, have: string[]} | null} null if it is anything more, or a
 *   single thing such as "cards", which may as well be a word to look for.
 */
export function tableIn(typed) {
  const text = queryWords(typed).join(" ");
  const count = ALONE.test(text) ? "1" : text.match(COMPANY)?.slice(1).find(Boolean);
  const players = count ? NUMBERS.indexOf(count) + 1 || Number(count) : null;
  let rest = text.replace(ALONE, "").replace(COMPANY, "");
  const have = [];
  for (const [kind, words] of Object.entries(THINGS)) {
    if (rest.match(words)) have.push(kind);
    rest = rest.replace(words, "");
  }
  const isSentence = players ? text.includes(" ") : have.length > 0 && /\bwith\b/.test(text);
  return isSentence && !rest.replace(FILLER, "").trim() ? { players, have } : null;
}
