// The editor at the party. Its draft stays on the phone until the room has the game.

import { enableEditor } from "../../web/editor/editor.js";
import { part } from "../../web/editor/parts.js";
import { Pictures } from "../../web/editor/stored-pictures.js";
import { byId, element, field } from "../../web/scripts/elements.js";
import { failureOf, post } from "../scripts/posting.js";
import { quietly } from "../scripts/typed.js";

/** @typedef {import("../../web/editor/drafts.js").Draft} Draft */

const form = /** @type {HTMLFormElement} */ (document.querySelector("form.editor"));
const { player, shared = "", room } = form.dataset;
const keyOf = (/** @type {string} */ game) => `hgd-party write ${player} ${game}`;
const isRevision = Boolean(field(form, "version").value);
const key = keyOf(isRevision ? field(form, "id").value : "new");
const kept = new Pictures("hgd-party");
let firstTried = 0;

/** @returns {Draft | null} */
const load = () => quietly(() => JSON.parse(localStorage.getItem(key) ?? "null"));

/** @param {Draft} draft */
function save(draft, where = key) {
  byId("discard").hidden = false;
  return Boolean(quietly(() => [localStorage.setItem(where, JSON.stringify(draft))]));
}

const forget = () => quietly(() => localStorage.removeItem(key));

/**
 * @param {Draft} draft
 * @param {Map<string, Blob>} photos
 */
async function send(draft, photos) {
  const body = new FormData(form);
  for (const [name, photo] of photos) {
    if (await kept.get(name)) body.append("photos", photo, name); // the room has the others
  }
  firstTried ||= Date.now();
  body.set("waited", String(Math.round((Date.now() - firstTried) / 1000)));
  save({ ...draft, sent: "yes" });
  const [finish, label] = [part(form, "finish"), part(form, "finish").textContent];
  form.setAttribute("aria-busy", "true");
  finish.textContent = "Sharing…";
  const reply = await post(form.getAttribute("action") ?? "", body);
  if (reply.go) {
    forget();
    await Promise.all([...photos.keys()].map((name) => kept.remove(name)));
    location.replace(reply.go);
    return new Promise(() => {}); // the form stays busy until the page has gone
  }
  form.removeAttribute("aria-busy");
  finish.textContent = label;
  if (!reply.lost) save({ ...draft, ...reply.fields });
  if (reply.fields?.version) field(form, "version").value = reply.fields.version;
  throw new Error(failureOf(reply));
}

/** @param {string} name */
async function photoNamed(name) {
  const own = await kept.get(name);
  if (own || !isRevision) return own;
  const response = await fetch(`${room}/${field(form, "id").value}/${name}`).catch(() => null);
  return response?.ok ? response.blob() : null;
}

/** A draft whose reply was lost must not become the next game, which would then replace it. */
function setAsideIfShared() {
  const draft = load();
  if (isRevision || !draft || !shared.split(" ").includes(draft.id)) return;
  if (!draft.sent && !save({ ...draft, version: "1" }, keyOf(draft.id))) return;
  forget();
  const link = element("a", { href: `${room}/${draft.id}`, dir: "auto" }, draft.title);
  const rest = draft.sent ? "" : " What you typed afterwards is kept under its “Revise it”.";
  byId("news").append(link, ` did reach the room.${rest} This is a new game.`);
}

setAsideIfShared();
const isTyping = ["title", "rules"].some((name) => {
  const { value, defaultValue } = field(form, name);
  return value !== defaultValue;
});
byId("discard").hidden = !load();
byId("discard").onclick = () => {
  if (!confirm("Discard what you have typed here?")) return;
  forget();
  form.reset();
  location.reload();
};
// Another tab has shared or discarded this draft.
addEventListener("storage", (event) => event.key === key && !event.newValue && location.reload());
// On a slow network, people start typing before this script has arrived.
const hasNoDraft = !load();
enableEditor(form, {
  load,
  save,
  send,
  pictures: { get: photoNamed, put: (name, photo) => kept.put(name, photo) },
});
if (isTyping && hasNoDraft)
  field(form, "title").dispatchEvent(new Event("input", { bubbles: true }));
