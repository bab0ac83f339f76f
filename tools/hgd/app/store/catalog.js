// The archive's games and events, and which game an entry means, as in hgd_tracker/catalog.py.

import { isSameName, nameKey } from "../../web/scripts/names.js";

/**
 * @typedef {{id?: string, sketch?: boolean, day?: string}} GameDetails
 * @typedef {{slug: string, title: string, designers: string[]} & GameDetails} Game
 * @typedef {Record<string, number[]>} Scoring each rule's numerator and denominator
 * @typedef {{id: string, person: string, game: string, sketch: boolean, at: string | null}} Design
 * @typedef {object} GameDay
 * @property {string} title
 * @property {string | null} [theme]
 * @property {Scoring} scoring
 * @property {string[]} posters
 * @property {Design[]} designs
 * @typedef {Record<string, string[]>} People each name, with the hashes of its keys
 * @typedef {{games: Game[], scoring: Scoring, events: Record<string, GameDay>, people: People}} Data
 * @typedef {{game: string, game_id?: string, mode?: string, own?: boolean, day?: string}} Logged
 */

const STANDARD_SCORING = {
  base: [1, 1],
  sketch: [1, 2],
  own_game: [1, 2],
  with_others: [2, 1],
  post: [1, 1],
};

/** @type {(made: {day?: string}, day?: string) => boolean} */
const isThereBy = (made, day) => !day || !made.day || made.day <= day;

export class Catalog {
  /** @type {Map<string, Game[]>} */
  byName = new Map();

  /** @param {Partial<Data>} [data] */
  constructor({ games = [], scoring = STANDARD_SCORING, events = {}, people = {} } = {}) {
    this.people = people;
    this.games = games;
    this.scoring = scoring;
    this.events = events;
    this.bySlug = new Map(games.map((game) => [game.slug, game]));
    this.byId = new Map(games.flatMap((game) => (game.id ? [[game.id, game]] : [])));
    for (const game of games) {
      for (const name of new Set([nameKey(game.slug), nameKey(game.title)])) {
        this.byName.set(name, [...(this.byName.get(name) ?? []), game]);
      }
    }
    // A slug was made of its game's first title, which people still type after a retitle.
    for (const game of games) {
      const firstTitle = nameKey(game.slug.replace(/-/g, " "));
      if (!this.byName.has(firstTitle)) this.byName.set(firstTitle, [game]);
    }
  }

  /**
   * The games that a slug or title may mean. An exact slug means only itself.
   * @param {string} typed
   * @param {string} [day] to leave out later games, which must change no old score
   */
  matches(typed, day) {
    const game = this.bySlug.get(typed);
    if (game && isThereBy(game, day)) return [game];
    return (this.byName.get(nameKey(typed)) ?? []).filter((each) => isThereBy(each, day));
  }

  /**
   * A title that games share means the person's own.
   * @param {Logged} entry
   * @param {string} person
   */
  gameOf({ game, game_id, day }, person) {
    const known = game_id && this.byId.get(game_id);
    if (known) return known;
    let games = this.matches(game, day);
    // With an id it is another game, unless its designer sent it in without that id.
    if (game_id) games = games.filter((each) => !each.id);
    if (games.length > 1 || game_id) games = games.filter((each) => isBy(each, person));
    return games.length === 1 ? games[0] : null;
  }

  /**
   * Equal for entries of the same game, however it was typed.
   * @param {Logged} entry
   * @param {string} person
   */
  keyOf(entry, person) {
    const game = this.gameOf(entry, person);
    return entry.game_id && !game ? `#${entry.game_id}` : nameKey(game?.slug ?? entry.game);
  }

  /**
   * The keys that a play of it may have: it may have been logged by its title alone.
   * @param {Logged} design
   * @param {string} person
   */
  keysOfDesign(design, person) {
    const byTitle = this.matches(design.game, design.day).length ? [] : [nameKey(design.game)];
    return [this.keyOf(design, person), ...byTitle];
  }

  /**
   * @param {string} person
   * @param {Logged[]} entries all of theirs, since a design makes a game their own from then on
   * @returns {(entry: Logged) => boolean}
   */
  ownGames(person, entries) {
    /** @type {Map<string, Logged[]>} */
    const designs = new Map();
    for (const design of entries.filter((entry) => entry.mode === "design")) {
      for (const key of this.keysOfDesign(design, person))
        designs.set(key, [...(designs.get(key) ?? []), design]);
    }
    return (entry) => {
      const game = this.gameOf(entry, person);
      const listed = game && isBy(game, person) ? [game] : [];
      const theirs = [...listed, ...(designs.get(this.keyOf(entry, person)) ?? [])];
      return entry.own || theirs.some((design) => isThereBy(design, entry.day));
    };
  }
}

/**
 * @param {{designers: string[]}} game
 * @param {string} person
 */
export const isBy = (game, person) => game.designers.some((name) => isSameName(name, person));
