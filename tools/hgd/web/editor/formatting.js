// What the editor's buttons and the Enter key do to the text.

/**
 * @typedef {object} Edit
 * @property {number} from where the replaced text starts
 * @property {number} to
 * @property {string} text what takes its place
 * @property {[number, number]} [select] the part of `text` to leave selected, if not its end
 *
 * @typedef {(text: string, from: number, to: number) => Edit} Format
 */

const ANY_MARK = /^(#{1,6}|[-*+]|\d{1,9}[.)]) +/;
const LIST_ITEM = /^( *)(?:([-*+])|(\d{1,8})([.)])) +/;
const TABLE_ROW = /^\|.*\|\s*$/;
const QUOTED_CELL = /(^|\t)"((?:[^"]|"")*)"(?=\t|$)/gm;
const BLANK_TABLE = [["Roll", "What happens"], ...["1", "2", "3"].map((roll) => [roll, ""])];

/** @type {Record<string, Format>} */
export const FORMATS = {
  heading: marking(/^#{1,6} /, () => "## "),
  list: marking(/^[-*+] /, () => "- "),
  steps: marking(/^\d+[.)] /, (count) => `${count}. `),
  table,
};

/**
 * Puts a mark on each chosen line, or takes it off if they all have it.
 * @param {RegExp} pattern
 * @param {(count: number) => string} mark
 * @returns {Format}
 */
function marking(pattern, mark) {
  return (text, start, end) => {
    const { from, to, lines } = linesAt(text, start, end);
    const written = lines.filter((line) => line.trim());
    const isMarked = written.length > 0 && written.every((line) => pattern.test(line));
    let count = 0;
    const changed = lines.map((line) =>
      line.trim() || !written.length
        ? (isMarked ? "" : mark(++count)) + line.trimStart().replace(ANY_MARK, "")
        : line,
    );
    return { from, to, text: changed.join("\n") };
  };
}

/**
 * Lines such as "1: a troll" become a table. Otherwise there is a new one to fill in.
 * @type {Format}
 */
function table(text, start, end) {
  const isChosen = start < end;
  const { from, to, lines } = isChosen ? linesAt(text, start, end) : paragraphAt(text, start);
  const written = lines.filter((line) => line.trim());
  const isTable = written.length > 1 && written.every((line) => TABLE_ROW.test(line));
  if (isTable && isChosen) return { from: to, to, text: "" };
  const rows = isTable ? [] : rowsOf(written, isChosen);
  if (rows.length > 1) return block(text, from, to, tableText(rows));
  const edit = below(text, end, tableText(BLANK_TABLE));
  const firstGap = edit.text.indexOf("|  |") + 2;
  return { ...edit, select: [firstGap, firstGap] };
}

/**
 * @param {string[]} lines
 * @param {boolean} isChosen if not, commas are more likely to be a sentence's
 */
function rowsOf(lines, isChosen) {
  if (lines[0]?.includes("\t")) return sheetRows(lines.join("\n"));
  const split = (/** @type {string | RegExp} */ at) => lines.map((line) => line.trim().split(at));
  const once = (/** @type {RegExp} */ at) => split(at).map((row) => row.slice(0, 2));
  const isEven = new Set(split(",").map((row) => row.length)).size === 1;
  const ways = [
    split("|"),
    split(/ {3,}/),
    ...[/: (.*)/, /:(.+)/, / [-–—=] (.*)/].map(once),
    lines.map((line) => /^ *([\d–-]+)[.)]? +(.*)/.exec(line)?.slice(1) ?? []),
    ...(isChosen ? [isEven ? split(",") : once(/,(.*)/)] : []),
  ];
  return ways.find((rows) => rows.every((row) => row.length > 1)) ?? [];
}

/**
 * A spreadsheet puts tabs between cells, and quotes around one that has several lines.
 * @param {string} text
 */
function sheetRows(text) {
  const unquoted = text.replace(QUOTED_CELL, (all, before, cell) =>
    cell.includes("\n") ? before + cell.replaceAll("\n", " ").replaceAll('""', '"') : all,
  );
  return unquoted.split("\n").map((line) => line.split("\t"));
}

/**
 * The first row is the heading, unless it is a roll like the second.
 * @param {string[][]} rows
 */
