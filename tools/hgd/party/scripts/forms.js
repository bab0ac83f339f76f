// Sending a form without leaving the page, and keeping what is typed in it until then.

import { element, field } from "../../web/scripts/elements.js";
import { newId } from "../../web/scripts/names.js";
import { sendForm } from "./outbox.js";
import { failureOf, go, post } from "./requests.js";
import { forget, store, stored } from "./stored.js";

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} pressed
 */
export async function submit(form, pressed) {
  if (form.hasAttribute("aria-busy")) return;
  const body = new FormData(form);
  if (pressed instanceof HTMLButtonElement && pressed.name) body.set(pressed.name, pressed.value);
  const forgetDraft = () => forget(form.dataset.draft ?? "");
  document.getElementById("reply")?.remove();
  setBusy(form, true);
  say(form, "notice", "Saving…");
  const reply = await (form.dataset.outbox
    ? sendForm(form, body, forgetDraft)
    : post(form.getAttribute("action") ?? "", body));
  if (reply?.go) {
    forgetDraft();
    return go(reply.go);
  }
  setBusy(form, false);
  say(form, "notice bad", reply ? failureOf(reply) : "");
  if (!reply) return startAfresh(form);
  for (const [name, value] of Object.entries(reply.fields ?? {})) {
    const hidden = field(form, name) ?? element("input", { type: "hidden", name });
    form.append(Object.assign(hidden, { value }));
  }
  saveDraft(form);
}

/**
 * Words typed while a form is on its way would be lost with it.
 * @param {HTMLFormElement} form
 * @param {boolean} isBusy
 */
export function setBusy(form, isBusy) {
  if (isBusy) form.setAttribute("aria-busy", "true");
  else form.removeAttribute("aria-busy");
  for (const box of form.querySelectorAll("input[name], textarea[name]"))
    box.toggleAttribute("readonly", isBusy);
}

/**
 * The outbox has what was sent, so whatever is typed next is another thing.
 * @param {HTMLFormElement} form
 */
export function startAfresh(form) {
  if (field(form, "version")?.value) form.hidden = true; // it would start from what was replaced
  form.reset();
  if (field(form, "at") instanceof HTMLSelectElement) field(form, "at").value = "";
  field(form, "once").value = newId();
  document.getElementById("outbox")?.scrollIntoView({ block: "nearest" });
}

/**
 * Fills the form in again. What the address asks for wins, as does anything typed on a slow
 * network before this script arrived.
 * @param {HTMLFormElement} form
 */
export function keepDraft(form) {
  /** @type {[string, string][] | undefined} */
  const fields = stored(form.dataset.draft ?? "")?.fields;
  const asked = new URLSearchParams(location.search);
  for (const control of controlsOf(form)) {
    if (!fields || asked.has(control.name)) continue;
    const values = fields.filter(([name]) => name === control.name).map(([, value]) => value);
    if (isTick(control)) control.checked = values.includes(control.value);
    else if (control.value === control.defaultValue) control.value = values[0] ?? "";
  }
  for (const type of ["input", "click"]) form.addEventListener(type, () => saveDraft(form));
}

/** @param {HTMLFormElement} form */
function saveDraft(form) {
  if (!form.dataset.draft || form.hasAttribute("aria-busy")) return;
  const given = controlsOf(form).filter((control) => !isTick(control) || control.checked);
  store(form.dataset.draft, { fields: given.map(({ name, value }) => [name, value]) });
}

/**
 * Not the chosen hour: left over from earlier, it would misplace the next play.
 * @param {HTMLFormElement} form
 * @returns {HTMLInputElement[]}
 */
const controlsOf = (form) =>
  Array.from(form.querySelectorAll("textarea[name], input[name]:not([type=hidden])"));

/** @param {HTMLInputElement} control */
const isTick = (control) => /checkbox|radio/.test(control.type);

/**
 * @param {HTMLFormElement} form
 * @param {string} className
 * @param {string} textContent
 */
function say(form, className, textContent) {
  const alert = form.querySelector("[role=alert]") ?? form.appendChild(element("p"));
  alert.setAttribute("role", "alert");
  Object.assign(alert, { className, textContent }).scrollIntoView({ block: "nearest" });
}
