// Bring my day takes hours and games to a party, and Take it home fetches them back.

import { photosIn } from "../../web/editor/photos.js";
import { isSameName } from "../../web/scripts/names.js";
import { counted } from "../../web/scripts/text.js";
import { askIfSame, takeIn } from "../day/backups.js";
import { shownDay } from "../day/points.js";
import { fileName } from "../day/words.js";
import { html, signal, useAwaited, useLayoutEffect, useState } from "../drawing.js";
import { Button, Copy, download, More, refusalIn, Tick, words } from "../parts.js";
import { ask, reply } from "../reply.js";
import { device, fragment, ROOT, today } from "../screen.js";
import { dayForParty } from "../store/backup.js";
import { writingsOf } from "../store/writings.js";
import { askParty } from "./finding.js";

/** @typedef {import("./finding.js").Party} Party */

/** @type {{value: Party | null}} */
export const party = signal(null);

/** Whether one of today's hours has been changed here since the day last went to a party. */
export const hasUnbrought = () =>
  device
    .list("entry")
    .filter(({ day }) => day === today.value)
    .flatMap(({ id }) => device.stored("entry", id)?.edits ?? [])
    .some(({ by, at }) => !by.startsWith("party") && at > device.setting("brought"));

/** @param {() => Promise<import("../drawing.js").View>} journey */
async function travel(journey) {
  const refusal = (/** @type {unknown} */ error) =>
    html`<b>Nothing has moved.</b> ${refusalIn(error)}`;
  reply.value = html`<p>${await journey().catch(refusal)}</p>`;
}

/** @param {Party} there */
async function takeHome({ take }) {
  const [{ checkedBackup }, day] = await Promise.all([import("../store/files.js"), askParty(take)]);
  // One browser, with one name in both places, is one person.
  return takeIn(checkedBackup(day), async (a, b) => isSameName(a.name, b.name) || askIfSame(a, b));
}

export function Travel() {
  const there = party.value;
  useLayoutEffect(() => {
    if (there && fragment.value === "#take") travel(() => takeHome(there));
  }, [fragment.value]);
  if (!there)
    return html`<${More} title="Bring my day to a party" id="bring" isOpen=${fragment.value === "#bring"}><${Bring} /><//>`;
  return html`<section class="panel" id="bring">
    <h2>At the party as ${words(there.name)}</h2>
    <${Bring} there=${there} />
    <${Button} look="wide" onClick=${() => travel(() => takeHome(there))}>Take it home<//>
  </section>`;
}

/** @param {{there?: Party}} props */
function Bring({ there }) {
  const [shown, setShown] = useState(/** @type {string[]} */ ([]));
  const day = shownDay();
  const games = writingsOf(device).filter((it) => !it.kind && it.day === day);
  const hours = device.list("entry").filter((it) => it.day === day);
  const chosen = games.filter(({ id }) => shown.includes(id));
  const ids = chosen.map(({ id }) => id);
  const photos = chosen.flatMap(({ versions }) => versions.flatMap(({ text }) => photosIn(text)));
  async function file() {
    const text = JSON.stringify(await dayForParty(device, day, ids, [...new Set(photos)]));
    return new File([text], fileName(device.name(), `day-${day}.txt`), { type: "text/plain" });
  }
  const changed = [...device.list("entry"), ...device.list("writing")].map((it) => it.changed);
  const link = useAwaited(async () => {
    if (there) return "";
    const { linkTo } = await import("../read/link.js");
    return dayForParty(device, day, ids, [])
      .then((it) => linkTo(it, ROOT))
      .catch(() => "");
  }, `${day} ${ids} ${changed}`);
  /** @param {Party} to */
  async function bring(to) {
    const question = html`This is ${words(device.name())}'s day. Is that you, ${words(to.name)}?`;
    if (!isSameName(to.name, device.name()) && !(await ask(question))) return "Nothing has moved.";
    const form = { csrf: to.csrf, is_mine: "yes", file: await file() };
    const { said } = await askParty(to.bring, form);
    device.setSetting("brought", Math.max(Date.now(), ...changed));
    return html`${said} <a href=${to.log}>Go to the party</a>`;
  }
  /** @param {string} id */
  const toggling = (id) => () =>
    setShown(shown.includes(id) ? shown.filter((it) => it !== id) : [...shown, id]);
  if (!device.name()) return html`<p class="quiet">You have nothing here to bring.</p>`;
  return html`<p>The party gets this day's ${counted(hours.length, "hour")}, with your notes. Nothing is published.</p>
    ${games.map(({ id, title }) => html`<${Tick} checked=${shown.includes(id)} onInput=${toggling(id)}>Share ${words(title)} with the party<//>`)}
    ${there && html`<${Button} look="primary wide" onClick=${() => travel(() => bring(there))}>Bring my day<//>`}
    ${
      !there &&
      html`<p class="row">
        ${link && !photos.length && html`<${Copy} look="small" label="My day as a link" text=${link}>Copy it as a link<//>`}
        <${Button} onClick=${() => file().then(download)}>Save it as a file<//>
      </p>
      <p class="quiet">Then, in the party's My day, tap Bring my day.</p>`
    }`;
}
