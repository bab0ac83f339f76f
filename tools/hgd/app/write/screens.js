// What the pages for writing, reading and handing in have in common.

import { written } from "../../web/editor/article.js";
import { part } from "../../web/editor/parts.js";
import { clockOf, dayOf, longDate, today } from "../../web/scripts/clock.js";
import { byId, element } from "../../web/scripts/elements.js";
import { scoreDay } from "../day/scoring.js";
import { Catalog } from "../store/catalog.js";
import { ROOT } from "../store/device.js";
import { entriesOf } from "../store/hours.js";

/**
 * @typedef {import("../store/device.js").Device} Device
 * @typedef {import("../../web/scripts/elements.js").Child} Child
 */

/**
 * A new copy of one of the page's templates.
 * @param {string} id
 */
export const copyOf = (id) =>
  /** @type {HTMLElement} */ (
    byId(id, HTMLTemplateElement).content.firstElementChild?.cloneNode(true)
  );

/**
 * Calls back with what follows the address's #, now and whenever that changes.
 * @param {(fragment: string) => unknown} show
 */
export function onFragment(show) {
  addEventListener("hashchange", ({ oldURL }) => {
    // "Skip to the content" must not lose the game that the address holds.
    if (location.hash === "#content") history.replaceState(null, "", oldURL);
    else show(location.hash);
  });
  show(location.hash);
}

/**
 * Starts a new screen at its top, for eyes and for screen readers.
 * @param {HTMLElement} screen
 */
export function arriveAt(screen) {
  const heading = screen.querySelector("h1");
  if (!heading) return;
  document.title = `${heading.textContent} - ${document.title.split(" - ").pop()}`;
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
  scrollTo(0, 0);
}

/**
 * Says how something went, in a notice. It says "Saved" only if the device has stored it.
 * @param {HTMLElement} notice
 * @param {Device} device
 * @param {Child[]} words
 */
export function saySaved(notice, device, ...words) {
  const problem = device.problem();
  notice.className = `notice ${problem ? "bad" : "good"}`;
  const lead = element("b", {}, problem ? "Not saved. " : "Saved. ");
  notice.replaceChildren(element("p", {}, lead, ...(problem ? [problem] : words)));
}

/**
 * What an entry scores, in a sentence.
 * @param {Device} device
 * @param {Catalog | null} catalog
 * @param {import("../store/hours.js").Entry} entry
 */
export function pointsOf(device, catalog, entry) {
  const { items } = scoreDay(device.name(), entry.day, entriesOf(device), catalog ?? new Catalog());
  const item = items.find((it) => it.entry.id === entry.id);
  if (!item?.counts) return `It is in your log at 0 points: ${item?.reason}.`;
  const points = `${item.sign} point${item.points > 1 || !item.points ? "s" : ""}`;
  return `${points} for the ${entry.at.slice(11, 13)}:00 hour.`;
}

/**
 * Of a game's page, if it is in the archive.
 * @param {string} slug
 * @param {Catalog | null} catalog
 */
export const addressOf = (slug, catalog) =>
  catalog?.bySlug.has(slug) ? `${ROOT}games/${slug}/` : undefined;

/** @param {string} at */
export const whenOf = (at) =>
  `${dayOf(at) === today() ? "today" : longDate(at.slice(0, 10))} at ${clockOf(at)}`;

/**
 * Those of the facts that there are, on one line.
 * @param {(string | false | 0 | undefined)[]} facts
 */
export const dotted = (...facts) => facts.filter(Boolean).join(" · ");

/**
 * @param {import("../read/shared.js").Comment} comment
 * @param {Child[]} more
 */
export function commentView({ author, at, version = 1, text }, ...more) {
  const about = ` on version ${version}, ${whenOf(at)}`;
  const byline = element("p", { className: "quiet" }, written("b", "", author), about);
  return element("div", { className: "comment" }, byline, written("p", "said", text), ...more);
}

/**
 * Asks for a name only until there is one. Then it says whose log this is.
 * @param {HTMLElement} form with a field `person`, and the `whose` macro
 * @param {Device} device
 */
export function showWhose(form, device) {
  const label = /** @type {HTMLElement} */ (form.querySelector("[name=person]")?.parentElement);
  label.hidden = Boolean(device.name());
  part(form, "whose").hidden = !device.name();
  part(form, "name").textContent = device.name();
}
