// A record is the edits that still decide one of its fields. An edit replaces only what its device
// had seen, so copies can be merged in any order. party/members/edits.py does the same.

/**
 * @typedef {Record<string, any>} Fields
 * @typedef {{by: string, at: number, set: Fields}} Edit `at` is in milliseconds, and always rises
 * @typedef {{id: string, owner?: string, edits: Edit[]}} Stored
 * @typedef {import("./writings.js").Version} Version
 * @typedef {(values: any[]) => unknown} Joiner gets what edits that never met have set, oldest first
 */

/** @param {string} text so that “win” is not found inside “twin” */
const withWordEnds = (text) => text.replace(/[\p{L}\p{N}]+/gu, "<$&>");

/** @type {(between: string) => Joiner} A text goes only if another has all of it. */
const everyText = (between) => (values) => {
  const texts = [...new Set(values.flatMap((text) => text.split(between)).filter(Boolean))];
  const marked = texts.map(withWordEnds);
  return texts
    .filter((_, i) => !marked.some((all, j) => i !== j && all.includes(marked[i])))
    .join(between);
};
/** @type {Joiner} */
const everyItem = (lists) => [...new Set(lists.flat())];
/** @type {(between: string) => Joiner} A game has a list, where its draft has what was typed. */
const everyPart = (between) => (values) =>
  (values.some(Array.isArray) ? everyItem : everyText(between))(values);
/** @type {(rank: (value: any) => number) => Joiner} */
const highest = (rank) => (values) => values.sort((a, b) => rank(a) - rank(b)).pop();

/** @type {Record<string, Joiner>} For any other field, the latest edit wins. */
const JOINERS = {
  note: everyText("\n\n"),
  rules: everyText("\n\n---\n\n"),
  title: everyText(" / "),
  summary: everyText(" / "),
  content_note: everyText(" / "),
  materials: everyPart(", "),
  inspired_by: everyPart("; "),
  about: everyText("; "),
  co_designers: everyText(", "),
  by: (lists) =>
    everyItem([lists[lists.length - 1].slice(0, 1), ...lists.map((it) => it.slice(1))]),
  games: everyItem,
  companions: everyItem,
  former_days: everyItem,
  keys: everyItem,
  versions: everyVersion,
  writing: highest(({ versions }) => versions[versions.length - 1].number),
  comment: highest(({ at }) => Date.parse(at)),
  up_to: highest(Number),
};
// Each of these makes sense only beside the others.
const TOGETHER = [
  ["at", "day"],
  ["mode", "game", "game_id"],
];

/** @type {(record: Stored) => number} */
export const changedAt = ({ edits }) => Math.max(0, ...edits.map(({ at }) => at));

/** @type {(a: unknown, b: unknown) => boolean} */
export const isEqual = (a, b) => JSON.stringify(a ?? null) === JSON.stringify(b ?? null);

/** @type {(record: Stored) => Fields} */
export function fieldsOf({ edits }) {
  const names = [...new Set(edits.flatMap(({ set }) => Object.keys(set)))].sort();
  const fields = names.map((name) => {
    const values = edits.filter(({ set }) => name in set).map(({ set }) => set[name]);
    const given = JOINERS[name] ? values.filter((value) => value !== null) : values.slice(-1);
    const isClash = given.some((value) => value !== given[0] && !isEqual(value, given[0]));
    return [name, isClash ? JOINERS[name](given) : (given[0] ?? null)];
  });
  return Object.fromEntries(fields.filter(([, value]) => value !== null));
}

/** @type {(hour: Stored) => Fields[]} Which game it was, by edits that never met the latest. */
export function otherGamesOf({ edits }) {
  const [latest, ...others] = edits.flatMap(({ set }) => (set.game ? set : [])).reverse();
  return others
    .filter((it) => (it.game_id ? it.game_id !== latest.game_id : it.game !== latest.game))
    .map(({ mode, game, game_id = null }) => ({ mode, game, game_id }));
}

/** @type {(before: Fields, given: Fields) => Fields} Those of the given fields that differ. */
export function changesTo(before, given) {
  const names = Object.keys(given)
    .filter((name) => !isEqual(given[name], before[name]))
    .flatMap((name) => TOGETHER.find((group) => group.includes(name)) ?? name);
  const after = { ...before, ...given };
  return Object.fromEntries(names.map((name) => [name, after[name] ?? null]));
}

/** @type {(record: Stored, changes: Fields, by: string, now: number) => Stored} */
export function edited(record, changes, by, now) {
  const edit = { by, at: Math.max(now, changedAt(record) + 1), set: changes };
  const earlier = record.edits.map((each) => keeping(each, (name) => !(name in changes)));
  return { ...record, edits: inOrder([...earlier, edit]) };
}

/** @type {(ours: Stored, theirs: Stored) => Stored} */
export function merged(ours, theirs) {
  /** @type {(edit: Edit, other: Stored) => Edit} */
  const unlessReplaced = (edit, { edits }) => {
    const seen = edits.filter(({ by, at }) => by === edit.by && at >= edit.at);
    const twin = seen.find(({ at }) => at === edit.at);
    return seen.length ? keeping(edit, (name) => name in (twin?.set ?? {})) : edit;
  };
  const onlyTheirs = theirs.edits.filter(
    (edit) => !ours.edits.some(({ by, at }) => by === edit.by && at === edit.at),
  );
  const edits = [
    ...ours.edits.map((edit) => unlessReplaced(edit, theirs)),
    ...onlyTheirs.map((edit) => unlessReplaced(edit, ours)),
  ];
  return { ...theirs, ...ours, edits: inOrder(edits) };
}

/** @type {(edit: Edit, isKept: (name: string) => boolean) => Edit} */
function keeping({ by, at, set }, isKept) {
  return { by, at, set: Object.fromEntries(Object.entries(set).filter(([name]) => isKept(name))) };
}

/** @type {(edits: Edit[]) => Edit[]} Each device's last stays, to show how much has been seen. */
function inOrder(edits) {
  /** @type {(edit: Edit) => boolean} */
  const isLast = (edit) => !edits.some(({ by, at }) => by === edit.by && at > edit.at);
  const needed = edits.filter((edit) => Object.keys(edit.set).length || isLast(edit));
  return needed.sort((a, b) => a.at - b.at || (a.by < b.by ? -1 : 1));
}

/** @param {Version[][]} lists */
function everyVersion(lists) {
  const versions = new Map(lists.flat().map((it) => [`${Date.parse(it.at)} ${it.text}`, it]));
  const inTime = [...versions.values()].sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
  return inTime.map((version, i) => ({ ...version, number: i + 1 }));
}
