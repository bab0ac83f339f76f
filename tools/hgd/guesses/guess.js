// From the clues in a game's rules to one guess, as guesses/guessing.py does. It quotes nothing.

import { cluesIn } from "./clues.js";
import { PHRASES } from "./phrases.js";

/**
 * @typedef {import("./clues.js").Clue} Clue
 * @typedef {import("./fit.js").Players} Players
 */

/**
 * What the rules, in Markdown, seem to say of players and things.
 * @param {string} rules
 */
export function guess(rules) {
  const clues = [...cluesIn(rules)];
  const materials = materialsIn(clues);
  const surestFirst = clues.sort((a, b) => (a.meaning.doubt ?? 0) - (b.meaning.doubt ?? 0));
  return { players: surestFirst.map(playersIn).find(Boolean) ?? null, materials };
}

/** @param {Clue[]} clues */
function materialsIn(clues) {
  const names = new Set(
    clues.flatMap(({ meaning, word }) => meaning.thing?.replace("$word", word.toLowerCase()) || []),
  );
  const covered = [...names].flatMap((name) => PHRASES.covers[name] ?? []);
  return [...names].filter((name) => !covered.includes(name));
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
