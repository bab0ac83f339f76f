// What a word processor, a web page or a spreadsheet puts on the clipboard, as text for the editor.

import Turndown from "../vendor/turndown.js";
import { tableText } from "./formatting.js";

/** @type {[mark: string, tags: RegExp, style: RegExp][]} */
const EMPHASES = [
  ["**", /^(B|STRONG)$/, /font-weight: ?(bold|[6-9]00)/],
  ["*", /^(I|EM)$/, /font-style: ?italic/],
  ["~~", /^(S|DEL|STRIKE)$/, /line-through/],
];
// Until the end, each kind of emphasis is a code that no text has, so that neighbours can be joined.
const codeOf = (/** @type {number} */ kind) => String.fromCharCode(0xfdd0 + kind);
const styleOf = (/** @type {Element} */ node) => node.getAttribute("style") ?? "";

const options = { headingStyle: "atx", codeBlockStyle: "fenced", hr: "---", br: "" };
const turndown = new Turndown(options).remove(["style", "script", "title"]);
turndown.escape = (text) => text; // it is read as if it had been typed

/** @type {Record<string, (content: string, node: HTMLElement) => string>} */
const RULES = {
  "b, strong, i, em, s, del, strike, span": emphasised,
  "p.MsoTitle": (content) => `\n\n# ${content}\n\n`,
  "p[style*='mso-list']": (content, node) => {
    const level = Number(/level(\d)/.exec(styleOf(node))?.[1] ?? 1);
    const number = node.querySelector("[style*='Ignore']")?.textContent?.trim() ?? "";
    const mark = /^\d+[.)]$/.test(number) ? number : `- ${/[.)\d]/.test(number) ? number : ""}`;
    return `\n${"    ".repeat(level - 1)}${mark.trim()} ${content.trim()}\n`;
  },
  "span[style*='mso-list'][style*='Ignore'], [hidden]": () => "",
  li: (content, node) => {
    const list = /** @type {HTMLOListElement} */ (node.parentElement);
    const count = list.start + [...list.querySelectorAll(":scope > li")].indexOf(node);
    const mark = list.nodeName === "OL" ? `${node.getAttribute("value") ?? count}. ` : "- ";
    return `\n${mark}${content.trim().replace(/\n+/g, `\n${" ".repeat(mark.length)}`)}\n`;
  },
  pre: (_, node) => `\n\n\`\`\`\n${node.textContent?.trimEnd()}\n\`\`\`\n\n`,
  sup: (content) => (/^(st|nd|rd|th|\[.*)$/.test(content) ? content : `^${content}`),
  img: (_, node) => node.getAttribute("alt") || "[Picture]",
  a: (content, node) => {
    const address = (node.getAttribute("href") ?? "").replace(/[ ()]/g, escape);
    const isLink = /^(https?|mailto):/.test(address) && /^.+$/.test(content);
    return isLink && node.textContent !== address ? `[${content}](${address})` : content;
  },
  table: (content, node) => {
    const rows = cellsOf(/** @type {HTMLTableElement} */ (node));
    const caption = node.querySelector("caption")?.textContent ?? "";
    return rows.flat().length > 1 ? `\n\n${caption}\n\n${tableText(rows)}\n\n` : content;
  },
};
for (const [selector, replacement] of Object.entries(RULES))
  turndown.addRule(selector, { filter: (node) => node.matches(selector), replacement });

/** @param {string} html */
export function markdownOf(html) {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  // Google Docs puts a list beside the item that it belongs to.
  for (const list of body.querySelectorAll("li + ul, li + ol"))
    list.previousElementSibling?.append(list);
  return EMPHASES.reduce(
    (text, [mark], kind) =>
      text
        .replace(new RegExp(`${codeOf(kind)}( ?)${codeOf(kind)}`, "g"), "$1")
        .replaceAll(codeOf(kind), mark),
    turndown.turndown(body).replace(/\n\s*\n/g, "\n\n"),
  );
}

/**
 * Google Docs wraps everything in a <b> that is not bold, and makes bold with a <span>.
 * @param {string} content
 * @param {HTMLElement} node
 */
function emphasised(content, node) {
  if (node.closest("h1, h2, h3, h4, h5, h6, code") || node.querySelector("p, li, table"))
    return content;
  return EMPHASES.reduce((text, [, tags, style], kind) => {
    const byTag =
      tags.test(node.nodeName) && !/font-weight: ?(normal|400)/.test(kind ? "" : styleOf(node));
    if (!byTag && !style.test(styleOf(node))) return text;
    const code = codeOf(kind);
    return text.replaceAll(code, "").replace(/\S(.*\S)?/g, `${code}$&${code}`);
  }, content);
}

/**
 * A merged cell leaves empty ones, so that the others stay in their columns.
 * @param {HTMLTableElement} table
 */
function cellsOf(table) {
  const rows = [...table.rows].map(() => /** @type {string[]} */ ([]));
  for (const [y, row] of [...table.rows].entries()) {
    let x = 0;
    for (const cell of row.cells) {
      while (x in rows[y]) x++;
      for (const covered of rows.slice(y, y + cell.rowSpan))
        for (let across = 0; across < cell.colSpan; across++) covered[x + across] = "";
      rows[y][x] = turndown.turndown(cell);
    }
  }
  return rows;
}
