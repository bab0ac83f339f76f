// Hours, games and comments wait here, on the phone, until the party has confirmed them.
// A send never changes, and the party saves each only once, so any tab may try it at any time.

import { Pictures } from "../../web/editor/stored-pictures.js";
import { newId } from "../../web/scripts/names.js";
import { post } from "./requests.js";
import { allStored, forget, store, stored } from "./stored.js";
import { showSaved, showSends } from "./waiting.js";

/**
 * @typedef {import("./requests.js").Reply} Reply
 *
 * @typedef {object} Send
 * @property {string} id
 * @property {string} what it is, in words
 * @property {string} address after the join code, which may be replaced
 * @property {[string, string][]} fields
 * @property {string[]} photos by name
 * @property {number} since
 * @property {Reply} [failure] of its latest try
 */

const RETRY_MS = 4000;

export const pictures = new Pictures("hgd-party");
const { root = "", sender = "", csrf = "" } = document.body.dataset;
const keyOf = (id = "") => `send ${sender} ${id}`;

/** Sends whose forms are waiting to hear of them. @type {Map<string, Reply | null>} */
const awaited = new Map();
let turn = Promise.resolve();

/** @returns {Send[]} */
const sends = () => allStored(keyOf()).sort((a, b) => a.since - b.since);

/**
 * Sends a form, after whatever is waiting. With no reply, the outbox keeps it and the form is free.
 * @param {HTMLFormElement} form
 * @param {FormData} body
 * @param {() => void} onKept called once the form's own copy of the text is not needed
 * @param {string[]} [photos]
 * @returns {Promise<Reply | null>}
 */
export async function sendForm(form, body, onKept, photos = []) {
  /** @type {Send} */
  const send = {
    id: newId(),
    what: form.dataset.outbox ?? "",
    address: form.getAttribute("action")?.slice(root.length) ?? "",
    fields: [],
    photos,
    since: Date.now(),
  };
  body.forEach((value, name) => {
    if (typeof value === "string" && name !== "csrf") send.fields.push([name, value]);
  });
  if (!store(keyOf(send.id), send)) return deliver(send);
  onKept();
  awaited.set(send.id, null);
  await sendAll();
  const isDoneElsewhere = !stored(keyOf(send.id));
  const reply = awaited.get(send.id) ?? (isDoneElsewhere ? { go: root } : null);
  awaited.delete(send.id);
  if (reply) forget(keyOf(send.id));
  show();
  return reply;
}

export function startOutbox() {
  const retry = async () => {
    await sendAll();
    setTimeout(retry, RETRY_MS);
  };
  addEventListener("online", sendAll);
  addEventListener("storage", show);
  show();
  retry();
}

/** One at a time, so that they arrive in the order in which they were made. */
function sendAll() {
  turn = turn.then(async () => {
    for (const send of sends().filter(({ failure }) => !failure || failure.isUnsettled)) {
      const reply = await deliver(send);
      settle(send, reply);
      if (reply.isUnsettled) break;
    }
  });
  return turn;
}

/** @param {Send} send */
async function deliver(send) {
  const body = new FormData();
  // A length of time, as the phone's clock may be wrong.
  const waited = String(Math.round((Date.now() - send.since) / 1000));
  for (const [name, value] of [...send.fields, ...Object.entries({ csrf, sender, waited })])
    body.append(name, value);
  for (const name of send.photos) {
    const photo = await pictures.get(name);
    if (photo) body.append("photos", photo, name); // the party has the others
  }
  return post(root + send.address, body);
}

/**
 * @param {Send} send
 * @param {Reply} reply
 */
function settle(send, reply) {
  if (awaited.has(send.id) && !reply.isUnsettled) awaited.set(send.id, reply);
  if (reply.go) discard(send);
  else if (stored(keyOf(send.id))) store(keyOf(send.id), { ...send, failure: reply });
  if (reply.go && !awaited.has(send.id)) showSaved(send, reply.go);
  show();
}

/** @param {Send} send */
function discard(send) {
  forget(keyOf(send.id));
  for (const name of send.photos) pictures.remove(name);
  show();
}

/** @param {Send} send as it was put right, after a refusal */
function resend(send) {
  store(keyOf(send.id), { ...send, failure: undefined });
  show();
  sendAll();
}

function show() {
  showSends(
    sends().filter(({ id }) => !awaited.has(id)),
    { resend, discard },
  );
}
