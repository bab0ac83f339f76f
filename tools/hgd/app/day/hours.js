// The open day hour by hour, the other days, and what has been deleted.

import { clockOf, longDate, stamp } from "../../web/scripts/clock.js";
import { counted } from "../../web/scripts/text.js";
import { html, useState } from "../drawing.js";
import { Button, Copy, More, words } from "../parts.js";
import { reply } from "../reply.js";
import { catalog, device, ROOT, thisHour, today } from "../screen.js";
import { otherGamesOf } from "../store/edits.js";
import { keptCopy } from "../store/linked.js";
import { draftFor } from "../store/writings.js";
import { editOf, HourForm, newHour, startEditing } from "./hour-form.js";
import { twinOf } from "./near-miss.js";
import { byDay, IMeant, scored, showDay, shownDay } from "./points.js";
import { timeline } from "./timeline.js";
import { dayText, dotted, totalsText } from "./words.js";

/** @typedef {import("./scoring.js").Scored} Scored */

const DAYS_AT_FIRST = 7; // scoring years of days would hold up each save

/** @type {Record<string, (item: any) => string>} */
const DESCRIPTIONS = {
  entry: (it) =>
    `${catalog.value.gameOf(it, device.name())?.title ?? it.game}, ${longDate(it.day)} at ${clockOf(it.at)}`,
  writing: ({ title }) => `${title}, which you wrote`,
  draft: ({ id, title }) =>
    `a draft of ${title || device.get("writing", id)?.title || "something"}`,
  kept: ({ writing }) => `${writing.title}, from a link`,
  comment: ({ comment }) => `${comment.author}'s comment on ${comment.game}`,
};

/** @param {{kind: string, id: string, name?: string}} props */
export function Delete({ kind, id, name }) {
  function remove() {
    device.setDeleted(kind, id);
    if (kind === "entry") editOf(id).set(null);
    reply.value = html`<p>Deleted ${words(DESCRIPTIONS[kind](device.get(kind, id)))}. <${BringBack} kind=${kind} id=${id} /></p>`;
  }
  return html`<${Button} onClick=${remove} aria-label=${name && `Delete ${name}`}>Delete<//>`;
}

/** @param {{kind: string, id: string}} props */
function BringBack({ kind, id }) {
  function restore() {
    device.setDeleted(kind, id, false);
    reply.value = html`<p>Brought back ${words(DESCRIPTIONS[kind](device.get(kind, id)))}.</p>`;
  }
  return html`<${Button} onClick=${restore}>Bring it back<//>`;
}

export function Deleted() {
  const deleted = Object.keys(DESCRIPTIONS)
    .flatMap((kind) => device.listWithDeleted(kind).map((item) => ({ kind, item })))
    .filter(({ item }) => item.deleted)
    .sort((a, b) => b.item.changed - a.item.changed);
  return html`<${More} title="Deleted" id="deleted" hidden=${!deleted.length}><div class="timeline">
    ${deleted.map(({ kind, item }) => html`<div class="gap">${words(DESCRIPTIONS[kind](item))}<${BringBack} kind=${kind} id=${item.id} /></div>`)}
  </div><//>`;
}

/** @param {{day: import("./scoring.js").Day}} props */
export function Hours({ day }) {
  const rows = timeline(day.items, shownDay() === today.value ? thisHour.value : null);
  const text = dayText(device.name(), shownDay(), day, catalog.value.events[shownDay()]?.title);
  return html`<h2 id="hours">Hour by hour</h2>
    <div class="timeline" id="timeline">
      ${rows.map((row) => ("entry" in row ? html`<${Hour} key=${row.entry.id} item=${row} twin=${twinOf(row, day.items)} />` : html`<${Gap} key=${row.start} ...${row} />`))}
      ${!rows.length && html`<p class="quiet">Nothing yet. A missed hour costs nothing.</p>`}
    </div>
    ${rows.length > 0 && html`<p class="row"><${Copy} look="small" label="Your day" text=${text}>Copy my day for a chat<//></p>`}`;
}

