// Which day is on show, and what its hours score, in words.

import { clockOf, longDate } from "../../web/scripts/clock.js";
import { computed, html, signal } from "../drawing.js";
import { Button, words } from "../parts.js";
import { reply } from "../reply.js";
import { catalog, device, today } from "../screen.js";
import { entriesOf, logHour } from "../store/hours.js";
import { creditedName } from "./known.js";
import { nearMiss } from "./near-miss.js";
import { scoreDay } from "./scoring.js";
import { worthOf } from "./words.js";

/** @typedef {import("../store/hours.js").Entry} Entry */

/** With none, the page follows today, also past 05:00. */
const openDay = signal("");
export const shownDay = () => openDay.value || today.value;

/** @param {string} day */
export function showDay(day) {
  openDay.value = day === today.value ? "" : day;
  reply.value = null;
}

/** So that scoring a day need not look through years of others. */
export const byDay = computed(() => {
  /** @type {Record<string, Entry[]>} */
  const days = {};
  for (const entry of entriesOf(device)) {
    days[entry.day] ??= [];
    days[entry.day].push(entry);
  }
  return days;
});

export const isOwn = computed(() => catalog.value.ownGames(creditedName.value, entriesOf(device)));

/** @param {string} day */
export const scored = (day) =>
  scoreDay(creditedName.value, day, byDay.value[day] ?? [], catalog.value, isOwn.value);

/** @param {Entry} entry */
const itemOf = ({ id, day }) => scored(day).items.find(({ entry }) => entry.id === id);

/** @param {Entry} entry */
export function pointsOf(entry) {
  const item = itemOf(entry);
  if (!item?.counts) return `It is logged at 0 points: ${item?.reason}.`;
  return `${worthOf(item)} for the ${entry.at.slice(11, 13)}:00 hour.`;
}

/** @param {Entry} entry */
export function sayLogged(entry) {
  const item = itemOf(entry);
  const meant = entry.mode === "play" && !entry.game_id && nearMiss(entry.game, catalog.value);
  const day = entry.day === today.value ? "today" : longDate(entry.day);
  reply.value = html`<p><b>${device.problem() ? "Kept until you leave this page" : "Saved"}: ${words(item?.title ?? entry.game)}</b>, ${day} at ${clockOf(entry.at)}</p>
    <p>${!item?.counts && "0 points: "}${item?.reason}</p>
    ${meant && html`<p>That is not in the catalog. <${IMeant} id=${entry.id} game=${meant} /></p>`}
    ${entry.day !== shownDay() && html`<p><${Button} onClick=${() => showDay(entry.day)}>Go back to ${day}<//></p>`}`;
}

/** @param {{id: string, game: import("../store/catalog.js").Game}} props */
export function IMeant({ id, game }) {
  const correct = () => sayLogged(logHour(device, { id, game: game.slug, game_id: undefined }));
  return html`<${Button} onClick=${correct}>I meant ${game.title}<//>`;
}
