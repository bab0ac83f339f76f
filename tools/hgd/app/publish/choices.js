// The hand-in's list of games, posts and days to tick.

import { written } from "../../web/editor/article.js";
import { part } from "../../web/editor/parts.js";
import { photosIn } from "../../web/editor/photos.js";
import { longDate } from "../../web/scripts/clock.js";
import { element, field } from "../../web/scripts/elements.js";
import { counted } from "../day/words.js";
import { latestOf } from "../read/shared.js";
import { isUnsent } from "../store/handed-in.js";
import { entriesOf, unsentDays } from "../store/hours.js";
import { dotted } from "../write/screens.js";
import { publishable, takenBack, withdrawn } from "./contents.js";

/**
 * @typedef {import("../store/device.js").Device} Device
 * @typedef {import("../write/library.js").Library} Library
 * @typedef {{value: string, title: string, facts: string, isNew: boolean}} Offer
 */

/**
 * What the archive has yet to hear of is ticked, unless it was unticked before.
 * The rest is folded away, to be sent again.
 * @param {HTMLFormElement} form
 * @param {Library} library
 * @param {import("../store/catalog.js").Catalog} catalog
 * @param {string | null} onlyDay if there is one, nothing of another day's is ticked
 */
export function showChoices(form, library, catalog, onlyDay) {
  const offers = {
    writings: writingOffers(library),
    days: dayOffers(library, catalog),
    removed: takenBack(library).map(({ id, title, day }) => {
      return { value: id, day, title, facts: "You deleted it here.", isNew: true };
    }),
  };
  const unticked = untickedOn(library.device);
  /** @type {(name: string, offer: {value: string, day: string}) => boolean} */
  const isAsked = (name, { value, day }) =>
    value === onlyDay || ((!onlyDay || day === onlyDay) && !unticked.has(`${name} ${value}`));
  for (const name of ["versions", "comments"]) {
    const box = field(form, name);
    box.checked = !unticked.has(`${name} ${box.value}`);
  }
  const sent = [];
  for (const [name, list] of Object.entries(offers)) {
    const rows = list.filter((it) => it.isNew).map((it) => tick(name, it, isAsked(name, it)));
    part(form, name)
      .querySelector("div")
      ?.replaceChildren(...rows);
    part(form, name).hidden = !rows.length;
    sent.push(...list.filter((it) => !it.isNew).map((it) => tick(name, it, false)));
  }
  part(form, "sent")
    .querySelector("div")
    ?.replaceChildren(...sent);
  part(form, "sent").hidden = !sent.length;
  part(form, "nothing").hidden = Object.values(offers).some((list) => list.some((it) => it.isNew));
}

/**
 * What a person held back stays held back, after a reload and in their next hand-in.
 * @param {Device} device
 * @param {HTMLInputElement} box
 */
export function rememberTick(device, { name, value, checked }) {
  const unticked = untickedOn(device);
  unticked[checked ? "delete" : "add"](`${name} ${value}`);
  device.setSetting(untickedKey(device), [...unticked]);
}

/** @param {Device} device */
const untickedKey = (device) => `unticked:${device.people.current()?.id}`;

/** @param {Device} device */
const untickedOn = (device) => new Set(device.setting(untickedKey(device)));

/**
 * What is ticked. Each "Include" is offered only if it would make a difference.
 * @param {HTMLFormElement} form
 * @param {Library} library
 * @returns {import("./contents.js").Choice}
 */
export function readChoice(form, library) {
  const data = new FormData(form);
  const [writings, days, removed] = ["writings", "days", "removed"].map((name) =>
    data.getAll(name).map(String),
  );
  const entries = entriesOf(library.device).filter(({ day }) => days.includes(day));
  const matters = Object.entries({
    versions: writings.some((id) => (library.writing(id)?.versions.length ?? 0) > 1),
    comments: writings.some((id) => publishable(library, id).length),
    notes: entries.some(({ note }) => note),
    companions: entries.some(({ companions }) => companions.length),
  });
  for (const [name, does] of matters) part(form, name).hidden = !does;
  part(form, "including").hidden = !matters.some(([, does]) => does);
  const included = Object.fromEntries(matters.map(([name]) => [name, data.has(name)]));
  return { writings, days, removed, ...included };
}

/** @param {Library} library */
function writingOffers(library) {
  const { device } = library;
  return library.writings().map((writing) => {
    const { id, title, day, kind, by } = writing;
    const { number, text } = latestOf(writing);
    const [photos, comments] = [photosIn(text).length, publishable(library, id)];
    const facts = dotted(
      kind ?? (writing.sketch ? "sketch" : "game"),
      by.length > 1 && `with ${by.slice(1).join(", ")}`,
      number > 1 && `version ${number}`,
      photos && counted(photos, "photo"),
      comments.length && counted(comments.length, "comment"),
    );
    const isNew =
      isUnsent(device, "writing", writing) ||
      withdrawn(library, id).length > 0 ||
      comments.some((comment) => isUnsent(device, "comment", comment));
    return { value: id, day, title, facts, isNew };
  });
}

/**
 * @param {Library} library
 * @param {import("../store/catalog.js").Catalog} catalog
 */
function dayOffers({ device }, catalog) {
  const [entries, unsent] = [entriesOf(device), unsentDays(device)];
  entries.sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
  const days = [...new Set([...entries.map(({ day }) => day), ...unsent])].sort().reverse();
  return days.map((day) => {
    const games = entries
      .filter((entry) => entry.day === day)
      .map(({ game }) => catalog.bySlug.get(game)?.title ?? game);
    const facts = games.join(", ") || "Its hours are deleted.";
    return { value: day, day, title: longDate(day), facts, isNew: unsent.includes(day) };
  });
}

/**
 * @param {string} name
 * @param {Offer} offer
 * @param {boolean} checked
 */
function tick(name, { value, title, facts }, checked) {
  const words = element("span", {}, written("b", "", title), written("span", "quiet", facts));
  const box = element("input", { type: "checkbox", name, value, checked });
  return element("label", { className: "tick" }, box, words);
}
