// Whose day is open. Another person and a respelled name are two different choices.

import { tidy } from "../../web/scripts/names.js";
import { html } from "../drawing.js";
import { Button, NameField, submitting, words } from "../parts.js";
import { ask, reply } from "../reply.js";
import { device, ROOT, typedIn } from "../screen.js";
import { claimName, namesake } from "./known.js";

/** @param {{onDone: () => void}} props */
export function Who({ onDone }) {
  const { people } = device;
  const typed = typedIn("who:", { name: "" });
  const name = tidy(typed.values().name);
  const other = people.named(name);
  /** @param {() => unknown} change */
  const doing = (change) => async () => {
    typed.set(null);
    onDone();
    await change();
    reply.value = html`<p>This is ${words(device.name())}'s day.</p>`;
  };
  async function respell() {
    const me = people.current();
    const isTaken = other && other.id !== me?.id;
    const question = isTaken
      ? html`${words(other.name)} already has a day here. If that is you too, the two become one, for good.`
      : html`Change ${words(device.name())} to ${words(name)}? All of ${words(device.name())}'s hours and games will have the new name.`;
    if (!me || !(await ask(question))) return;
    if (isTaken) people.join(me, other.keys);
    people.rename(name);
  }
  async function add() {
    const question = other && html`${words(other.name)} already has a day here. Is that you?`;
    if (other && (await ask(question, "No, someone else"))) people.open(other.id);
    else people.add(name);
  }
  const others = people.all().filter(({ id }) => id !== people.current()?.id);
  return html`<form id="who" class="panel" onSubmit=${submitting(doing(add))}>
    <div class="chips" hidden=${!others.length}>${others.map((it) => html`<${Button} onClick=${doing(() => people.open(it.id))}>I am ${words(it.name)}<//>`)}</div>
    <${NameField} label="Name" ...${typed.bind("name")} />
    <button class="button wide" disabled=${!name}>This is someone else</button>
    <${Button} look="wide" disabled=${!name} onClick=${doing(respell)}>Respell my name<//>
  </form>`;
}

/** @param {{onNo?: () => void}} props It asks if the archive has this name, with another's key. */
export function IsThatYou({ onNo }) {
  const name = namesake.value;
  if (!name) return null;
  function claim() {
    claimName();
    reply.value = html`<p>If you published from another device, open its backup in My day. Otherwise whoever runs the archive will check that it is you.</p>`;
  }
  return html`<div class="notice" id="is-that-you">
    <p>The archive already has work by <b>${words(name)}</b>. Is that you?</p>
    <p class="row"><${Button} onClick=${claim}>Yes, that is me<//><${Button} href="${ROOT}log/#who" onClick=${onNo}>No, add to my name<//></p>
  </div>`;
}
