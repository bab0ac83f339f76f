// What a person has to do with the catalog's games: played, saved for later, or last looked for.

import { today } from "../../web/scripts/clock.js";
import { entriesOf } from "./hours.js";

/**
 * @typedef {import("./device.js").Device} Device
 * @typedef {{words: string, query: string, slugs: string[]}} Filters
 */

const MOST_SLUGS = 200;

/**
 * The slugs of the games saved for later, latest first.
 * @param {Device} device
 * @returns {string[]}
 */
export function savedSlugs(device) {
  const saved = device.list("saved").sort((a, b) => b.changed - a.changed);
  return [...new Set(saved.map(({ slug }) => slug))];
}

/**
 * @param {Device} device
 * @param {string} slug
 * @param {boolean} isSaved
 */
export function setSaved(device, slug, isSaved) {
  if (isSaved) device.put("saved", { id: `${device.people.current()?.id ?? ""}/${slug}`, slug });
  else
    for (const each of device.list("saved")) if (each.slug === slug) device.erase("saved", each.id);
}

/**
 * Gives a game's labels: "Played today" or "Played before", and "Saved".
 * @param {Device} device
 * @returns {(game: {slug: string, id?: string}) => string[]}
 */
export function gameMarks(device) {
  const plays = entriesOf(device).filter((entry) => entry.mode === "play");
  /** @param {typeof plays} entries */
  const gamesIn = (entries) => new Set(entries.map((entry) => entry.game_id || entry.game));
  const day = today();
  const played = Object.entries({
    "Played today": gamesIn(plays.filter((entry) => entry.day === day)),
    "Played before": gamesIn(plays),
  });
  const saved = new Set(savedSlugs(device));
  return ({ slug, id = slug }) => {
    const label = played.find(([, games]) => games.has(slug) || games.has(id))?.[0];
    return [...(label ? [label] : []), ...(saved.has(slug) ? ["Saved"] : [])];
  };
}

/**
 * Notes what the catalog is showing, for the Log page to suggest from. No query forgets it.
 * @param {Device} device
 * @param {Filters} filters
 */
export function rememberFilters(device, { words, query, slugs }) {
  device.setSetting("filters", query ? { words, query, slugs: slugs.slice(0, MOST_SLUGS) } : null);
}

/**
 * @param {Device} device
 * @returns {Filters | null}
 */
export const lastFilters = (device) => device.setting("filters");
