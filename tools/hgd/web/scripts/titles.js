// Finding a game by what is typed, in the site's form for an hour and in the party's.

import { nameKey } from "./names.js";

/** @typedef {{slug?: string, title: string, designers: string[]}} Game */

const MOST_SUGGESTIONS = 5;

/**
 * What to put in the form for a game: its title, unless another game shares that.
 * @param {Game[]} games
 * @returns {(game: Game) => string}
 */
export function typedAs(games) {
  const uses = new Map();
  for (const { title } of games) uses.set(nameKey(title), (uses.get(nameKey(title)) ?? 0) + 1);
  return ({ title, slug = title }) => (uses.get(nameKey(title)) > 1 ? slug : title);
}

/**
 * Finds the games with every typed word in their title or designers, the likeliest first.
 * @template {Game} G
 * @param {G[]} games
 * @returns {(typed: string) => G[]}
 */
export function gameFinder(games) {
  /** @param {string} text */
  const plain = (text) =>
    nameKey(text)
      .normalize("NFD")
      .replace(/[\u0300-\u036f]/g, "");
  const known = games.map((game) => {
    return { game, title: plain(game.title), by: plain(game.designers.join(" ")) };
  });
  return (typed) => {
    const wanted = plain(typed);
    const words = wanted.split(" ");
    /** @param {string} title */
    const rank = (title) =>
      [title === wanted, title.startsWith(wanted), title.includes(wanted), true].indexOf(true);
    return known
      .filter(({ title, by }) => wanted && words.every((w) => title.includes(w) || by.includes(w)))
      .sort((a, b) => rank(a.title) - rank(b.title))
      .slice(0, MOST_SUGGESTIONS)
      .map(({ game }) => game);
  };
}
