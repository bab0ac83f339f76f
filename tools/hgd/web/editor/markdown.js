// Contributors' Markdown as HTML, as in markup/rendering.py. A test holds the two to the same HTML.

import { printable } from "../scripts/text.js";
import MarkdownIt from "../vendor/markdown-it.js";
import footnotes from "../vendor/markdown-it-footnote.js";
import { blocksAsTyped } from "./as-typed/blocks.js";
import { linesAsTyped } from "./as-typed/lines.js";
import { marksAsTyped } from "./as-typed/marks.js";
import { whyTooCostly } from "./limits.js";

/**
 * @typedef {ReturnType<typeof parser.parse>[number]} Token
 *
 * @typedef {object} Surroundings What a text's pictures and links may point to.
 * @property {Map<string, string>} [pictures] each picture's address, by its name
 * @property {(slug: string) => string | undefined} [gameAddress]
 * @property {boolean} [isInert] for a stranger's text: a link is only spelled out
 */

const TOP_HEADING = 3;
const REL = "nofollow ugc";
const ELSEWHERE = /^(https?:\/\/|mailto:)/i;
const ASIDE = /^([^/.:#]+|[^A-Za-z#]+)$/;

const parser = new MarkdownIt("commonmark", { html: false, breaks: true, linkify: true });
parser.enable(["table", "strikethrough", "linkify"]);
parser.linkify.set({ fuzzyLink: false, fuzzyEmail: false });
parser.use(footnotes).disable(["footnote_inline", "footnote_tail"]);
parser.use(linesAsTyped).use(blocksAsTyped).use(marksAsTyped);
parser.renderer.rules.footnote_ref = (tokens, at) =>
  `<sup>${parser.utils.escapeHtml(printable(String(tokens[at].meta?.label)))}</sup>`;

/**
 * HTML in which the text can only ever be text.
 * @param {string} text
 * @param {Surroundings} [around]
 */
export function render(text, around = {}) {
  if (whyTooCostly(text)) return `<pre>${parser.utils.escapeHtml(printable(text))}</pre>\n`;
  const blocks = [...withFootnotesLabelled(parser.parse(text, {}))];
  const headings = blocks.filter((block) => block.type.startsWith("heading_"));
  const top = headings.reduce((least, { tag }) => Math.min(least, Number(tag[1])), 6);
  for (const heading of headings)
    heading.tag = `h${Math.min(Number(heading.tag[1]) - top + TOP_HEADING, 6)}`;
  for (const block of blocks) {
    Object.assign(block, { content: printable(block.content), info: "" });
    block.children &&= [...madeSafe(block.children, around)];
  }
  return parser.renderer.render(blocks, parser.options, {});
}

/**
 * A note stays where it was typed, after its label.
 * @param {Token[]} blocks
 */
function* withFootnotesLabelled(blocks) {
  let label = null;
  for (const block of blocks) {
    if (block.type === "footnote_reference_open") {
      label = Object.assign(new MarkdownIt.Token("footnote_ref", "", 0), { meta: block.meta });
    } else if (block.type === "footnote_reference_close") {
      if (label) yield label;
      label = null;
    } else {
      if (label && block.children?.length) {
        block.children.unshift(label, textToken(" "));
        label = null;
      }
      yield block;
    }
  }
}

/**
 * @param {Token[]} tokens
 * @param {Surroundings} around
 * @returns {Generator<Token>}
 */
function* madeSafe(tokens, around) {
  /** @type {{ opening: Token, target: string | undefined } | null} */
  let link = null;
  for (const token of tokens) {
    token.content = printable(token.content);
    const title = token.attrGet("title");
    if (title) token.attrSet("title", printable(String(title)));
    if (token.type === "link_open") {
      link = { opening: token, target: linkTarget(addressOf(token), around) };
      if (link.target) yield withAttributes(token, { href: link.target, rel: REL });
      else if (asideIn(token)) yield textToken("[");
    } else if (token.type === "link_close") {
      if (link?.target) yield token;
      else if (link && asideIn(link.opening)) yield textToken(`](${asideIn(link.opening)})`);
      else if (link && around.isInert) yield* spelledOut(link.opening);
      link = null;
    } else if (token.type === "image") {
      yield* picture(token, around, Boolean(link?.target));
    } else {
      yield token;
    }
  }
}

/**
 * Where a link goes, unless it would lead nowhere on this site.
 * @param {string} address
 * @param {Surroundings} around
 */
function linkTarget(address, around) {
  if (around.isInert) return undefined;
  if (ELSEWHERE.test(address)) return address;
  const slug = address.replace(/\/+$/, "").replace(/^.*\/|\.md$/g, "");
  const game = address.startsWith("/") ? undefined : around.gameAddress?.(slug);
  return game ?? around.pictures?.get(address);
}

/**
 * The address behind a link's label. One that was its own label is on show already.
 * @param {Token} opening
 */
function* spelledOut(opening) {
  const address = addressOf(opening);
  if (opening.info !== "auto" && ELSEWHERE.test(address)) yield textToken(` (${address})`);
}

/**
 * The text's own picture is shown. Any other would tell its host who is reading.
 * @param {Token} token
 * @param {Surroundings} around
 * @param {boolean} isInLink
 */
function* picture(token, around, isInLink) {
  const address = addressOf(token);
  const words = (token.children ?? []).map((it) => (it.type.includes("break") ? " " : it.content));
  const label = textToken(printable(words.join("")) || "Picture");
  const src = around.pictures?.get(address);
  if (src) {
    token.children = [label];
    yield withAttributes(token, { src, loading: "lazy" });
  } else if (around.isInert) {
    yield textToken(`[${label.content}: pictures do not travel by link]`);
  } else if (ELSEWHERE.test(address) && !isInLink) {
    yield withAttributes(new MarkdownIt.Token("link_open", "a", 1), { href: address, rel: REL });
    yield label;
    yield new MarkdownIt.Token("link_close", "a", -1);
  } else {
    yield label;
  }
}

/** @param {Token} token */
const addressOf = (token) => String(token.attrGet(token.type === "image" ? "src" : "href"));

/**
 * The words in `[Roll](twice)`, or nothing if they may be a link's address.
 * @param {Token} opening
 */
function asideIn(opening) {
  const address = addressOf(opening);
  return ASIDE.test(address) ? printable(parser.utils.lib.mdurl.decode(address, "")) : "";
}

/** @param {string} content */
const textToken = (content) => Object.assign(new MarkdownIt.Token("text", "", 0), { content });

/**
 * @param {Token} token
 * @param {Record<string, string>} attributes
 */
function withAttributes(token, attributes) {
  for (const [name, value] of Object.entries(attributes)) token.attrSet(name, value);
  return token;
}
