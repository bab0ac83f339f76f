// The few places where only the writer knows what was meant, as in as_typed/questions.py.

import { proseOf } from "./lines.js";

const AMOUNTS = /^(?:[ \t]*- +d?\d.*\n)+/gm;
const PENALTY = /- +([\dd]+)(?: points?)? (?:if|when|unless|per|for|to [a-z]+)\b/;
const ITEM = /^[ \t]*[-*] /;
const COMPARISON = /^(> \d+)(?: |$)/;
const PRODUCT = /^(?:[^`*\n]*?[^A-Za-z`*\n])??([A-Za-z]*[a-z](?:\*[a-z]+){2,})/gm;

/**
 * Each answer is what to write in place of `typed`, which starts on `line`.
 * @param {string} text
 * @returns {Generator<{ line: number, typed: string, words: string, answers: Record<string, string> }>}
 */
export function* questionsIn(text) {
  const prose = proseOf(text);
  const lines = prose.split("\n");
  const lineAt = (/** @type {number} */ index) => prose.slice(0, index).split("\n").length - 1;
  for (const { 0: all, index } of prose.matchAll(AMOUNTS)) {
    const [typed, penalty] = [all.slice(0, -1), PENALTY.exec(all)];
    if (!penalty) continue;
    const line = lineAt(index);
    if ([line - 1, lineAt(index + all.length)].some((row) => ITEM.test(lines[row] ?? ""))) continue;
    const marked = (/** @type {string} */ mark) => typed.replace(/^([ \t]*)- +/gm, `$1${mark}`);
    const words = `Is the dash in “${penalty[0]}…” a minus, or a bullet?`;
    yield { line, typed, words, answers: { Minus: marked("-"), "A bullet": marked("* ") } };
  }
  for (const { 1: typed, index } of prose.matchAll(PRODUCT)) {
    const words = `Do the stars in “${typed}” mean times, or slanted letters?`;
    const answers = { Times: typed.replaceAll("*", " × "), Slanted: typed };
    yield { line: lineAt(index), typed, words, answers };
  }
  for (const [line, each] of lines.entries()) {
    const typed = COMPARISON.exec(each)?.[1];
    if (!typed || /^[ \t]*>/.test(lines[line - 1] ?? "")) continue;
    const words = `Does “${typed}…” mean more than, or is it a quotation?`;
    const answers = { "More than": typed.replace(" ", ""), "A quotation": typed };
    yield { line, typed, words, answers };
  }
}
