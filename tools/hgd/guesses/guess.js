// From the clues in a game's rules to one guess, as guesses/guessing.py does.

import { cluesIn, wordsOf } from "./clues.js";
import { PHRASES } from "./phrases.js";

/**
 * @typedef {import("./clues.js").Clue} Clue
 * @typedef {import("./fit.js").Players} Players
 * @typedef {{name: string, words: string}} Thing
 * @typedef {{players: Players | null, playersWords: string, things: Thing[]}} Guess
 */

/**
 * What the rules, in Markdown, seem to say of players and things.
 * @param {string} rules
 * @returns {Guess}
 */
export function guess(rules) {
  const clues = [...cluesIn(rules)];
  const things = thingsIn(clues);
  for (const clue of clues.sort((a, b) => (a.meaning.doubt ?? 0) - (b.meaning.doubt ?? 0))) {
    const players = playersIn(clue);
    if (players) return { players, playersWords: wordsOf(clue), things };
  }
  return { players: null, playersWords: "", things };
}

/**
 * As written in a record: 2, 3-6, 3+ or any.
 * @param {Players} players
 */
export function playersText({ min, max }) {
  if (max === null) return min === 1 ? "any" : `${min}+`;
  return min === max ? `${min}` : `${min}-${max}`;
}

/** @param {Clue[]} clues */
function thingsIn(clues) {
  /** @type {Map<string, Thing>} */
  const byName = new Map();
  for (const clue of clues) {
    const name = clue.meaning.thing?.replace("$word", clue.word.toLowerCase());
    if (name && !byName.has(name)) {
      byName.set(name, { name, words: wordsOf(clue) });
    }
  }
  const covered = [...byName.keys()].flatMap((name) => PHRASES.covers[name] ?? []);
  return [...byName.values()].filter((thing) => !covered.includes(thing.name));
}

/**
 * @param {Clue} clue
 * @returns {Players | null}
 */
function playersIn({ meaning, count: matched }) {
  if (!meaning.players) return null;
  const count = meaning.players.replace("$count", matched.toLowerCase());
  const numbers = (count.match(/[0-9]+|[a-z]+/g) ?? [])
    .filter((word) => /\d/.test(word) || PHRASES.numbers.includes(word))
    .map((word) => (PHRASES.numbers.indexOf(word) + 1 || Number(word)) + (meaning.plus ?? 0));
  const [min, max] = [numbers[0], numbers[numbers.length - 1]];
  if (min < 1 || max < min) return null;
  if (count.includes("up to") && numbers.length === 1) return { min: Math.min(2, max), max };
  return { min, max: /\+|more|least|minimum/.test(count) ? null : max };
}
