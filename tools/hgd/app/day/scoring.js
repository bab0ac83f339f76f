// The rules of scoring, as in hgd_tracker/scoring.py. A test holds the two to the same answers.

import { clockOf, hourOf } from "../../web/scripts/clock.js";
import { isSameName } from "../../web/scripts/names.js";
import { heaviestMatching } from "./matching.js";

/**
 * @typedef {import("../store/catalog.js").Catalog} Catalog
 * @typedef {import("../store/hours.js").Entry} Entry
 * @typedef {bigint[]} Ratio a numerator and a denominator, so that arithmetic is exact
 * @typedef {Record<string, Ratio>} Rules
 *
 * @typedef {object} Scored
 * @property {Entry} entry with no `at`, if it stands for a record that gives no time
 * @property {boolean} isRecord whether it stands for a game's record, and was never logged
 * @property {import("../store/catalog.js").Game | null} game
 * @property {string} title
 * @property {string} key equal for entries of one game
 * @property {number | null} hour
 * @property {boolean} counts false if another entry has its hour or its game
 * @property {number} points
 * @property {string} sign the points as a timeline shows them: ½
 * @property {string} reason the arithmetic, or why it does not count
 *
 * @typedef {Omit<Scored, "counts" | "points" | "sign" | "reason">} Item
 * @typedef {{items: Scored[], totals: {designer: number, player: number, posts: number}}} Day
 */

/** @type {Record<string, string>} */
const SIGNS = { "1/2": "½", "1/3": "⅓", "2/3": "⅔", "1/4": "¼", "3/4": "¾" };
const ONE = [1n, 1n];

/** @type {(a: bigint, b: bigint) => bigint} */
const gcd = (a, b) => (b ? gcd(b, a % b) : a);
/** @type {(top: bigint, bottom: bigint) => Ratio} */
const ratio = (top, bottom) => [top / gcd(top, bottom), bottom / gcd(top, bottom)];
/** @type {(x: Ratio, y: Ratio) => Ratio} */
const times = ([a, b], [c, d]) => ratio(a * c, b * d);
/** @type {(ratios: Ratio[]) => Ratio} */
const sum = (ratios) => ratios.reduce(([a, b], [c, d]) => ratio(a * d + c * b, b * d), [0n, 1n]);
/** @type {(value: Ratio) => number} */
const toNumber = ([top, bottom]) => Number(top) / Number(bottom);
/** @type {(value: Ratio) => string} */
const ratioText = (value) => SIGNS[value.join("/")] ?? pointsText(toNumber(value));
/** @type {(a: string, b: string) => number} */
const compare = (a, b) => Number(a > b) - Number(a < b);

/** @param {number} points */
export const pointsText = (points) => String(+points.toFixed(3));

/**
 * One person's day.
 * @param {string} person
 * @param {string} day
 * @param {Entry[]} entries all of theirs, since a design on any day makes a game their own
 * @param {Catalog} catalog
 * @param {ReturnType<Catalog["ownGames"]>} [isOwn] to work it out once for many days
 * @returns {Day}
 */
export function scoreDay(person, day, entries, catalog, isOwn = catalog.ownGames(person, entries)) {
  const event = catalog.events[day];
  const numbers = Object.entries(event?.scoring ?? catalog.scoring);
  const rules = Object.fromEntries(numbers.map(([name, pair]) => [name, pair.map(BigInt)]));
  const items = itemsOf(person, day, entries, catalog);
  const [designs, plays] = ["design", "play"].map((mode) => {
    const rivals = items.filter((item) => item.entry.mode === mode);
    return scoreRivals(rivals, rules, isOwn);
  });
  const posts = (event?.posters ?? []).filter((name) => isSameName(name, person));
  return {
    items: [...designs.scored, ...plays.scored].sort((a, b) => a.position - b.position),
    totals: {
      designer: designs.total,
      player: plays.total,
      posts: toNumber(sum(posts.map(() => rules.post))),
    },
  };
}

/**
 * What was logged, and the archive's games that name the day's event, in order of time.
 * @param {string} person
 * @param {string} day
 * @param {Entry[]} entries
 * @param {Catalog} catalog
 */
