// A few games to offer before anything is typed.

const PICKS = 4;

/**
 * The lists take turns, so that a long one does not crowd out the rest.
 * @template G
 * @param {G[][]} preferred
 * @param {G[]} others for any places that are left
 * @param {(game: G) => boolean} isPlayedToday
 */
export function picksFrom(preferred, others, isPlayedToday) {
  /** @param {G[]} games */
  const unplayed = (games) => games.filter((game) => !isPlayedToday(game)).slice(0, PICKS);
  const lists = preferred.map(unplayed);
  const inTurn = Array.from({ length: PICKS }, (_, i) => lists.flatMap((list) => list[i] ?? []));
  return [...new Set([...inTurn.flat(), ...unplayed(others)])].slice(0, PICKS);
}

/**
 * @template G
 * @param {G[]} games
 */
export function shuffled(games) {
  const drawn = games.map((game) => ({ game, lot: Math.random() }));
  return drawn.sort((a, b) => a.lot - b.lot).map(({ game }) => game);
}
