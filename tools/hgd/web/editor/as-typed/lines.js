// Lines that only look like Markdown, and tables that are nearly Markdown, as in as_typed/lines.py.

import { PENALTY } from "./penalty.js";

export const SHIELD = "\0";
const SPACED_PICTURE =
  /(!\[[^[\]\n]*\]\()([^\s<>()"[\]](?:[^\n<>()"[\]]|\(\d+\)){0,200}?\.[a-z]{3,4})\)/gi;
const FENCE = /^[ \t>]*(?:(?:[-+*]|\d+[.)]) +)?(`{3,}(?![^`]*`)|~{3,})[ \t]*(.*)/;
const LANGUAGE = /^(?:[a-z][\w+#-]*(?: \w+=.*)?|[A-Z]{1,10}|\{.*\})? *$/;
const ONLY_TEXT =
  /^[ \t]*(?:(?=(?:[-+*] +){3}.*[^-+* \n])|(?=[-+*=] *$|# of |0\d+[.)]|(?:_ ){3}_)|(?:[-+*]|\d+[.)]) +(?=[-+>] *\d|___+ *$))/gm;
const ANGLES = /^(?:< .*\n)?[ \t]*>.*(?:\n[ \t]*>.*)*(?:\n< )?/gm;
const NO_QUOTE = /^(?:<|.*\n< |[ \t]*>(?:[^ \t\n\v\f]| -?d?\d+(?!\d|[.)] )))/s;
const DIVIDER = /([.!] *\n|^[A-Za-z0-9].*\n.*[^\n -] *\n)(?:(--+)|==+) *$/gm;
const BULLETS = /^([ \t]*)[-+*] .*(?:\n+\1[-+*] .*)*/gm;
const AMOUNT = /^[-+*] +d?\d/;
const DEFINITION = /^([ \t>]*(?:[-+*] +)?)\[([^[\]\n]+)\]:[ \t\n]*([^ \t\n]*)/gm;
const ADDRESS = /^(?:https?:|mailto:|\.*\/|[<#]|.*(?:\.[a-z]{2,4}|\/)$)/i;
const TABLE_RULE = /^([ \t>]*)((?:\| *)?:?[-—–]+:? *(?:\| *:?[-—–]+:? *)*(?:\| *)?)$/;
const ITEM = /^[ \t>]*(?:[-+*]|\d+[.)]) /;

/** @param {import("../../vendor/markdown-it.js").MarkdownIt} parser */
export function linesAsTyped(parser) {
  parser.core.ruler.before("block", "shield", (state) => {
    const parts = [...proseAndCode(state.src.replace(/[\u2028\u2029]/g, "\n"))];
    state.src = withOnlyRealDefinitions(parts.map((it, i) => (i % 2 ? it : mended(it))).join(""));
  });
  parser.core.ruler.after("block", "unshield", ({ tokens }) => {
    for (const token of tokens) {
      if (token.type === "fence" && !LANGUAGE.test(token.info.trim()))
        token.content = `${token.info.trim()}\n${token.content}`;
      token.content = token.content.replaceAll(SHIELD, "");
    }
  });
}

/** @param {string} text */
export const proseOf = (text) =>
  [...proseAndCode(text)].map((it, i) => (i % 2 ? it.replace(/.+/g, "") : mended(it))).join("");

/** @param {string} text */
function* proseAndCode(text) {
  const lines = text.replace(/\n?$/, "\n").match(/[^\n]*\n/g) ?? [];
  const fences = lines.map((line) => FENCE.exec(line));
  const lastWave = fences.map((fence) => fence?.[1][0]).lastIndexOf("~");
  let [start, opening] = [0, ""];
  for (const [row, fence] of fences.entries()) {
    if (!fence) continue;
    const [, marks, words] = fence;
    if (opening) {
      if (!marks.startsWith(opening) || words) continue;
      yield lines.slice(start, row + 1).join("");
      [start, opening] = [row + 1, ""];
    } else if (
      marks[0] === "~" &&
      (marks.length > 4 || row === lastWave || !LANGUAGE.test(words))
    ) {
      lines[row] = lines[row].replace("~", `${SHIELD}~`);
    } else {
      yield lines.slice(start, row).join("");
      [start, opening] = [row, marks];
    }
  }
  yield lines.slice(start).join("");
}

/** @param {string} text */
function mended(text) {
  return text
    .split("\n\n")
    .map(withWholeTable)
    .join("\n\n")
    .replace(
      DIVIDER,
      (all, over, dashes) => over + (dashes ? "___" : SHIELD + all.slice(over.length)),
    )
    .replace(/^[^`\n]*/gm, (line) =>
      line.replace(SPACED_PICTURE, (all, start, name) =>
        / /.test(name) ? `${start}<${name}>)` : all,
      ),
    )
    .replace(ANGLES, (all) =>
      NO_QUOTE.test(all) ? all.replace(/^([ \t]*)>/gm, `$1${SHIELD}>`) : all,
    )
    .replace(ONLY_TEXT, `$&${SHIELD}`)
    .replace(BULLETS, withSignsKept);
}

