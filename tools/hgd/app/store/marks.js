// What a person has to do with the catalog's games: played, saved for later, or last looked for.

import { today } from "../../web/scripts/clock.js";
import { entriesOf } from "./hours.js";

/**
 * @typedef {import("./device.js").Device} Device
 * @typedef {{words: string, query: string, slugs: string[]}} Filters
 */

const MOST_SLUGS = 200;

/** @type {(device: Device) => string[]} The games saved for later, latest first. */
export const savedSlugs = (device) => [...new Set(device.list("saved").map(({ slug }) => slug))];

/** @type {(device: Device, slug: string, isSaved: boolean) => void} */
export function setSaved(device, slug, isSaved) {
  if (isSaved) device.put("saved", `${device.people.current()?.id ?? ""}/${slug}`, { slug });
  else for (const it of device.list("saved")) if (it.slug === slug) device.erase("saved", it.id);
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

/** @type {(device: Device, filters: Filters) => void} For My day to suggest from. */
export function rememberFilters(device, { words, query, slugs }) {
  device.setSetting("filters", query ? { words, query, slugs: slugs.slice(0, MOST_SLUGS) } : null);
}

/** @type {(device: Device) => Filters | null} */
export const lastFilters = (device) => device.setting("filters");
