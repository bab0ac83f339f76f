// The outbox as it is shown, at the top of every page.

import { button, byId, element } from "../../web/scripts/elements.js";

/**
 * @typedef {import("./outbox.js").Send} Send
 * @typedef {{resend: (send: Send) => void, discard: (send: Send) => void}} Actions
 */

/** @type {Record<string, string>} */
const TYPED = { title: "Title", game: "Game", comment: "Comment", rules: "Rules", note: "Note" };
const GLIMPSE = 40;

/** Kept while a send is unchanged, as someone may be typing in its notice. */
let notices = /** @type {Map<string, HTMLElement>} */ (new Map());

/**
 * @param {Send[]} sends
 * @param {Actions} actions
 */
export function showSends(sends, actions) {
  const before = notices;
  notices = new Map();
  for (const send of sends) {
    const key = JSON.stringify([send.id, send.failure]);
    notices.set(key, before.get(key) ?? byId("outbox").appendChild(noticeOf(send, actions)));
  }
  for (const [key, notice] of before) if (!notices.has(key)) notice.remove();
}

/**
 * @param {Send} send
 * @param {string} href
 */
export function showSaved(send, href) {
  const words = [headline("Saved", send), " ", element("a", { href }, "See it")];
  byId("outbox").prepend(element("p", { className: "notice good" }, ...words));
}

/**
 * @param {string} state
 * @param {Send} send
 */
function headline(state, { what, fields }) {
  const [, text = ""] = fields.find(([name]) => ["title", "game", "comment"].includes(name)) ?? [];
  const glimpse = text.length > GLIMPSE ? `${text.slice(0, GLIMPSE)}…` : text;
  return element("b", {}, `${state}: ${what} `, glimpse && element("q", { dir: "auto" }, glimpse));
}

/**
 * @param {Send} send
 * @param {Actions} actions
 */
function noticeOf(send, { resend, discard }) {
  const { error = "", fields: corrections = {}, isUnsettled = true } = send.failure ?? {};
  const boxes = send.fields
    .filter(([name, value]) => name in TYPED && value)
    .map(([name, value]) => element("textarea", { name, value, readOnly: isUnsettled }));
  const again = () => {
    const changed = {
      ...Object.fromEntries(boxes.map((it) => [it.name, it.value])),
      ...corrections,
    };
    const others = send.fields.filter(([name]) => !(name in changed));
    resend({ ...send, fields: [...others, ...Object.entries(changed)] });
  };
  const question = `Discard this?${isUnsettled ? " It may have reached the party already." : ""}`;
  const rest = element(
    "details",
    { className: "more" },
    element("summary", {}, isUnsettled ? "See it" : "Put it right"),
    ...boxes.map((box) => element("label", { className: "field" }, TYPED[box.name], box)),
    !isUnsettled && button("Send it again", again),
    " ",
    button("Discard it", () => confirm(question) && discard(send)),
  );
  const promise = " It is kept on this phone, and goes by itself while the party is open here.";
  return element(
    "div",
    { className: isUnsettled ? "notice waiting" : "notice bad" },
    headline(isUnsettled ? "Waiting to send" : "Not saved", send),
    element("p", { className: "quiet" }, error, isUnsettled && promise),
    rest,
  );
}