export function tableText(rows) {
  const width = Math.max(...rows.map((row) => row.length));
  const areRolls = rows.slice(0, 2).every(([first = ""]) => /^[\d +–-]+$/.test(first));
  const all = areRolls ? [width === 2 ? BLANK_TABLE[0] : [], ...rows] : rows;
  const [head, ...body] = all.map((row) =>
    Array.from({ length: width }, (_, i) => (row[i] ?? "").trim().replace(/\s+/g, " ")),
  );
  return [head, head.map(() => "---"), ...body].map(rowText).join("\n");
}

/** @param {string[]} cells */
const rowText = (cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;

/**
 * A paragraph of its own, under the line or table that the cursor is in.
 * @param {string} text
 * @param {number} cursor
 * @param {string} paragraph
 */
export function below(text, cursor, paragraph) {
  const end = endOfRows(text, cursor);
  return block(text, end, end, paragraph);
}

/**
 * Text with an empty line on each side, without which a table takes in its neighbours.
 * The cursor goes under it, so that the next words do not run into its last line.
 * @param {string} text
 * @param {number} from
 * @param {number} to
 * @param {string} inside
 * @returns {Edit}
 */
export function block(text, from, to, inside) {
  const before = from ? text.slice(Math.max(from - 2, 0), from).replace(/^.*[^\n]/s, "") : "\n\n";
  const end = to + text.slice(to).search(/[^\n]|$/);
  const made = `${"\n\n".slice(before.length)}${inside}\n\n`;
  const room = end < text.length ? "\n" : "";
  return { from, to: end, text: made + room, select: [made.length, made.length] };
}

/**
 * Enter at the end of a list's item starts the next. On an empty one, it ends the list.
 * @param {string} text
 * @param {number} cursor
 * @returns {Edit | null} null for an ordinary new line
 */
export function nextLine(text, cursor) {
  const { from, to, lines } = linesAt(text, cursor, cursor);
  const [line] = lines;
  if (TABLE_ROW.test(line) && cursor > from) return nextCell(text, cursor);
  if (cursor < to) return null;
  const item = LIST_ITEM.exec(line);
  if (!item) return null;
  const [mark, indent, bullet, number, dot] = item;
  if (mark === line) return { from, to, text: "\n" };
  return { from: to, to, text: `\n${indent}${bullet ?? `${Number(number) + 1}${dot}`} ` };
}

/**
 * In a table, Enter goes to the next empty cell, or adds a row. In an empty last row, it leaves.
 * @param {string} text
 * @param {number} cursor
 * @returns {Edit}
 */
function nextCell(text, cursor) {
  const { from, to, lines } = linesAt(text, cursor, cursor);
  const end = endOfRows(text, cursor);
  if (end === to && /^[|\s]*$/.test(lines[0])) return { from, to, text: "\n" };
  const gap = text.slice(cursor, end).search(/\| +\|/);
  if (gap >= 0) return { from: cursor + gap + 2, to: cursor + gap + 2, text: "" };
  const cells = lines[0].replaceAll("\\|", "").split("|").slice(2);
  return { from: end, to: end, text: `\n${rowText(cells.map(() => ""))}`, select: [3, 3] };
}

/**
 * The end of the cursor's line, and of any table rows that follow it.
 * @param {string} text
 * @param {number} cursor
 */
const endOfRows = (text, cursor) => cursor + text.slice(cursor).search(/\n(?!\|)|$/);

/**
 * The whole lines that a selection touches.
 * @param {string} text
 * @param {number} start
 * @param {number} end
 */
function linesAt(text, start, end) {
  const from = text.slice(0, start).lastIndexOf("\n") + 1;
  const to = `${text}\n`.indexOf("\n", Math.max(start, end - 1));
  return { from, to, lines: text.slice(from, to).split("\n") };
}

/**
 * The lines around the cursor, or just above it, as far as an empty line on each side.
 * @param {string} text
 * @param {number} cursor
 */
function paragraphAt(text, cursor) {
  const from = `\n\n${text.slice(0, cursor)}`.lastIndexOf("\n\n");
  const to = from + text.slice(from).search(/\n\n|\n?$/);
  return { from, to, lines: text.slice(from, to).split("\n") };
}
