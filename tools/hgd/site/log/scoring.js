// The rules of scoring, as in hgd_tracker/scoring.py. A test holds the two to the same answers.
// Numbers are exact: a ratio is a pair of BigInts.

const SIGNS = { "1/2": "½", "1/3": "⅓", "2/3": "⅔", "1/4": "¼", "3/4": "¾" };

export const tidy = (text) =>
  text
    .replace(/[\u200b\u2060\ufeff]/g, "")
    .normalize("NFC")
    .trim()
    .replace(/\s+/g, " ");

/** Case folding, which JavaScript lacks, by way of upper case: ß matches ss, but ı is not i. */
export const nameKey = (name) =>
  tidy(
    name
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[^ı]/gu, (letter) => letter.toUpperCase().toLowerCase()),
  );

const gcd = (a, b) => (b ? gcd(b, a % b) : a);
const ratio = (top, bottom) => [top / gcd(top, bottom), bottom / gcd(top, bottom)];
const times = ([a, b], [c, d]) => ratio(a * c, b * d);
const sum = (ratios) => ratios.reduce(([a, b], [c, d]) => ratio(a * d + c * b, b * d), [0n, 1n]);
const toNumber = ([top, bottom]) => Number(top) / Number(bottom);
const compare = (a, b) => (a > b) - (a < b);

export const pointsText = (points) => String(+points.toFixed(3));
const ratioText = (value) => SIGNS[value.join("/")] ?? pointsText(toNumber(value));

/** The instant at which a time's own clock hour began. */
export const hourOf = (at) => Date.parse(`${at.slice(0, 13)}:00:00${at.slice(-6)}`);

export class Catalog {
  constructor(data) {
    Object.assign(this, data);
    this.bySlug = new Map(data.games.map((game) => [game.slug, game]));
    this.byName = new Map();
    for (const game of data.games) {
      for (const name of new Set([nameKey(game.slug), nameKey(game.title)])) {
        this.byName.set(name, [...(this.byName.get(name) ?? []), game]);
      }
    }
  }

  matches(typed) {
    return this.bySlug.has(typed)
      ? [this.bySlug.get(typed)]
      : (this.byName.get(nameKey(typed)) ?? []);
  }

  /** A title that games share means the person's own. */
  gameFor(typed, person) {
    const all = this.matches(typed);
    const games = all.length > 1 ? all.filter((game) => isBy(game, person)) : all;
    return games.length === 1 ? games[0] : null;
  }
}

export const isBy = (game, person) =>
  game.designers.some((name) => nameKey(name) === nameKey(person));

/** One person's day. `entries` are all of theirs, since a design on any day makes a game their own. */
export function scoreDay(person, day, entries, catalog) {
  const event = catalog.events[day];
  const rules = Object.fromEntries(
    Object.entries(event?.scoring ?? catalog.scoring).map(([name, pair]) => [
      name,
      pair.map(BigInt),
    ]),
  );
  const isMe = (name) => nameKey(name) === nameKey(person);
  const known = (entry) => {
    const game = catalog.gameFor(entry.game, person);
    const title = game?.title ?? entry.game;
    return {
      entry,
      game,
      title,
      key: nameKey(game?.slug ?? entry.game),
      hour: entry.at && hourOf(entry.at),
    };
  };
  const designKeys = (items) =>
    new Set(items.filter((it) => it.entry.mode === "design").map((it) => it.key));

  const all = entries.map(known);
  const logged = all.filter((it) => it.entry.day === day);
  const records = (event?.designs ?? []).filter((design) => isMe(design.person));
  const untold = records
    .map((design) => known({ ...design, mode: "design", isRecord: true }))
    .filter((it) => !designKeys(logged).has(it.key));
  const items = [...logged, ...untold].sort(inOrderOfTime);

  const designed = designKeys(all);
  for (const it of items) {
    it.isOwn = it.entry.own || designed.has(it.key) || (it.game !== null && isBy(it.game, person));
    it.factors = factorsOf(it, rules);
    it.worth = it.factors.map(([value]) => value).reduce(times, rules.base);
  }
  const [designer, player] = ["design", "play"].map((mode) =>
    scoreRivals(
      items.filter((it) => it.entry.mode === mode),
      rules,
    ),
  );
  const posts = sum((event?.posters ?? []).filter(isMe).map(() => rules.post));
  return { items, totals: { designer, player, posts: toNumber(posts) } };
}

