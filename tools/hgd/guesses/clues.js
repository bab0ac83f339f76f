// Finding the phrases of phrases.toml in a text, as guesses/clues.py does.

import { PHRASES } from "./phrases.js";

/**
 * @typedef {{phrases: string[], thing?: string, unless?: string, players?: string, plus?: number,
 *   doubt?: number}} Meaning
 * @typedef {{meaning: Meaning, count: string, word: string}} Clue
 * @typedef {{meaning: Meaning, before: RegExp, after: RegExp}} Phrase
 */

const REACH = 60;
const MAX_CHARACTERS = 20_000;
const NOT_MID_WORD = String.raw`(?!\B\w)`;

/** @type {Map<string, Phrase[]> | undefined} */
let phrases;

/**
 * For each key word in the text, the first phrase that it is part of.
 * @param {string} rules
 * @returns {Generator<Clue>}
 */
export function* cluesIn(rules) {
  phrases ??= phrasesByWord();
  const text = plainText(rules);
  const rulesOff = new Set(
    PHRASES.rule.filter(({ unless }) => unless && compiled(unless).test(text)),
  );
  for (const { 0: word, index: start } of text.matchAll(/[A-Za-z]+/g)) {
    const end = start + word.length;
    const before = text.slice(Math.max(start - REACH, 0), start);
    const after = text.slice(end, end + REACH);
    for (const phrase of phrases.get(word.toLowerCase()) ?? []) {
      const tail = phrase.after.exec(after);
      const head = tail && phrase.before.exec(before);
      if (head && !rulesOff.has(phrase.meaning)) {
        const count = tail.groups?.count ?? head.groups?.count ?? "";
        yield { meaning: phrase.meaning, count, word };
        break;
      }
    }
  }
}

/** @param {string} rules */
function plainText(rules) {
  let text = `\n${[...rules].slice(0, MAX_CHARACTERS).join("")}\n`;
  for (const [pattern, replacement] of PHRASES.cleaning) {
    text = text.replace(compiled(pattern, "gi"), replacement);
  }
  return text;
}

/**
 * @param {string} pattern in which `{name}` stands for one of the terms
 * @returns {string}
 */
function expanded(pattern) {
  return pattern.replace(/\{([a-z_]+)\}/g, (_, name) => `(?:${expanded(PHRASES.terms[name])})`);
}

/** @param {string} pattern */
function compiled(pattern, flags = "i") {
  return new RegExp(expanded(pattern), flags);
}

function phrasesByWord() {
  /** @type {Map<string, Phrase[]>} */
  const byWord = new Map();
  for (const meaning of PHRASES.rule) {
    for (const written of meaning.phrases) {
      const [before, words, after] = written.split(/[«»]/);
      const phrase = {
        meaning,
        before: compiled(before && `${NOT_MID_WORD}(?:${before})$`),
        after: compiled(after && `^(?:${after})${NOT_MID_WORD}`),
      };
      for (const word of words.split(" ")) byWord.set(word, [...(byWord.get(word) ?? []), phrase]);
    }
  }
  return byWord;
}
