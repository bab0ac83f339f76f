// The catalog's box: the site's search where it can be reached, and else the cards' own words.

import { search } from "../search/finder.js";
import { isAmong, queryWords, textWords } from "../search/words.js";
import { naming } from "./filters.js";

/**
 * @typedef {import("./cards.js").Card} Card
 * @typedef {import("../search/finder.js").Hit} Hit
 * @typedef {{games: Card[], hits: Map<string, Hit>, others: number, isWhole: boolean}} Found
 */

/**
 * Best first, after any whose title has the words. `others` counts pages that are not games.
 * @param {string} query @param {Card[]} games
 * @returns {Promise<Found>}
 */
export async function inTheIndex(query, games) {
  const { hits: all, index } = await search(query);
  const slugs = all.length ? await index.slugs() : new Map();
  const hits = new Map(
    all.filter((hit) => slugs.has(hit.id)).map((hit) => [slugs.get(hit.id), hit]),
  );
  const bySlug = new Map(games.map((game) => [game.slug, game]));
  const found = [...hits.keys()].flatMap((slug) => bySlug.get(slug) ?? []);
  const isNamed = naming(query);
  const titled = found.filter((game) => isNamed(game.title));
  return {
    games: [...new Set([...titled, ...found])],
    hits,
    others: all.length - hits.size,
    isWhole: true,
  };
}

/**
 * @param {string} query @param {Card[]} games
 * @returns {Found}
 */
export function onTheCards(query, games) {
  const wanted = queryWords(query);
  const found = games.filter((game) => {
    game.words ??= textWords([game.title, ...game.names, game.blurb, ...game.tags].join(" "));
    return wanted.length && wanted.every((word) => isAmong(word, game.words ?? []));
  });
  return { games: found, hits: new Map(), others: 0, isWhole: false };
}
