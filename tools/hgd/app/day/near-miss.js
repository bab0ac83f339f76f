// The game that a title was probably meant to be, as Python's difflib judges.

import { nameKey } from "../../web/scripts/names.js";

/** @typedef {import("./scoring.js").Scored} Scored */

/**
 * As Catalog.near_miss in hgd_tracker/catalog.py.
 * @param {string} typed
 * @param {import("../store/catalog.js").Catalog} catalog
 */
export function nearMiss(typed, catalog) {
  if (catalog.matches(typed).length) return null;
  return catalog.byName.get(closest(typed, catalog.byName.keys(), 0.8))?.[0] ?? null;
}

/**
 * The archive's game that a logged design probably became, as in hgd/archive/twins.py.
 * @param {Scored} item
 * @param {Scored[]} items of the same day
 */
export function twinOf({ entry, game }, items) {
  if (game || entry.mode !== "design") return null;
  const records = items.filter(({ isRecord }) => isRecord);
  const games = new Map(records.map((record) => [nameKey(record.title), record.game]));
  const twin = games.get(closest(entry.game, games.keys(), 0.6));
  return twin && !(entry.game_id && twin.id) ? twin : null;
}

/**
 * @param {string} typed
 * @param {Iterable<string>} keys
 * @param {number} cutoff the least likeness, from 0 to 1
 */
function closest(typed, keys, cutoff) {
  const wanted = [...nameKey(typed)];
  let [best, most] = ["", cutoff];
  for (const key of keys) {
    const letters = [...key];
    const total = letters.length + wanted.length;
    const atMost = Math.min(wanted.length, letters.filter((each) => wanted.includes(each)).length);
    if ((2 * atMost) / total < most) continue;
    const likeness = (2 * lettersInCommon(letters, wanted)) / total;
    if (likeness > most || (likeness === most && key > best)) [best, most] = [key, likeness];
  }
  return best;
}

/**
 * The longest run that both have, and then the same on each side of it.
 * @param {string[]} a
 * @param {string[]} b
 * @returns {number}
 */
function lettersInCommon(a, b) {
  let [inA, inB, longest] = [0, 0, 0];
  for (let i = 0; i < a.length; i++) {
    for (let j = 0; j < b.length; j++) {
      let run = 0;
      while (i + run < a.length && a[i + run] === b[j + run]) run++;
      if (run > longest) [inA, inB, longest] = [i, j, run];
    }
  }
  if (!longest) return 0;
  const before = lettersInCommon(a.slice(0, inA), b.slice(0, inB));
  return before + longest + lettersInCommon(a.slice(inA + longest), b.slice(inB + longest));
}
