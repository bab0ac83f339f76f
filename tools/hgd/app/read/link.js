// A link holds what it shares after its #, which no server sees. docs/formats.md has the format.

import { base64Of } from "../../web/scripts/json.js";
import { readShared, Unreadable } from "./shared.js";

/** @typedef {import("./shared.js").Shared} Shared */

const FORMAT = 1;
const MAX_BYTES = 1_000_000;
const PIECE = 1024; // which inflates to at most about 1 MB
const CUT_OFF =
  "This link is cut off or damaged. Some apps shorten long links: ask for it again, or copy all of it.";
const TOO_LARGE = "This is over 1 MB, which is more than a link may hold.";

/**
 * @param {Shared} shared
 * @param {URL} root the site's
 */
export async function linkTo(shared, root) {
  // Chat apps take a final - or _ for punctuation, so the JSON is padded until there is none.
  for (let json = jsonOf(shared); ; json += " ") {
    const plain = new Blob([json]);
    if (plain.size > MAX_BYTES) throw new RangeError(TOO_LARGE);
    const deflated = plain.stream().pipeThrough(new CompressionStream("deflate-raw"));
    const data = await base64Of(await new Response(deflated).blob());
    const safe = data.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
    if (!/[-_]$/.test(safe)) return `${root}read/#${FORMAT}.${safe}`;
  }
}

/** @param {import("./shared.js").Writing} writing */
export const holding = (writing) => ({ [writing.kind ? "posts" : "games"]: [writing] });

/**
 * What a link holds. It may be pasted with words around it, or broken over an email's lines.
 * @param {string} pasted
 * @returns {Promise<Shared>}
 * @throws {Unreadable} with a message for the reader
 */
export async function readLink(pasted) {
  if (pasted.length > 2 * MAX_BYTES) throw new Unreadable(TOO_LARGE);
  const found = /(?:#|%23)(\d{1,9})\.([\w\s>-]*)/.exec(pasted);
  if (!found)
    throw new Unreadable(/read\/|^#/.test(pasted) ? CUT_OFF : "That is not a link from here.");
  if (Number(found[1]) > FORMAT)
    throw new Unreadable("This link was made by a newer version of this site. Reload the page.");
  // Words may follow the link, on its own line or in a new paragraph.
  const firstWord = found[2].replace(/[\s>].*/s, "");
  const paragraph = found[2].split(/\n[ >\r]*\n/)[0].replace(/[\s>]/g, "");
  const json = (await inflated(firstWord)) ?? (await inflated(paragraph));
  if (json === undefined) throw new Unreadable(CUT_OFF);
  return readShared(json);
}

/**
 * @param {string} data
 * @returns {Promise<unknown>} undefined if it is damaged
 */
async function inflated(data) {
  try {
    const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
    const reader = inPieces(binary).pipeThrough(new DecompressionStream("deflate-raw")).getReader();
    const decoder = new TextDecoder("utf-8", { fatal: true });
    let [text, size] = ["", 0];
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      size += next.value.length;
      if (size > MAX_BYTES) {
        reader.cancel().catch(() => {});
        throw new Unreadable(TOO_LARGE);
      }
      text += decoder.decode(next.value, { stream: true });
    }
    return JSON.parse(text);
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    return undefined;
  }
}

/**
 * Given all at once, a browser would inflate it all before its size could be checked.
 * @param {string} binary
 */
function inPieces(binary) {
  let done = 0;
  return new ReadableStream({
    pull(stream) {
      if (done >= binary.length) return stream.close();
      stream.enqueue(Uint8Array.from(binary.slice(done, done + PIECE), (it) => it.charCodeAt(0)));
      done += PIECE;
    },
  });
}

/**
 * JSON that Python can read: half of an emoji, which UTF-8 cannot hold, is replaced.
 * @param {unknown} value
 * @param {number} [indent]
 */
export function jsonOf(value, indent) {
  /** @type {(key: string, it: unknown) => unknown} */
  const mended = (_, it) => (typeof it === "string" ? it.replace(/\p{Cs}/gu, "\ufffd") : it);
  return JSON.stringify(value, mended, indent);
}
