// Where only the writer knows what was meant, as in as_typed/questions.py.

import { proseOf, SHIELD } from "./lines.js";
import { PENALTY } from "./penalty.js";

const DASHES = new RegExp(String.raw`^(?:[ \t]*${SHIELD}- +d?\d.*\n)+`, "gm");

/**
 * Each answer is what to write in place of `typed`, which starts on `line`.
 * @param {string} text
 * @returns {Generator<{ line: number, words: string, typed: string, answers: Record<string, string> }, undefined>}
 */
export function* questionsIn(text) {
  const prose = proseOf(text);
  if (prose.includes(`${SHIELD}+ `)) return;
  for (const { 0: dashes, index } of prose.matchAll(DASHES)) {
    const rows = dashes.split(SHIELD).slice(1);
    const penalty = rows.map((row) => PENALTY.exec(row)).find(Boolean);
    if (!penalty) continue;
    const line = prose.slice(0, index).split("\n").length - 1;
    const typed = text
      .split("\n")
      .slice(line, line + rows.length)
      .join("\n");
    const marked = (/** @type {string} */ mark) => typed.replace(/^([ \t]*)- +/gm, `$1${mark}`);
    const words = `Is the dash in “${penalty[0]}…” a minus, or a bullet?`;
    yield { line, words, typed, answers: { Minus: marked("-"), "A bullet": marked("* ") } };
  }
}
