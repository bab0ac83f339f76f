// A quick refusal of Markdown that is too costly to show, as in markup/limits.py.

import { grouped } from "../scripts/text.js";

const MAX_MARKS = 50_000;
const MAX_BRACKETS = 5_000;
const MAX_CELLS = 10_000;
const MAX_REUSED = 2_000_000;
const MARKS = /[\n!#$%&*+:<=>@[\\\]^_`{|}~-]/g;

/**
 * The limit that a text is past, in words for its writer. It never parses the text.
 * @param {string} typed
 */
export function whyTooCostly(typed) {
  const text = typed.replace(/\r\n?/g, "\n");
  const paragraphs = text.split(/\n[ \t]*\n/);
  const brackets = count(text, /\[/g);
  if (count(text, MARKS) > MAX_MARKS)
    return `This text has over ${grouped(MAX_MARKS)} lines and marks, such as * and #. Shorten it.`;
  if (brackets > MAX_BRACKETS)
    return `This text has over ${grouped(MAX_BRACKETS)} opening square brackets. Use fewer.`;
  if (paragraphs.reduce((sum, paragraph) => sum + cellsIn(paragraph), 0) > MAX_CELLS)
    return `This text's tables have over ${grouped(MAX_CELLS)} cells, empty ones too. Use fewer.`;
  if (paragraphs.flatMap(definitionsIn).some(({ length }) => brackets * length > MAX_REUSED))
    return "This text could repeat a very long link too often. Write links as [words](address).";
  return undefined;
}

/**
 * @param {string} text
 * @param {RegExp} pattern
 */
const count = (text, pattern) => text.match(pattern)?.length ?? 0;

/**
 * A short row is filled out with empty cells, so each line counts as the table's full width.
 * @param {string} paragraph
 */
function cellsIn(paragraph) {
  let [cells, width] = [0, 0];
  for (const line of paragraph.split("\n")) {
    if (line.includes("|") && /^[ \t>|:-]+$/.test(line))
      width = Math.max(width, count(line, /-+/g));
    cells += width;
  }
  return cells;
}

/**
 * What a `[name]` link may be replaced by. Only a title carries it on past the end of its line.
 * @param {string} paragraph
 */
function definitionsIn(paragraph) {
  const rest = paragraph.slice(`${paragraph}]:`.indexOf("]:") + 2);
  return /\s["'(]/.test(rest) ? [rest] : rest.split("\n");
}