function inOrderOfTime(a, b) {
  if (!a.entry.at || !b.entry.at) return !a.entry.at - !b.entry.at;
  return (
    Date.parse(a.entry.at) - Date.parse(b.entry.at) ||
    compare(a.key, b.key) ||
    compare(a.entry.id, b.entry.id)
  );
}

function factorsOf({ entry, isOwn }, rules) {
  const one = [1n, 1n];
  if (entry.mode === "design")
    return [entry.sketch ? [rules.sketch, "sketch"] : [one, "full game"]];
  const factors = [
    isOwn && [rules.own_game, "own game"],
    entry.with_others && [rules.with_others, "with others"],
  ];
  return factors.some(Boolean) ? factors.filter(Boolean) : [[one, "alone"]];
}

/** Gives each item its points and its reason, and returns their total. */
function scoreRivals(items, rules) {
  // Below the points, each entry gets a bit of its own, so that earlier ones win every tie.
  const count = BigInt(items.length);
  const scale = items.reduce((lcm, { worth: [, bottom] }) => (lcm * bottom) / gcd(lcm, bottom), 1n);
  const edges = items.map((it, i) => ({
    it,
    left: `hour ${it.hour ?? `none ${i}`}`,
    right: `game ${it.key}`,
    weight: (((it.worth[0] * scale) / it.worth[1]) << count) + (1n << (count - 1n - BigInt(i))),
  }));
  const chosen = heaviestMatching(edges).map((edge) => edge.it);
  for (const it of items) {
    it.counts = chosen.includes(it);
    it.points = it.counts ? toNumber(it.worth) : 0;
    it.sign = it.counts ? ratioText(it.worth) : "0";
    const steps = it.factors.map(([value, label]) => ` × ${ratioText(value)} ${label}`).join("");
    const twin = chosen.find((other) => other.key === it.key);
    if (it.counts) it.reason = `${ratioText(rules.base)}${steps} = ${it.sign}`;
    else if (twin)
      it.reason = `this game already scores on this day${twin.entry.at ? `, at ${twin.entry.at.slice(11, 16)}` : ""}`;
    else
      it.reason = `this hour already scores, with ${chosen.find((other) => other.hour === it.hour).title}`;
  }
  return toNumber(sum(chosen.map((it) => it.worth)));
}

/** Swaps edges in and out along the path of largest gain (Bellman–Ford), until none gains. */
function heaviestMatching(edges) {
  for (;;) {
    const taken = new Set(
      edges.filter((edge) => edge.chosen).flatMap((edge) => [edge.left, edge.right]),
    );
    const gain = new Map(
      edges.filter((edge) => !taken.has(edge.left)).map((edge) => [edge.left, 0n]),
    );
    const cameBy = new Map();
    for (let improved = true; improved; ) {
      improved = false;
      for (const edge of edges) {
        const [from, to, step] = edge.chosen
          ? [edge.right, edge.left, -edge.weight]
          : [edge.left, edge.right, edge.weight];
        if (gain.has(from) && (!gain.has(to) || gain.get(from) + step > gain.get(to))) {
          gain.set(to, gain.get(from) + step);
          cameBy.set(to, [edge, from]);
          improved = true;
        }
      }
    }
    const exits = edges
      .map((edge) => edge.right)
      .filter((right) => !taken.has(right) && gain.get(right) > 0n);
    let node = exits.sort((a, b) => compare(gain.get(a), gain.get(b))).pop();
    if (!node) return edges.filter((edge) => edge.chosen);
    while (cameBy.has(node)) {
      const [edge, from] = cameBy.get(node);
      edge.chosen = !edge.chosen;
      node = from;
    }
  }
}
