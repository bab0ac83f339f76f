// From what is typed in the form to the hour that it describes, and back.

import { isSameName, nameKey, newId, splitNames, tidy } from "../../web/scripts/names.js";
import { isBy } from "../store/catalog.js";

/**
 * @typedef {import("../store/catalog.js").Catalog} Catalog
 * @typedef {import("../store/hours.js").Entry} Entry
 * @typedef {{id: string, title: string, designers: string[]}} OwnCopy a game outside the catalog
 *
 * @typedef {object} Answers
 * @property {string} mode
 * @property {string} game
 * @property {string} with
 * @property {string} note
 * @property {boolean} with_others
 * @property {boolean} own
 * @property {boolean} sketch
 * @property {{title: string, id: string, isDesign?: boolean} | null} chosen a game known by its id
 *
 * @typedef {{person: string, catalog: Catalog, copies: OwnCopy[], entries: Entry[]}} Known
 */

const NOBODY =
  /^(no ?(one|body)( else)?|no-one|none|no|n\/a|(all )?alone|solo|(just |only |by )?(me|myself)|on my own|0|)$/;

/**
 * @param {Answers} answers
 * @param {Known} known
 * @returns {Partial<import("../store/hours.js").Hour>} all but its time
 * @throws {RangeError} with a message to show
 */
export function hourFrom(answers, known) {
  const isPlay = answers.mode === "play";
  const title = tidy(answers.game);
  if (!title) throw new RangeError("Give the game's name.");
  const { chosen } = answers;
  const game =
    chosen && (isPlay ? isSameName(chosen.title, title) : chosen.isDesign)
      ? { game: title, game_id: chosen.id }
      : (isPlay ? played : designed)(title, known);
  const companions = isPlay ? companionsIn(answers.with, known.person) : [];
  const isSketch = answers.sketch || Boolean(known.catalog.gameOf(game, known.person)?.sketch);
  return {
    mode: isPlay ? "play" : "design",
    game_id: undefined,
    ...game,
    sketch: !isPlay && isSketch,
    own: isPlay && answers.own,
    with_others: isPlay && (answers.with_others || companions.length > 0),
    companions,
    note: answers.note.replaceAll("\0", "").trim(),
  };
}

/**
 * @param {Entry} entry
 * @param {string} game as it should be typed
 * @returns {Answers}
 */
export const answersFor = (entry, game) => ({
  mode: entry.mode,
  game,
  with: entry.companions.join(", "),
  note: entry.note,
  with_others: entry.with_others && !entry.companions.length,
  own: entry.own,
  sketch: entry.sketch,
  chosen: entry.game_id
    ? { title: game, id: entry.game_id, isDesign: entry.mode === "design" }
    : null,
});

/**
 * @param {string} typed
 * @param {string} person
 */
function companionsIn(typed, person) {
  const names = splitNames(typed).filter((name) => {
    const words = nameKey(name).replace(/^[\p{P} ]+|[\p{P} ]+$/gu, "");
    return !NOBODY.test(words) && !isSameName(name, person);
  });
  return names.filter((name, i) => names.findIndex((other) => isSameName(other, name)) === i);
}

/**
 * @param {string} title
 * @param {Known} known
 */
function played(title, { catalog, copies }) {
  const listed = catalog.matches(title);
  const kept = catalog.bySlug.has(title) ? [] : copies.filter((c) => isSameName(c.title, title));
  if (listed.length + kept.length > 1) {
    throw new RangeError("Several games have that title. Choose one from the list under it.");
  }
  if (kept.length) return { game: kept[0].title, game_id: kept[0].id };
  return { game: listed[0]?.slug ?? title };
}

/**
 * @param {string} title
 * @param {Known} known
 */
function designed(title, { person, catalog, copies, entries }) {
  const listed = catalog.gameOf({ game: title }, person);
  if (listed && isBy(listed, person)) return { game: listed.slug };
  const id =
    copies.find((copy) => isSameName(copy.title, title) && isBy(copy, person))?.id ??
    entries.find((e) => e.mode === "design" && e.game_id && isSameName(e.game, title))?.game_id;
  // An id keeps it apart from someone else's game of that title.
  return { game: title, game_id: id ?? (catalog.matches(title).length ? newId() : undefined) };
}
