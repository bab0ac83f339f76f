// The catalog's game that a mistyped title was probably meant to be.

import { nameKey } from "../../web/scripts/names.js";

const LEAST_ALIKE = 0.65;

/** Neighbouring letters, with a space at each end so that the first and the last count too. */
function pairsOf(text) {
  const letters = [...` ${nameKey(text)} `];
  return new Set(letters.slice(1).map((letter, i) => letters[i] + letter));
}

export function nearMiss(typed, games) {
  const wanted = pairsOf(typed);
  const rated = games.map((game) => {
    const pairs = pairsOf(game.title);
    const shared = [...pairs].filter((pair) => wanted.has(pair)).length;
    return { game, likeness: (2 * shared) / (pairs.size + wanted.size) };
  });
  return rated
    .filter(({ likeness }) => likeness >= LEAST_ALIKE)
    .sort((a, b) => b.likeness - a.likeness)[0]?.game;
}
