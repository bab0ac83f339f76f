// The archive's games and events, and which game an entry means, as in hgd_tracker/catalog.py.

import { isSameName, nameKey } from "../../web/scripts/names.js";

/**
 * @typedef {{slug: string, title: string, designers: string[], id?: string, sketch?: boolean}} Game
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
 * @typedef {{game: string, game_id?: string, mode?: string, own?: boolean}} Logged
 */

const STANDARD_SCORING = {
  base: [1, 1],
  sketch: [1, 2],
  own_game: [1, 2],
  with_others: [2, 1],
  post: [1, 1],
};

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
  }

  /**
   * The games that a slug or title may mean. An exact slug means only itself.
   * @param {string} typed
   */
  matches(typed) {
    const game = this.bySlug.get(typed);
    return game ? [game] : (this.byName.get(nameKey(typed)) ?? []);
  }

  /**
   * A title that games share means the person's own.
   * @param {Logged} entry
   * @param {string} person
   */
  gameOf({ game, game_id }, person) {
    const known = game_id && this.byId.get(game_id);
    if (known) return known;
    let games = this.matches(game);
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
    const byTitle = this.matches(design.game).length ? [] : [nameKey(design.game)];
    return [this.keyOf(design, person), ...byTitle];
  }

  /**
   * @param {string} person
   * @param {Logged[]} entries all of theirs, since a design on any day makes a game their own
   * @returns {(entry: Logged) => boolean}
   */
  ownGames(person, entries) {
    const designs = entries.filter((entry) => entry.mode === "design");
    const designed = new Set(designs.flatMap((design) => this.keysOfDesign(design, person)));
    return (entry) => {
      const game = this.gameOf(entry, person);
      const isListed = game !== null && isBy(game, person);
      return entry.own || isListed || designed.has(this.keyOf(entry, person));
    };
  }
}

/**
 * @param {{designers: string[]}} game
 * @param {string} person
 */
export const isBy = (game, person) => game.designers.some((name) => isSameName(name, person));
