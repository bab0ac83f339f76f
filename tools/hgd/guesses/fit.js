// How well a game fits the people and things at a table, as guesses/fitting.py says.

/**
 * @typedef {{min: number, max: number | null}} Players
 * @typedef {{players: Players | null, playersDoubt: number, kit: string[] | null,
 *   kitDoubt: number, isAboutTheDay?: boolean}} Needs
 * @typedef {{players?: number | null, have?: string[]}} Table
 * @typedef {"stated" | "likely" | "unknown" | "no"} Fit
 */

/** @type {Fit[]} */
const BEST_FIRST = ["stated", "likely", "unknown", "no"];

/**
 * @param {Needs} needs
 * @param {Table} table
 */
export function fit(needs, table) {
  return standing(needs, table).fit;
}

/**
 * The games that may fit, the surest first, and otherwise in the order given.
 * @template {{needs: Needs}} Game
 * @param {Game[]} games
 * @param {Table} table
 * @returns {Game[]}
 */
export function ranked(games, table) {
  return games
    .map((game) => ({ game, ...standing(game.needs, table) }))
    .filter((each) => each.fit !== "no")
    .sort((a, b) => BEST_FIRST.indexOf(a.fit) - BEST_FIRST.indexOf(b.fit) || a.doubt - b.doubt)
    .map((each) => each.game);
}

/**
 * @param {Needs} needs
 * @param {Table} table
 * @returns {{fit: Fit, doubt: number}}
 */
function standing(needs, { players: count, have = [] }) {
  const { players, playersDoubt, kit, kitDoubt } = needs;
  const answers = [];
  let doubt = 0;
  if (count) {
    answers.push(players && players.min <= count && count <= (players.max ?? count));
    doubt += playersDoubt;
  }
  if (have.length) {
    answers.push(kit ? kit.every((kind) => have.includes(kind)) : null);
    doubt += kitDoubt;
  }
  if (answers.includes(false) || needs.isAboutTheDay) return { fit: "no", doubt };
  if (answers.includes(null)) return { fit: "unknown", doubt };
  return { fit: doubt ? "likely" : "stated", doubt };
}
