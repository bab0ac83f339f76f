// Sending a form without leaving the page, so that a failure loses nothing.

import { button, element, field } from "../../web/scripts/elements.js";
import { failureOf, post } from "./posting.js";
import { FormDraft } from "./typed.js";

/** @type {WeakMap<HTMLFormElement, FormDraft>} */
const drafts = new WeakMap();

/** @param {HTMLFormElement} form */
export function keepDraft(form) {
  const draft = new FormDraft(form);
  drafts.set(form, draft);
  draft.restore();
  if (draft.tries) unsettled(draft, "May not have been saved. Send it again: it counts only once.");
  for (const type of ["input", "click"]) form.addEventListener(type, () => draft.keep());
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} submitter
 */
export async function send(form, submitter) {
  if (form.hasAttribute("aria-busy")) return;
  const draft = drafts.get(form) ?? new FormDraft(form);
  const body = new FormData(form);
  if (submitter instanceof HTMLButtonElement && submitter.name) {
    body.set(submitter.name, submitter.value);
  }
  // A length of time, as the phone's clock may be wrong.
  if (!draft.tries) draft.since = Date.now();
  body.set("waited", String(Math.round((Date.now() - draft.since) / 1000)));
  body.set("attempt", String(++draft.tries));
  draft.keep();

  document.getElementById("reply")?.remove();
  form.setAttribute("aria-busy", "true");
  say(form, "notice", "Saving…");
  const reply = await post(form.getAttribute("action") ?? "", body);
  if (reply.go) {
    draft.clear();
    return go(reply.go);
  }
  form.removeAttribute("aria-busy");
  for (const [name, value] of Object.entries(reply.fields ?? {})) {
    const hidden =
      field(form, name) ?? form.appendChild(element("input", { type: "hidden", name }));
    hidden.value = value;
  }
  if (!reply.lost) draft.tries--;
  draft.keep();
  if (reply.lost) unsettled(draft, failureOf(reply));
  else say(form, "notice bad", failureOf(reply));
}

/** @param {string} address */
export function go(address) {
  const isThisPage = address.split("#")[0] === location.pathname + location.search;
  location.assign(address);
  if (isThisPage) location.reload(); // or a #part would only scroll
}

/**
 * The next send would replace this one, so there must be a way to begin another.
 * @param {FormDraft} draft
 * @param {string} message
 */
function unsettled(draft, message) {
  const startAfresh = button("Clear the form", (event) => {
    event.stopPropagation();
    draft.clear();
    location.reload();
  });
  say(draft.form, "notice bad", message, ...(field(draft.form, "nonce") ? [" ", startAfresh] : []));
}

/**
 * @param {HTMLFormElement} form
 * @param {string} className
 * @param {(string | Node)[]} words
 */
function say(form, className, ...words) {
  const alert = form.querySelector("[role=alert]") ?? form.appendChild(element("p"));
  alert.setAttribute("role", "alert");
  alert.className = className;
  alert.replaceChildren(...words);
  alert.scrollIntoView({ block: "nearest" });
}
