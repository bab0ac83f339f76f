// Whose log is open. Another person and a respelled name are two different choices.

import { button, byId, field } from "../../web/scripts/elements.js";
import { tidy } from "../../web/scripts/names.js";

/** @param {import("./log.js").Log} log */
export function enableWho(log) {
  const { people } = log.device;
  const form = byId("who", HTMLFormElement);
  const alert = /** @type {HTMLElement} */ (form.querySelector("[role=alert]"));
  let warnedOf = "";

  /** @param {boolean} isOpen */
  function setOpen(isOpen) {
    form.reset();
    form.hidden = !isOpen;
    alert.textContent = warnedOf = "";
    byId("not-you").setAttribute("aria-expanded", String(isOpen));
  }

  /** @param {string} name */
  function switchTo(name) {
    people.choose(name);
    setOpen(false);
    log.show();
    log.reply([`This is now ${log.device.name()}'s log.`]);
  }

  /** @param {string} name */
  function respell(name) {
    const other = people.named(name);
    if (other && other.id !== people.current()?.id && warnedOf !== other.id) {
      warnedOf = other.id;
      alert.textContent = `${other.name} already has a log here. Tap again only if that is you too: the two logs will become one, for good.`;
      return;
    }
    people.rename(name);
    setOpen(false);
    log.show();
    log.reply([`Your name is now ${log.device.name()}.`]);
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    const name = tidy(field(form, "other").value);
    if (!name) alert.textContent = "Type a name.";
    else if (event.submitter?.getAttribute("value") === "respell") respell(name);
    else switchTo(name);
  };
  byId("not-you").onclick = () => setOpen(Boolean(form.hidden));
  if (location.hash === "#who" && people.current()) setOpen(true);

  log.onShow(() => {
    const current = people.current();
    const others = people.all().filter(({ id }) => id !== current?.id);
    byId("whose").textContent = current ? `${current.name}'s log` : "Your log";
    byId("not-you").hidden = !current;
    byId("people").replaceChildren(
      ...others.map(({ name }) => button(`I am ${name}`, () => switchTo(name))),
    );
  });
}
