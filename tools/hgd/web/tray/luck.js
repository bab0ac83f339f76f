// What the tray rolls and deals, and what a game's rules ask of it.

/** @typedef {{count: number, sides: number, plus: number}} Dice */

const NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const NUMBER = `(\\d{1,3}|twenty|${NUMBERS.join("|")})`;
const DICE = new RegExp(
  [
    "\\b(\\d{1,2})?d(\\d{1,3}\\b|%)(?: ?([+−-]) ?(\\d{1,2})\\b(?!d))?",
    `\\b(?:${NUMBER} )?${NUMBER}[- ]sided\\b`,
    `\\b${NUMBER} (?:die|dice)\\b`,
  ].join("|"),
  "gi",
);
const TIME = new RegExp(`\\b${NUMBER}[- ](min(?:ute)?|sec(?:ond)?)s?\\b`, "gi");
const MOST_NAMED = 4;
const RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");

/** @param {string} word */
const numberOf = (word) =>
  /twenty/i.test(word) ? 20 : NUMBERS.indexOf(word.toLowerCase()) + 1 || Number(word);

/** @param {number} size */
export const below = (size) => Math.floor(Math.random() * size);

/** @param {Dice} dice */
export const nameOf = ({ count, sides, plus }) =>
  `${count > 1 ? count : ""}d${sides}${plus ? `${plus > 0 ? "+" : "−"}${Math.abs(plus)}` : ""}`;

/**
 * In the order of the text: "2d6+1", "a twenty-sided die", "three dice".
 * @param {string} rules
 * @returns {Dice[]}
 */
export function diceIn(rules) {
  const named = [...rules.matchAll(DICE)].map(([, count, sides, sign, plus, ...words]) => ({
    count: numberOf(count ?? words[0] ?? words[2] ?? "1"),
    sides: sides === "%" ? 100 : numberOf(sides ?? words[1] ?? "6"),
    plus: Number(plus ?? 0) * (sign && sign !== "+" ? -1 : 1),
  }));
  const real = named.filter(({ count, sides }) => count > 0 && count <= 30 && sides > 1);
  return [...new Map(real.map((dice) => [nameOf(dice), dice])).values()].slice(0, MOST_NAMED);
}

/**
 * @param {string} rules
 * @returns the lengths of time that they name, in seconds
 */
export function timesIn(rules) {
  const named = [...rules.matchAll(TIME)].map(
    ([, number, unit]) => numberOf(number) * (/^m/i.test(unit) ? 60 : 1),
  );
  return [...new Set(named)].filter((seconds) => seconds > 1).slice(0, MOST_NAMED);
}

/** @param {Dice} dice */
export function roll({ count, sides, plus }) {
  const faces = Array.from({ length: count }, () => below(sides) + 1);
  return { faces, total: faces.reduce((sum, face) => sum + face, plus) };
}

/**
 * Any card of the 52 that is not yet drawn, or none.
 * @param {string[]} drawn
 */
export function nextCard(drawn) {
  const pack = [..."♣♦♥♠"].flatMap((suit) => RANKS.map((rank) => rank + suit));
  const left = pack.filter((card) => !drawn.includes(card));
  return left.length ? left[below(left.length)] : null;
}
