// Reads "three of us, with cards and two dice" as the form's choices, and not as words to find.

import { queryWords } from "../search/words.js";

const NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const NUMBER = `(?:[1-9]\\d{0,3}|${NUMBERS.join("|")})`;
const PEOPLE = "(?:players?|people|persons?|friends?|kids?|child|children|adults?|others?|of us)";
const KINDS = {
  paper: "(?:index|note|blank) cards|paper|pens?|pencils?",
  dice: "dice|die|\\d?d6s?",
  cards: "(?:(?:deck|pack) of )?(?:playing )?cards|deck",
  counters: "coins?|counters?|tokens?",
  board: "board",
};
const THING = `(?:an? |any )?(?:${Object.values(KINDS).join("|")}|equipment|materials|props)`;
// What is lacking comes first, so that "no dice" is not read as dice.
const THINGS = Object.entries({
  nothing: `nothing|(?:no|without|dont have|do not have) ${THING}(?: n?or ${THING})*`,
  ...KINDS,
}).map(([kind, words]) => ({ kind, words: new RegExp(`\\b(?:${NUMBER} )?(?:${words})\\b`, "g") }));
const FILLER = new Set(
  `a about an and are but can for game games got has have i im in is just looking me my need needs of
  only or play playing some something that the there to us want we what with`.split(/\s+/),
);

/** @param {string} word */
const counted = (word) => NUMBERS.indexOf(word) + 1 || Number(word) || 1;

/** @type {[string, (count: string) => number][]} The first that is found counts. */
const MINUTES = [
  [`(?:under |less than )?(${NUMBER}) ?min(?:ute)?s?`, counted],
  ["half an hour", () => 30],
];
/** @type {typeof MINUTES} */
const COMPANY = [
  [
    `(?:me and|i and|with) (${NUMBER}|a|my) (?:other \\w+|others|friends?|partner|kids?|child)`,
    (count) => counted(count) + 1,
  ],
  [`(${NUMBER}) ?${PEOPLE}`, counted],
  [`(?:for|group of|we are) (${NUMBER})(?= with| and| in| who|$)`, counted],
];

/**
 * @param {string} typed
 * @returns {{players: number | null, minutes: number | null, have: string[], words: string} | null}
 *   `words` are still to be looked for. null if it is not about a table: "cards" is a word.
 */
export function tableIn(typed) {
  const text = queryWords(typed).join(" ");
  let rest = text;
  /** @param {typeof MINUTES} ways */
  const take = (ways) => {
    for (const [pattern, value] of ways) {
      const found = rest.match(`\\b(?:${pattern})\\b`);
      if (!found) continue;
      rest = rest.replace(found[0], "").replace(/ +/g, " ").trim();
      return value(found[1]);
    }
    return null;
  };
  const [minutes, company] = [take(MINUTES), take(COMPANY)];
  const players = company ?? take([["alone|solo|by myself|on my own|just me", () => 1]]);
  // A card game is one that has cards in it, which "cards" alone does not ask for.
  const sort = rest.match(/\b(card|dice) games?\b/);
  if (sort) rest = rest.replace(sort[0], "");
  const have = sort ? [sort[1] === "card" ? "cards" : "dice"] : [];
  for (const { kind, words } of THINGS) {
    if (rest.match(words) && !have.includes(kind)) have.push(kind);
    rest = rest.replace(words, "");
  }
  if (have.length > 1 && have.includes("nothing")) have.splice(have.indexOf("nothing"), 1);
  const left = rest.split(" ").filter((word) => word && !FILLER.has(word));
  // "Alone in the dark" and "dice with death" are words. A number of people never is.
  const isPlain = players ? text.includes(" ") : /\b(with|have|got)\b/.test(text) && have.length;
  const isSure = company || minutes || (players && (have.length || /\bgames?\b/.test(text)));
  if (!isSure && !(isPlain && !left.length)) return null;
  return { players, minutes, have, words: [...left, ...(sort ? [sort[1]] : [])].join(" ") };
}
