// Which games fit the choices in the catalog's address, and in what order.

import { fit, ranked } from "../../guesses/fit.js";
import { isAmong, queryWords, textWords } from "../search/words.js";
import { tableIn } from "./sentence.js";

/**
 * @typedef {object} Game
 * @property {string} slug
 * @property {string} title
 * @property {string[]} names Its designers.
 * @property {string[]} by Their slugs.
 * @property {import("../../guesses/fit.js").Needs} needs
 * @property {string[]} tags
 * @property {string} status
 * @property {string[]} [besideTray] Its kit, where the tray on its page makes that less.
 * @property {string} [id]
 * @property {number} [minutes]
 * @property {string} [event]
 * @property {string} [engine]
 * @property {string[]} [marks] Such as "Saved", from this device.
 */

const alphabet = new Intl.Collator(undefined, { numeric: true, ignorePunctuation: true });

/** What each filter is called in "Ignore the tags". */
export const LABELS = {
  text: "the words",
  players: "the number of players",
  have: "what you have",
  tray: "the on-screen things",
  minutes: "the time",
  tag: "the tags",
  designer: "the designer",
  event: "the event",
  status: "sketch or full",
  playable: "playable",
  mine: "saved and played",
};

/** @type {Record<string, (game: Game, values: string[]) => boolean>} */
const TESTS = {
  minutes: (game, [most]) => !game.minutes || game.minutes <= Number(most),
  tag: (game, tags) => tags.every((tag) => game.tags.includes(tag)),
  event: (game, [id]) => game.event === id,
  status: (game, [status]) => game.status === status,
  playable: (game) => Boolean(game.engine),
  mine: ({ marks = [] }, wanted) =>
    wanted.every((each) =>
      each === "saved" ? marks.includes("Saved") : !marks.includes("Played today"),
    ),
};

/** @type {Record<string, RegExp>} */
const FORMS = {
  players: /^0*[1-9]\d*$/,
  minutes: /^[1-9]\d*$/,
  have: /^(nothing|dice|cards|paper|counters|board|other)$/,
  status: /^(full|sketch)$/,
  sort: /^(oldest|title|minutes)$/,
  mine: /^(saved|unplayed)$/,
};

/**
 * The choices as they apply, and a remark on each that is not taken at its word.
 * @param {URLSearchParams} address
 * @param {Game[]} games
 */
export function understand(address, games) {
  const [chosen, remarks] = [new URLSearchParams(), /** @type {string[]} */ ([])];
  const read = withSentenceRead(address, games);
  if (read !== address) remarks.push(`Read as: ${describe(read) || "any game"}.`);
  for (const [name, typed] of read) {
    const value = typed.trim();
    if (!value || (name === "text" && !queryWords(value).length && !/\S\S/.test(value))) continue;
    if (FORMS[name]?.test(value) === false)
      remarks.push(`“${value}” is not a choice for ${name}, so it is left out.`);
    else chosen.append(name, value);
    const isKnown =
      !["tag", "event", "designer"].includes(name) || games.some(testFor(name, [value], games));
    if (!isKnown) remarks.push(`No game here has the ${name} “${value}”.`);
  }
  if (chosen.getAll("mine").includes("saved") && !games.some(testFor("mine", ["saved"], games)))
    remarks.push("Saved games stay on the device that saved them, and this one has none.");
  return { chosen, remarks };
}

/**
 * The address with a sentence in its box put into the other fields, or else the same address.
 * @param {URLSearchParams} address
 * @param {Game[]} games
 */
export function withSentenceRead(address, games) {
  const typed = address.get("text") ?? "";
  const table = tableIn(typed);
  const words = (/** @type {string} */ text) => queryWords(text).join(" ");
  if (!table || games.some((game) => words(game.title) === words(typed))) return address;
  const read = new URLSearchParams(address);
  read.delete("text");
  const minutes = games.some((game) => game.minutes) && table.minutes;
  for (const [name, value] of Object.entries({
    players: table.players,
    minutes,
    text: table.words,
  }))
    if (value) read.set(name, `${value}`);
  for (const kind of table.have) if (!read.getAll("have").includes(kind)) read.append("have", kind);
  return read;
}

/**
 * The games that say they fit, those guessed to, and those of which too little is known.
 * @template {Game} G
 * @param {G[]} games Newest first, or best match first.
 * @param {URLSearchParams} chosen
 * @param {G[]} [all] The whole catalog, if `games` is only what a search found.
 */