/**
 * @param {string} bullets
 * @param {string} indent
 */
function withSignsKept(bullets, indent) {
  const groups = bullets.split("\n\n").map((group) => {
    const lines = group.split("\n").map((line) => line.slice(indent.length));
    const [plus, minus] = [..."+-"].map((mark) => lines.some((line) => line[0] === mark));
    return { lines, plus, minus, areAmounts: lines.every((line) => !line || AMOUNT.test(line)) };
  });
  const hasBonus = groups.some(({ plus, areAmounts }) => plus && areAmounts);
  const kept = groups.map(({ lines, plus, minus, areAmounts }) => {
    const hasSign = hasBonus || lines.some((line) => PENALTY.test(line));
    const shield = (hasSign && areAmounts) || (plus && minus) ? SHIELD : "";
    return lines.map((line) => line && indent + shield + line).join("\n");
  });
  return kept.join("\n\n");
}

/** @param {string} text */
function withOnlyRealDefinitions(text) {
  const labels = (/** @type {RegExp} */ pattern, within = text, group = 1) =>
    new Set([...within.matchAll(pattern)].map((found) => found[group].toLowerCase()));
  const used = labels(/\[([^[\]\n]+)\]/g, text.replace(DEFINITION, "$3"));
  const linked = labels(/\]\[([^[\]\n]+)\]/g);
  const hasLinks = [...labels(DEFINITION, text, 2)].some((label) => used.has(label));
  const defined = new Set();
  return text.replace(DEFINITION, (all, margin, name, address) => {
    const label = name.toLowerCase();
    const isLink = linked.has(label) || (hasLinks && ADDRESS.test(address));
    const isReal = label[0] === "^" || /^(#|<>)$/.test(address) || (isLink && !defined.has(label));
    if (isReal) defined.add(label);
    return isReal ? all : margin + SHIELD + all.slice(margin.length);
  });
}

/** @param {string} paragraph */
function withWholeTable(paragraph) {
  const lines = paragraph.split("\n");
  const at = lines.findIndex(
    (line, row) => lines[row - 1]?.includes("|") && line.includes("|") && TABLE_RULE.test(line),
  );
  if (at < 0 || ITEM.test(lines[at - 1])) return paragraph;
  const [, margin, rule] = TABLE_RULE.exec(lines[at]) ?? [];
  const [heading, dashes] = [cells(lines[at - 1]), cells(rule.replace(/[—–]/g, "-"))];
  const widths = lines
    .slice(at)
    .map((line) => cells(line.replace(/([^| ])[| ]*$|^[| ]*$/, "$1")).length);
  const width = Math.max(heading.length, ...widths);
  if (width * (lines.length - at) > paragraph.length) {
    lines[at] = margin + SHIELD + rule;
  } else {
    if (heading.length < width)
      lines[at - 1] = `${margin}|${heading.join("|")}|${" |".repeat(width - heading.length)}`;
    lines[at] = `${margin}|${dashes.join("|")}|${"-|".repeat(width - dashes.length)}`;
  }
  return lines.join("\n");
}

/** @param {string} row */
function cells(row) {
  const inside = row.replace(/^[ \t>]*\|?/, "").trimEnd();
  const found = inside.replaceAll("\\|", "\n").split("|");
  if (!found[found.length - 1]) found.pop();
  return found.map((cell) => cell.replaceAll("\n", "\\|"));
}
