// The games that the form offers before a title is typed.

import { gameMarks, lastFilters, savedSlugs } from "../store/marks.js";

/**
 * @typedef {import("../store/device.js").Device} Device
 * @typedef {import("../store/catalog.js").Catalog} Catalog
 * @typedef {{slug?: string, id?: string, title: string, designers: string[]}} Game
 */

const PICKS = 4;

/**
 * The games on this device that the catalog lacks: a person's own, and those kept from links.
 * @type {(device: Device, catalog: Catalog) => import("./answers.js").OwnCopy[]}
 */
export const copiesOf = (device, catalog) =>
  [...device.list("writing"), ...device.list("kept").map(({ writing }) => writing)]
    .filter(({ id, kind }) => !kind && !catalog.byId.has(id))
    .map(({ id, title, by }) => ({ id, title, designers: by }));

/** @type {<G>(games: G[]) => G[]} */
export function shuffled(games) {
  const drawn = games.map((game) => ({ game, lot: Math.random() }));
  return drawn.sort((a, b) => a.lot - b.lot).map(({ game }) => game);
}

/**
 * What was saved, kept, looked for and played take turns, so that a long list crowds out no other.
 * @type {(device: Device, catalog: Catalog, anyGames: Game[]) => Game[]}
 */
export function picksFor(device, catalog, anyGames) {
  const marksOf = gameMarks(device);
  /** @type {(game: Game, mark: string) => boolean} */
  const has = ({ slug = "", id }, mark) => marksOf({ slug, id }).includes(mark);
  /** @param {Game[]} games */
  const unplayed = (games) => games.filter((game) => !has(game, "Played today")).slice(0, PICKS);
  const found = new Set(lastFilters(device)?.slugs);
  const lists = [
    savedSlugs(device).flatMap((slug) => catalog.bySlug.get(slug) ?? []),
    copiesOf(device, catalog).filter(({ id }) => !device.get("writing", id)),
    anyGames.filter(({ slug = "" }) => found.has(slug)),
    anyGames.filter((game) => has(game, "Played before")).slice(0, 1),
  ].map(unplayed);
  const inTurn = Array.from({ length: PICKS }, (_, i) => lists.flatMap((list) => list[i] ?? []));
  return [...new Set([...inTurn.flat(), ...unplayed(anyGames)])].slice(0, PICKS);
}
