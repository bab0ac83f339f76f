// What a link holds, as in hgd_schemas/sharing.py. A stranger may have made it, so all is checked.

import { MAX_TEXT } from "../../web/editor/drafts.js";
import { whyTooCostly } from "../../web/editor/limits.js";
import { tidy } from "../../web/scripts/names.js";

/**
 * @typedef {{number: number, at: string, text: string, note?: string}} Version
 * @typedef {{id: string, at: string, day: string, versions: Version[]}} History
 * @typedef {import("../../web/editor/drafts.js").Details & History} Writing a game or a post
 *
 * @typedef {object} Comment
 * @property {string} id
 * @property {string} game_id
 * @property {string} game its title
 * @property {number} [version]
 * @property {string} author
 * @property {string} at
 * @property {string} text
 * @property {boolean} [publish] its author's own Yes
 *
 * @typedef {{at?: string, mode?: string, game?: string, note?: string, id?: string}} Entry
 * @typedef {{person: string, day: string, entries?: Entry[]}} Day
 *
 * @typedef {object} Shared
 * @property {string} made
 * @property {Writing[]} [games]
 * @property {Writing[]} [posts]
 * @property {Comment[]} [comments]
 * @property {Day[]} [days]
 * @property {string[]} [removed]
 *
 * @typedef {(value: any, name: string) => any} Reader gives the value, or throws
 */

export const MAX_VERSIONS = 100;
export const MAX_ITEMS = 500;
const INSTANT = /^[1-8]\d{3}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/;

export class Unreadable extends Error {}

/** @param {string} text */
export const isInstant = (text) => INSTANT.test(text) && !Number.isNaN(Date.parse(text));

/** @param {Writing} writing */
export const latestOf = ({ versions }) => versions[versions.length - 1];

/**
 * @param {(value: any) => unknown} isRight
 * @returns {Reader}
 */
const such = (isRight) => (value, name) => {
  if (isRight(value)) return value;
  throw new Unreadable(`This link is damaged: its “${name}” is missing, too long or misshapen.`);
};

/** @type {(limit: number) => Reader} */
const text = (limit) => such((it) => typeof it === "string" && [...it].length <= limit);

/** @type {(limit: number) => Reader} */
const line = (limit) => (value, name) => such(Boolean)(tidy(text(limit)(value, name)), name);

/** @type {(pattern: RegExp) => Reader} */
const matching = (pattern) => such((it) => typeof it === "string" && pattern.test(it));

/** @type {(item: Reader, fewest?: number, most?: number) => Reader} */
const list =
  (item, fewest = 0, most = MAX_ITEMS) =>
  (value, name) => {
    such((it) => Array.isArray(it) && it.length >= fewest && it.length <= most)(value, name);
    return value.map((/** @type {unknown} */ each) => item(each, name));
  };

/**
 * Keys that are not named here are left out.
 * @param {Record<string, Reader>} required
 * @param {Record<string, Reader>} optional
 * @returns {Reader}
 */
const record = (required, optional) => (value, name) => {
  such((it) => it && typeof it === "object")(value, name);
  const given = Object.entries(optional).filter(([key]) => (value[key] ?? null) !== null);
  const readers = [...Object.entries(required), ...given];
  return Object.fromEntries(readers.map(([key, read]) => [key, read(value[key], key)]));
};

const [name, sentence, note] = [line(200), line(2_000), text(2_000)];
const id = matching(/^[0-9a-z]{8,64}$/);
const day = such((it) => typeof it === "string" && isInstant(`${it}T12:00:00Z`));
const at = such((it) => typeof it === "string" && isInstant(it));
const number = such((it) => Number.isSafeInteger(it) && it > 0);
const yesOrNo = such((it) => typeof it === "boolean");

const version = record({ number, at, text: text(MAX_TEXT) }, { note: sentence });
const writing = { id, title: name, by: list(name, 1), at, day };
const versions = list(version, 1, MAX_VERSIONS);
const about = { summary: sentence, content_note: sentence };
const needs = { players: name, minutes: number, materials: list(name) };
const game = record(
  { ...writing, versions },
  { ...about, ...needs, sketch: yesOrNo, inspired_by: list(sentence) },
);
const post = record(
  { ...writing, versions, kind: matching(/^(report|idea|news)$/) },
  { ...about, games: list(name) },
);
const comment = record(
  { id, game_id: id, game: name, author: name, at, text: note },
  { version: number, publish: yesOrNo },
);
const entry = record({ at, mode: matching(/^(design|play)$/), game: name }, { note });
const hours = record({ person: name, day }, { entries: list(entry) });
const everything = record(
  { made: at },
  { games: list(game), posts: list(post), comments: list(comment), days: list(hours) },
);

/**
 * @param {unknown} json
 * @returns {Shared}
 */
export function readShared(json) {
  /** @type {Shared} */
  const shared = everything(json, "contents");
  const texts = [...(shared.games ?? []), ...(shared.posts ?? [])].map((it) => latestOf(it).text);
  if (whyTooCostly(texts.join("\n\n")))
    throw new Unreadable("This link has more tables or marks than a page can show.");
  return shared;
}