function itemsOf(person, day, entries, catalog) {
  /** @type {(entry: Entry, isRecord: boolean) => Item} */
  const itemOf = (entry, isRecord) => {
    const game = catalog.gameOf(entry, person);
    const [title, key] = [game?.title ?? entry.game, catalog.keyOf(entry, person)];
    return { entry, isRecord, game, title, key, hour: entry.at ? hourOf(entry.at) : null };
  };
  const logged = entries.filter((entry) => entry.day === day).map((entry) => itemOf(entry, false));
  const told = new Set(logged.filter(({ entry }) => entry.mode === "design").map(({ key }) => key));
  const blank = { own: false, with_others: false, companions: [], note: "", changed: 0 };
  const untold = (catalog.events[day]?.designs ?? [])
    .filter((design) => isSameName(design.person, person))
    .map((design) =>
      itemOf({ ...design, ...blank, day, at: design.at ?? "", mode: "design" }, true),
    )
    .filter(({ key }) => !told.has(key));
  return [...logged, ...untold]
    .sort(inOrderOfTime)
    .map((item, position) => ({ ...item, position }));
}

/** @type {(a: Item, b: Item) => number} */
function inOrderOfTime(a, b) {
  if (!a.entry.at || !b.entry.at) return Number(!a.entry.at) - Number(!b.entry.at);
  const apart = Date.parse(a.entry.at) - Date.parse(b.entry.at);
  return apart || compare(a.key, b.key) || compare(a.entry.id, b.entry.id);
}

/**
 * @param {Entry} entry
 * @param {Rules} rules
 * @param {(entry: Entry) => boolean} isOwn
 * @returns {[string, Ratio][]}
 */
function factorsOf(entry, rules, isOwn) {
  if (entry.mode === "design")
    return [entry.sketch ? ["sketch", rules.sketch] : ["full game", ONE]];
  const factors = Object.entries({
    ...(isOwn(entry) && { "own game": rules.own_game }),
    ...(entry.with_others && { "with others": rules.with_others }),
  });
  return factors.length ? factors : [["alone", ONE]];
}

/**
 * Entries of one mode, which compete for hours and games.
 * @template {Item} I
 * @param {I[]} items
 * @param {Rules} rules
 * @param {(entry: Entry) => boolean} isOwn
 */
function scoreRivals(items, rules, isOwn) {
  const rivals = items.map((item) => {
    const factors = factorsOf(item.entry, rules, isOwn);
    return { item, factors, worth: factors.map(([, value]) => value).reduce(times, rules.base) };
  });
  const chosen = bestChoice(rivals);
  const winners = chosen.map(({ item }) => item);
  const scored = rivals.map(({ item, factors, worth }) => {
    if (!winners.includes(item)) {
      return { ...item, counts: false, points: 0, sign: "0", reason: whyNot(item, winners) };
    }
    const steps = factors.map(([label, value]) => ` × ${ratioText(value)} ${label}`).join("");
    const reason = `${ratioText(rules.base)}${steps} = ${ratioText(worth)}`;
    return { ...item, counts: true, points: toNumber(worth), sign: ratioText(worth), reason };
  });
  return { scored, total: toNumber(sum(chosen.map(({ worth }) => worth))) };
}

/**
 * The entries that give the highest total with no hour and no game used twice.
 * @param {{item: Item, worth: Ratio}[]} rivals
 */
function bestChoice(rivals) {
  // Below the points, each entry gets a bit of its own, so that earlier ones win every tie.
  const count = BigInt(rivals.length);
  const scale = rivals.reduce((lcm, { worth }) => (lcm * worth[1]) / gcd(lcm, worth[1]), 1n);
  const edges = rivals.map(({ item, worth }, i) => ({
    item,
    worth,
    left: `hour ${item.hour ?? `none ${i}`}`,
    right: `game ${item.key}`,
    weight: (((worth[0] * scale) / worth[1]) << count) + (1n << (count - 1n - BigInt(i))),
  }));
  return heaviestMatching(edges);
}

/**
 * @param {Item} item
 * @param {Item[]} winners
 */
function whyNot(item, winners) {
  const twin = winners.find(({ key }) => key === item.key);
  const when = twin?.entry.at ? `, at ${clockOf(twin.entry.at)}` : "";
  if (twin) return `this game already scores on this day${when}`;
  return `this hour already scores, with ${winners.find(({ hour }) => hour === item.hour)?.title}`;
}
