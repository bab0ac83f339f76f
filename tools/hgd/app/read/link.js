// A link holds what it shares after its #, which no server sees. docs/formats.md has the format.

import { bytesOf, jsonOf } from "../../web/scripts/json.js";
import { deflateSync, Inflate, strFromU8 } from "../../web/vendor/fflate.js";

const MAX_BYTES = 1_000_000;
const PIECE = 1024; // which inflates to at most about 1 MB
const CUT_OFF = "This link is cut off or damaged. Ask for it again, or copy all of it.";
const TOO_LARGE = "This is over 1 MB, which is more than a link may hold.";

/** @type {(contents: object, root: URL) => string} */
export function linkTo(contents, root) {
  // Chat apps take a final - or _ for punctuation, so the JSON is padded until there is none.
  for (let json = jsonOf(contents); ; json += " ") {
    const plain = new TextEncoder().encode(json);
    if (plain.length > MAX_BYTES) throw new RangeError(TOO_LARGE);
    const base64 = btoa(strFromU8(deflateSync(plain, { level: 9 }), true));
    const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
    if (/[-_]$/.test(data)) continue;
    // iMessage breaks a link at about 300 characters with no hyphen. Format 2 has one every 200.
    const link = `${root}read/#1.${data}`;
    return /[^-]{290}/.test(link) ? `${root}read/#2.${data.replace(/.{200}(?=.)/g, "$&-")}` : link;
  }
}

/** @param {import("../store/writings.js").Writing} writing */
export const holding = (writing) => ({ [writing.kind ? "posts" : "games"]: [writing] });

/**
 * The JSON in a link, unchecked. The link may have words around it, be broken over an email's lines,
 * or be inside a mail scanner's address. It throws a RangeError, with a message for the reader.
 * @type {(pasted: string) => any}
 */
export function unpack(pasted) {
  if (pasted.length > 2 * MAX_BYTES) throw new RangeError(TOO_LARGE);
  const text = pasted.replace(/%(?:25)*(23|2D|2E|2F|5F)/gi, (_, code) =>
    decodeURIComponent(`%${code}`),
  );
  const [, format, rest] = /#(\d{1,9})\.([\w\s>-]*)/.exec(text) ?? [];
  if (!format)
    throw new RangeError(/read\/|^#/.test(text) ? CUT_OFF : "That is not a link from here.");
  if (Number(format) > 2)
    throw new RangeError("This link was made by a newer version of this site. Reload the page.");
  // Words may follow the link, on its own line or in a new paragraph.
  const firstWord = rest.replace(/[\s>].*/s, "");
  const paragraph = rest.split(/\n[ >\r]*\n/)[0].replace(/[\s>]/g, "");
  for (const data of [firstWord, paragraph]) {
    const json = inflated(format === "2" ? data.replace(/(.{200})-/g, "$1") : data);
    if (json) return json;
  }
  throw new RangeError(CUT_OFF);
}

/** @param {string} data It is fed in pieces, so that its size is known before it is all inflated. */
function inflated(data) {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let [text, size] = ["", 0];
  const stream = new Inflate((bytes) => {
    size += bytes.length;
    text += decoder.decode(bytes, { stream: true });
  });
  try {
    const bytes = bytesOf(data);
    for (let at = 0; at < bytes.length && size <= MAX_BYTES; at += PIECE)
      stream.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length);
    if (size <= MAX_BYTES) return JSON.parse(text);
  } catch {
    return null;
  }
  throw new RangeError(TOO_LARGE);
}
