// A draft is the form's fields as they were typed. This reads them as schemas/fields.py would.

import { withoutEmpty } from "../scripts/json.js";
import { splitNames, tidy } from "../scripts/names.js";
import { grouped } from "../scripts/text.js";
import { whyTooCostly } from "./limits.js";

/**
 * @typedef {Record<string, string>} Draft
 *
 * @typedef {object} Details What a game or post says of itself, as in docs/formats.md.
 * @property {string} title
 * @property {string[]} by
 * @property {string} [kind] only of a post
 * @property {string[]} [games] those that a post is about
 * @property {string} [summary]
 * @property {string} [content_note]
 * @property {boolean} [sketch]
 * @property {string} [players]
 * @property {number} [minutes]
 * @property {string[]} [materials]
 * @property {string[]} [inspired_by]
 */

const MAX_TEXT = 100_000;

const PLACEHOLDER = /TYPE (THE|YOUR) [A-Z' ]{1,40} HERE/;
const NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const PHRASES = new Map(Object.entries({ any: "1+", "any number": "1+", solo: "1" }));
const COUNT = /^(\d{1,4}) ?(?:(?:[-‐‑–—−]|to) ?(\d{1,4})|(\+|or more|and up))?$/;
const MINUTES = /^(\d{1,5}) ?(?:(h|hrs?|hours?)|m|mins?|minutes?)?$/;

/** @param {string} [typed] */
const itemsOf = (typed = "") => [...new Set(typed.split(/[,;]/).map(tidy).filter(Boolean))];

/** @param {import("../../guesses/fit.js").Players} players As a record has it: 2, 3-6, 3+ or any. */
export function playersText({ min, max }) {
  if (max === null) return min === 1 ? "any" : `${min}+`;
  return min === max ? `${min}` : `${min}-${max}`;
}

/** @param {string} [typed] */
export function playersOf(typed = "") {
  const text = tidy(typed)
    .toLowerCase()
    .replace(/ ?(players?|people)$/, "")
    .replace(/\b[a-z]+\b/g, (word) => String(NUMBERS.indexOf(word) + 1 || word));
  const [, first, last = first, orMore] = COUNT.exec(PHRASES.get(text) ?? text) ?? [];
  const [min, max] = [Number(first), Number(last)];
  return min && min <= max ? playersText({ min, max: orMore ? null : max }) : undefined;
}

/** @param {string} [typed] */
export function minutesOf(typed = "") {
  const [, count, inHours] = MINUTES.exec(tidy(typed).toLowerCase()) ?? [];
  const minutes = Number(count) * (inHours ? 60 : 1);
  return minutes > 0 && minutes < 100_000 ? minutes : undefined;
}

/** @param {Draft} draft */
export const isGame = (draft) => (draft.kind || "game") === "game";

/**
 * Its text, without the empty lines around it. A first line may be indented on purpose.
 * @param {Draft} draft
 */
export const textOf = ({ rules = "" }) => rules.trimEnd().replace(/^\s*\n/, "");

/**
 * @param {Draft} draft
 * @returns {Details} without what was left empty
 */
export function detailsOf(draft) {
  const line = (/** @type {string} */ field) => tidy(draft[field] ?? "");
  const ofKind = isGame(draft)
    ? {
        sketch: Boolean(draft.sketch),
        players: playersOf(draft.players),
        minutes: minutesOf(draft.minutes),
        materials: itemsOf(draft.materials),
        inspired_by: [line("inspired_by")].filter(Boolean),
      }
    : { kind: draft.kind, games: line("about").split(";").map(tidy).filter(Boolean) };
  const optional = { summary: line("summary"), content_note: line("content_note") };
  const by = [...new Set([line("person"), ...splitNames(line("co_designers"))])].filter(Boolean);
  return { title: line("title"), by, ...withoutEmpty({ ...optional, ...ofKind }) };
}

/**
 * The draft that a revision starts from.
 * @param {Details} details
 * @param {string} rules
 * @returns {Draft}
 */
export function draftOf(details, rules) {
  const [person, ...others] = details.by;
  return {
    kind: details.kind ?? "game",
    title: details.title,
    rules,
    person,
    co_designers: others.join(", "),
    summary: details.summary ?? "",
    content_note: details.content_note ?? "",
    sketch: details.sketch ? "yes" : "",
    players: details.players ?? "",
    minutes: String(details.minutes ?? ""),
    materials: details.materials?.join(", ") ?? "",
    inspired_by: details.inspired_by?.join("; ") ?? "",
    about: details.games?.join("; ") ?? "",
  };
}

/**
 * The first thing that stops a draft from being finished.
 * @param {Draft} draft
 * @returns {{ field: string, message: string } | undefined}
 */
export function problemOf(draft) {
  const has = (/** @type {string} */ field) => tidy(draft[field] ?? "") !== "";
  const isUnread = (/** @type {"players" | "minutes"} */ field) =>
    isGame(draft) && has(field) && !details[field];
  const details = detailsOf(draft);
  const unfilled = Object.keys(draft).find((field) => PLACEHOLDER.test(draft[field]));
  if (unfilled)
    return { field: unfilled, message: "Put your own words in place of “TYPE … HERE”." };
  const messages = {
    title: !has("title") && "Give it a title. You can change it later.",
    rules: has("rules") ? whyTooLong(textOf(draft)) : needsText(draft) && "It has no text yet.",
    players: isUnread("players") && "Write the players as 2, 3-6, 3+ or any.",
    minutes: isUnread("minutes") && "Write one number of minutes, such as 20.",
    person: "person" in draft && !has("person") && "Give your name, as you want it shown.",
  };
  const [field, message] = Object.entries(messages).find(([, found]) => found) ?? [];
  return field && message ? { field, message } : undefined;
}

/**
 * A new game may be a title alone, as when its rules are on paper.
 * @param {Draft} draft
 */
const needsText = (draft) => !isGame(draft) || Number(draft.version) > 0;

/** @param {string} text */
const whyTooLong = (text) =>
  text.length > MAX_TEXT
    ? `This text has over ${grouped(MAX_TEXT)} characters. Shorten it.`
    : whyTooCostly(text);
