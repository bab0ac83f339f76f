// Indents, columns, numbers and direction, as they were typed, as in as_typed/blocks.py.

import { SHIELD } from "./lines.js";

/**
 * @typedef {import("../../vendor/markdown-it.js").StateBlock} State
 * @typedef {import("../../vendor/markdown-it.js").Token} Token
 */

const DEEPEST = 18;
const MARKER = /^[ \t]*(?:[^\w \t|+]|\(?\w{1,2}[.)]|o)[ \t]+/u;
const GAP = /[^ \t](?: *\t[ \t]*| {3,})(?=[^ \t])|[^ \t.!?:,;] {2}(?=[^ \t])/gu;
const LINE_ART = /[\u2500-\u257f]|^ *\|.*\| *$|\+[-=]{2,}\+/;
const SENTENCE = /[A-Za-z\xc0-\u1fff]{3},? [^ ]|[a-z][.!?]$|[\u3040-\ud7af]{4}/;
const LONG_SENTENCE = /(?: [A-Za-z\xc0-\u1fff][^ ]*){6}|[\u3040-\ud7af]{12}/;
const CODE = /[{}]$|\);$|^[^ ]+ = |^[A-Za-z_.]+\(.*\)$/;
const MARKED_UP = /[*`\\]|\]\(|&[a-z]+;|:\/\//;
const STROKE = /^(?:[^\\]|\\[^ /\n])*\\[ /\n]/;
const RTL_WORD = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+/g;
const DIRECTED = /^(p|h\d|ul|ol|li|table|blockquote)$/;

/** @param {import("../../vendor/markdown-it.js").MarkdownIt} parser */
export function blocksAsTyped(parser) {
  const { ruler } = parser.block;
  const [paragraph] = ruler.getRules("").slice(-1);
  ruler.before("table", "too_deep", (state, ...at) => {
    if (state.level < DEEPEST) return false;
    if (state.tokens[state.tokens.length - 1].type === "paragraph_close")
      state.push("hardbreak", "br", 0);
    return paragraph(state, ...at);
  });
  ruler.before("table", "banner", banner);
  ruler.before("table", "indented", indented);
  ruler.before("paragraph", "columns", (state, line, ...rest) => {
    if (state.level || !paragraph(state, line, ...rest)) return false;
    const lines = linesOf(state, line, state.line);
    if (!MARKED_UP.test(lines.join("\n")) && isDrawn(lines)) {
      state.tokens.length -= 3;
      state.push("code_block", "code", 0).content = `${lines.join("\n")}\n`;
    }
    return true;
  });
  parser.core.ruler.after("unshield", "attributes", attributes);
}

/** @type {(state: State, line: number, end: number) => boolean} */
function banner(state, line, end) {
  if (state.level || (line && !state.isEmpty(line - 1))) return false;
  let last = line;
  while (last < end && !state.isEmpty(last)) last++;
  const text = `${linesOf(state, line, last).join("\n")}\n`;
  const isDrawn = text.split(/[\\/|_]/).length > text.split(/[0-9A-Za-z]/).length;
  if (!isDrawn || !STROKE.test(text) || /```|~~~/.test(text)) return false;
  state.push("code_block", "code", 0).content = text;
  state.line = last;
  return true;
}

/** @type {(state: State, line: number, end: number) => boolean} */
function indented(state, line, end) {
  const { sCount, tShift, bMarks, blkIndent } = state;
  let [last, indent, margin] = [line, sCount[line] - blkIndent, tShift[line]];
  if (indent < 4) return false;
  while (last < end && (state.isEmpty(last) || sCount[last] - blkIndent >= 4)) last++;
  const lines = linesOf(state, line, last)
    .map((it) => it.trim())
    .filter(Boolean);
  const sentences = lines.filter((it) => SENTENCE.test(it) || MARKER.test(it));
  if (2 * sentences.length < lines.length || isDrawn(lines) || lines.some((it) => CODE.test(it)))
    return false;
  for (let row = line; row < last; row++) {
    bMarks[row] += Math.min(tShift[row], margin);
    tShift[row] = Math.max(tShift[row] - margin, 0);
    sCount[row] = Math.max(sCount[row] - indent, blkIndent);
  }
  return false;
}

/** @type {(state: State, from: number, to: number) => string[]} */
const linesOf = ({ src, bMarks, eMarks }, from, to) =>
  bMarks.slice(from, to).map((at, i) => src.slice(at, eMarks[from + i]).replaceAll(SHIELD, ""));

/** @param {string[]} lines */
function isDrawn(lines) {
  if (lines.some((it) => LONG_SENTENCE.test(it) && (it.match(GAP)?.length ?? 0) < 2)) return false;
  const counts = new Map();
  for (const column of lines.flatMap(columnsOf)) counts.set(column, (counts.get(column) ?? 0) + 1);
  return [...counts.values()].some((count) => count >= Math.max(2, lines.length / 2));
}

/** @param {string} line */
function columnsOf(line) {
  if (LINE_ART.test(line)) return [0];
  // Python counts an emoji as one character.
  const narrow = line.replace(/[\u{10000}-\u{10ffff}]/gu, "•");
  const gaps = [...narrow.replace(MARKER, (it) => " ".repeat(it.length)).matchAll(GAP)];
  return [...new Set(gaps.map((gap) => (gap[0].includes("\t") ? 0 : gap.index + gap[0].length)))];
}

/** @param {import("../../vendor/markdown-it.js").StateCore} state */
function attributes({ src, tokens }) {
  const lines = src.split("\n");
  /** @type {Token[][]} */
  const lists = [];
  for (const token of tokens) {
    if (token.type === "ordered_list_open") lists.unshift([]);
    else if (token.type === "list_item_open" && token.info) lists[0].push(token);
    else if (token.type === "ordered_list_close") number(lists.shift() ?? []);
    else if (token.tag === "code" && mayWrap(token.content.split("\n")))
      token.attrSet("class", "wraps");
    if (token.map && DIRECTED.test(token.tag)) direct(token, lines.slice(...token.map).join(" "));
  }
}

/** @param {string[]} lines */
const mayWrap = (lines) =>
  lines.filter((it) => columnsOf(it).length).length < 2 &&
  lines.some((it) => LONG_SENTENCE.test(it));

/** @param {Token[]} items */
function number(items) {
  const typed = items.map((item) => Number(item.info));
  if (typed.every((it) => it === 1)) return;
  for (const [i, item] of items.entries())
    if (i && typed[i] !== typed[i - 1] + 1) item.attrSet("value", typed[i]);
}

/**
 * @param {Token} token
 * @param {string} text
 */
function direct(token, text) {
  const words = text.match(RTL_WORD)?.length;
  const others = text.replace(/https?:\/\/[^ ]*/g, "").match(/[A-Za-z]{2,}/g)?.length ?? 0;
  if (words) token.attrSet("dir", words >= others ? "rtl" : "ltr");
}