export function sift(games, chosen, all = games) {
  const tests = ["designer", ...Object.keys(TESTS)]
    .filter((name) => chosen.has(name))
    .map((name) => testFor(name, chosen.getAll(name), all));
  const hasTray = chosen.has("tray");
  const have = [...chosen.getAll("have"), ...(hasTray ? ["nothing"] : [])];
  const table = { players: Number(chosen.get("players")), have };
  const left = games.filter((game) => tests.every((test) => test(game)));
  const inOrder = sorted(left, chosen.get("sort"), all).map((game) => {
    const kit = (hasTray && game.besideTray) || game.needs.kit;
    return { game, needs: { ...game.needs, kit } };
  });
  const isAsked = table.players || have.length;
  /** @type {Record<"stated" | "likely" | "unknown", G[]>} */
  const groups = { stated: [], likely: [], unknown: [] };
  for (const { game, needs } of isAsked && isSurestFirst(chosen)
    ? ranked(inOrder, table)
    : inOrder) {
    const how = isAsked ? fit(needs, table) : "stated";
    if (how !== "no") groups[chosen.has("minutes") && !game.minutes ? "unknown" : how].push(game);
  }
  return groups;
}

/** @param {URLSearchParams} chosen */
export const isSurestFirst = (chosen) => !chosen.has("text") && !chosen.has("sort");

/** @param {Game} game */
export const isToPlay = (game) => !game.needs.isAboutTheDay;

/**
 * One at random: a stated fit while there are any, and then one of the surest guesses.
 * @template {Game} G
 * @param {Record<"stated" | "likely" | "unknown", G[]>} groups
 * @param {string[]} passed The slugs that have been offered already.
 * @returns {G | undefined}
 */
export function pick({ stated, likely, unknown }, passed, random = Math.random) {
  const isNew = (/** @type {G} */ game) =>
    !passed.includes(game.slug) && !game.marks?.includes("Played today");
  const pools = [
    stated.filter(isNew),
    likely.filter(isNew).slice(0, 20),
    [...stated, ...likely],
    unknown,
  ].map((each) => each.filter(isToPlay));
  const pool = pools.find((each) => each.length) ?? [];
  return pool[Math.floor(random() * pool.length)];
}

/**
 * Such as "2 players, dice, “pirate”".
 * @param {URLSearchParams} chosen
 */
export function describe(chosen) {
  const [players, minutes, text] = ["players", "minutes", "text"].map((name) => chosen.get(name));
  return [
    players && `${players} ${players === "1" ? "player" : "players"}`,
    ...new Set(chosen.getAll("have")),
    chosen.has("tray") && "on-screen things",
    minutes && `${minutes} minutes`,
    ...["tag", "designer", "event", "status", "mine"].flatMap((name) => chosen.getAll(name)),
    text && `“${text}”`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** @type {Map<string, string[]>} */
const wordsOfNames = new Map();

/**
 * A test of whether a name or title has all of the typed words.
 * @param {string} typed
 * @returns {(name: string) => boolean}
 */
export function naming(typed) {
  const wanted = queryWords(typed);
  return (name) => {
    const words = wordsOfNames.get(name) ?? textWords(name);
    wordsOfNames.set(name, words);
    return wanted.every((word) => isAmong(word, words));
  };
}

/**
 * @param {string} name @param {string[]} values @param {Game[]} games
 * @returns {(game: Game) => boolean}
 */
function testFor(name, values, games) {
  if (name !== "designer") return (game) => TESTS[name](game, values);
  // A slug, as in a link, means one person. Anything else is part of a name, as it is typed.
  const [who, isNamed] = [values[0], naming(values[0])];
  const isTheirs = (/** @type {Game} */ game) => game.by.includes(who) || game.names.includes(who);
  return games.some(isTheirs) ? isTheirs : (game) => game.names.some(isNamed);
}

/** @template {Game} G @param {G[]} games @param {string | null} order @param {G[]} all */
function sorted(games, order, all) {
  if (order === "title") return games.sort((a, b) => alphabet.compare(a.title, b.title));
  if (order === "minutes") return games.sort((a, b) => (a.minutes ?? 1e9) - (b.minutes ?? 1e9));
  const kept = new Set(games);
  return order === "oldest" ? all.filter((game) => kept.has(game)).reverse() : games;
}