/** @param {import("./timeline.js").Gap} gap */
function Gap({ start, hours }) {
  const at = stamp(new Date(start));
  function fillIn() {
    newHour().set({ day: shownDay(), at });
    /** @type {HTMLElement} */ (document.querySelector("#log [name=game]"))?.focus();
  }
  return html`<div class="gap"><span>${clockOf(at)} · ${counted(hours, "empty hour")}</span><${Button} onClick=${fillIn}>Fill in<//></div>`;
}

/** @param {{item: Scored, twin: Scored["game"]}} props */
function Hour({ item, twin }) {
  const { entry, game, title } = item;
  const { id, mode, game_id = "", note, companions } = entry;
  const isHere = draftFor(device, game_id) || keptCopy(device, game_id);
  const href = game
    ? `games/${encodeURIComponent(game.slug)}/`
    : isHere && `write/#game=${game_id}`;
  const rules = `${ROOT}write/?${new URLSearchParams({ title, at: entry.at })}`;
  const isEdited = editOf(id).values().from;
  return html`<div class="deed ${mode} ${item.counts ? "" : "zero"}">
    <b class="points">${item.sign}</b>
    <span class="quiet">${mode === "play" ? "Played" : "Designed"} ${clockOf(entry.at)}</span>
    <span class="what">${href ? html`<a href=${ROOT + href}>${words(title)}</a>` : words(title)}</span>
    <span class="quiet why">${dotted(item.reason, item.isRecord && "from the archive")}</span>
    ${note && html`<q dir="auto">${note}</q>`}
    ${companions.length > 0 && html`<span class="quiet why">with ${words(companions.join(", "))}</span>`}
    ${twin && html`<p class="quiet why">If this is your ${twin.title} in the archive, it is scoring twice. <${IMeant} id=${id} game=${twin} /></p>`}
    <${WhichWasIt} entry=${entry} />
    ${isEdited && html`<${HourForm} typed=${editOf(id)} />`}
    ${
      !item.isRecord &&
      html`<p class="row">
      ${!isEdited && html`<${Button} onClick=${() => startEditing(entry)}>${mode === "play" && !note ? "Add a note, or edit" : "Edit"}<//>`}
      <${Delete} kind="entry" id=${id} />
      ${mode === "design" && !href && !game_id && html`<${Button} href=${rules}>Add its rules<//>`}
    </p>`
    }
  </div>`;
}

/** @param {{entry: Record<string, any>}} props Two devices may each have said which game it was. */
function WhichWasIt({ entry: { id, mode, game, game_id = null } }) {
  const others = otherGamesOf(device.stored("entry", id) ?? { id, edits: [] });
  /** @param {Record<string, any>} it */
  const choice = (it) =>
    html`<${Button} onClick=${() => device.settle("entry", id, it)}>${words(catalog.value.bySlug.get(it.game)?.title ?? it.game)}<//>`;
  if (!others.length) return null;
  return html`<div class="notice why"><p>Your devices differ. Which game was it?</p>
    <p class="row">${[{ mode, game, game_id }, ...others].map(choice)}</p></div>`;
}

export function OtherDays() {
  const [most, setMost] = useState(DAYS_AT_FIRST);
  const all = Object.keys(byDay.value).sort().reverse();
  const days = all.filter((day) => day !== shownDay());
  /** @param {string} day */
  function row(day) {
    const open = () => {
      showDay(day);
      document.getElementById("hours")?.scrollIntoView();
    };
    const points = `Points: ${totalsText(scored(day).totals)}`;
    const facts = dotted(catalog.value.events[day]?.title, points);
    return html`<li><button type="button" onClick=${open}><b>${longDate(day)}</b> <span class="quiet">${facts}</span></button></li>`;
  }
  if (!days.length) return null;
  return html`<h2>Other days</h2>
    <ul class="rows" id="days">${days.slice(0, most).map(row)}</ul>
    ${days.length > most && html`<${Button} onClick=${() => setMost(Infinity)}>Show all ${days.length}<//>`}`;
}
