// The editor at the party. Its draft stays on the phone until the outbox has the game.

import { enableEditor } from "../../web/editor/editor.js";
import { byId, field, part } from "../../web/scripts/elements.js";
import { newId } from "../../web/scripts/names.js";
import { setBusy, startAfresh } from "../scripts/forms.js";
import { pictures, sendForm } from "../scripts/outbox.js";
import { failureOf } from "../scripts/requests.js";
import { forget, store, stored } from "../scripts/stored.js";

/** @typedef {import("../../web/editor/drafts.js").Draft} Draft */

const form = /** @type {HTMLFormElement} */ (document.querySelector("form.editor"));
const { player, room } = form.dataset;
const isRevision = Boolean(field(form, "version").value);
const isNew = !isRevision && !field(form, "hour").value;
const key = `write ${player} ${isNew ? "new" : field(form, "id").value}`;

/** @returns {Draft | null} */
const load = () => stored(key);

/** @param {Draft} draft */
function save(draft) {
  byId("discard").hidden = false;
  return store(key, draft);
}

/**
 * @param {Draft} draft
 * @param {Map<string, Blob>} photos
 */
async function send(draft, photos) {
  const [finish, label] = [part(form, "finish"), part(form, "finish").textContent];
  setBusy(form, true);
  finish.textContent = "Sharing…";
  const reply = await sendForm(form, new FormData(form), () => forget(key), [...photos.keys()]);
  if (reply?.go) {
    forget(key);
    location.replace(reply.go);
    return new Promise(() => {}); // the form stays busy until the page has gone
  }
  setBusy(form, false);
  finish.textContent = label;
  if (reply) {
    save({ ...draft, ...reply.fields });
    if (reply.fields?.version) field(form, "version").value = reply.fields.version;
    throw new Error(failureOf(reply));
  }
  startAfresh(form);
  form.hidden = !isNew;
  field(form, "id").value = newId();
  byId("discard").hidden = true;
  editor.open();
}

/** @param {string} name */
async function photoNamed(name) {
  const own = await pictures.get(name);
  if (own || !isRevision) return own;
  const response = await fetch(`${room}/${field(form, "id").value}/${name}`).catch(() => null);
  return response?.ok ? response.blob() : null;
}

// On a slow network, people start typing before this script has arrived.
const isTyping = ["title", "rules"].some((name) => {
  const { value, defaultValue } = field(form, name);
  return value !== defaultValue;
});
const hasDraft = Boolean(load());
byId("discard").hidden = !hasDraft;
byId("discard").onclick = () => {
  if (!confirm("Discard what you have typed here?")) return;
  forget(key);
  form.reset();
  location.reload();
};
addEventListener("storage", (event) => {
  const isSharedInAnotherTab = event.key?.endsWith(key) && !event.newValue;
  if (isSharedInAnotherTab) location.reload();
});
const editor = enableEditor(form, {
  load,
  save,
  send,
  pictures: { get: photoNamed, put: (name, photo) => pictures.put(name, photo) },
});
if (isTyping && !hasDraft)
  field(form, "title").dispatchEvent(new Event("input", { bubbles: true }));
