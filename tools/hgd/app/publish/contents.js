// What a person could publish, and the hand-in of what they choose. docs/formats.md has its format.

import { longDate } from "../../web/scripts/clock.js";
import { withoutEmpty } from "../../web/scripts/json.js";
import { counted } from "../../web/scripts/text.js";
import { computed } from "../../web/vendor/signals-core.js";
import { dotted } from "../day/words.js";
import { remembering } from "../store/device.js";
import { asEntry, entriesOf } from "../store/hours.js";
import { designOf, latestOf, MAX_VERSIONS, writingsOf } from "../store/writings.js";

/**
 * @typedef {import("../store/device.js").Device} Device
 * @typedef {import("../store/catalog.js").Catalog} Catalog
 * @typedef {import("../store/hours.js").Entry} Entry
 * @typedef {{id: string, changed: number}} Changed
 * @typedef {Record<string, boolean>} Included versions, comments, notes and companions
 * @typedef {{id: string, up_to: number, as: string}} Mark which change is sent, and in what form
 *
 * @typedef {object} About one thing to tick
 * @property {string} day
 * @property {Mark[]} marks
 * @property {() => string[]} label its title and a line of facts
 * @property {() => Record<string, any[]>} contents its part of a hand-in's lists
 *
 * @typedef {About & {list: "writings" | "days" | "removed", what: string, isNew: boolean}} Offer
 * `what` names its tick, and it is new if the archive has yet to hear of it as it now is.
 */

/** @param {number} milliseconds */
const instant = (milliseconds) => new Date(milliseconds).toISOString();

/** @type {(device: Device, what: string) => boolean | undefined} It lasts, on all of their devices. */
export const choiceOf = (device, what) =>
  device.list("choice").find((it) => it.what === what)?.is_on;

/** @type {(device: Device, what: string, is_on: boolean) => void} */
export function choose(device, what, is_on) {
  const { id } = device.list("choice").find((it) => it.what === what) ?? {};
  device.put("choice", id ?? `${device.people.current()?.id} ${what}`, { what, is_on });
}

/** @type {(device: Device) => Included} */
export const includedBy = (device) => ({
  versions: choiceOf(device, "versions") ?? true,
  comments: choiceOf(device, "comments") ?? true,
  notes: choiceOf(device, "notes") ?? false,
  companions: choiceOf(device, "companions") ?? false,
});

/**
 * An hour from an earlier release or a party may be in the archive with its note or companions,
 * which leaving them out would erase. So its owner must choose, once.
 * @type {(device: Device, chosen: Offer[]) => "notes" | "companions" | undefined}
 */
export function stillToChoose(device, chosen) {
  const days = chosen.filter(({ list }) => list === "days").map(({ day }) => day);
  const entries = entriesOf(device)
    .filter(({ day }) => days.includes(day))
    .filter(({ id }) =>
      device.stored("entry", id)?.edits.some(({ by }) => /^(earlier|party) /.test(by)),
    );
  /** @param {string} what */
  const isOpen = (what) => choiceOf(device, what) === undefined;
  if (isOpen("notes") && entries.some(({ note }) => note)) return "notes";
  if (isOpen("companions") && entries.some(({ companions }) => companions.length))
    return "companions";
}

/** @type {(entries: Entry[], day: string) => Entry[]} */
const onDay = (entries, day) =>
  entries
    .filter((it) => it.day === day && !it.deleted)
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at) || a.id.localeCompare(b.id));

/** @type {(entries: Entry[], day: string, included: Included, isOwn: (entry: Entry) => boolean) => Record<string, any>[]} */
export function sharedEntries(entries, day, included, isOwn) {
  return onDay(entries, day).map((entry) => {
    const { id, at, mode, game, game_id, sketch, with_others } = entry;
    const own = mode === "play" && isOwn(entry); // the archive may never see the design's day
    const note = included.notes && entry.note;
    const companions = included.companions && entry.companions;
    const fields = { id, at, mode, game, game_id, sketch, own, with_others, companions, note };
    return withoutEmpty({ ...fields, changed: instant(entry.changed) });
  });
}

/** @type {(items: Record<string, any>[]) => Map<string, any>} */
const byId = remembering((items) => new Map(items.map((it) => [it.id, it])));

/** @type {(device: Device, kind: string, item: Changed) => boolean} It may have, though nobody said so. */
const wasSent = (device, kind, { id }) => byId(device.all("sent")).has(`${kind} ${id}`);

/** @type {(device: Device, kind: string, item: Changed, ...shown: unknown[]) => Mark} */
function markOf(device, kind, { id, changed }, ...shown) {
  return { id: `${kind} ${id}`, up_to: changed, as: [device.name(), ...shown.map(Boolean)].join() };
}

/** @type {(device: Device, catalog: Catalog, person?: string) => Offer[]} `person` is their name in the archive. */
export function offersOf(device, catalog, person = device.name()) {
  const [included, sent] = [includedBy(device), byId(device.all("sent"))];
  const isOwn = computed(() => catalog.ownGames(person, entriesOf(device))); // once, if at all
  /** @param {Mark} mark */
  const isSent = ({ id, up_to, as }) =>
    sent.get(id)?.up_to >= up_to && (sent.get(id).as ?? as) === as;
  /** @type {(list: Offer["list"], id: string, about: About) => Offer} */
  const offer = (list, id, about) => ({
    ...about,
    list,
    what: `${list} ${id}`,
    isNew: !about.marks.every(isSent),
  });
  const deleted = device
    .listWithDeleted("writing")
    .filter((it) => it.deleted && wasSent(device, "writing", it));
  return [
    ...writingsOf(device).map((it) => offer("writings", it.id, aWriting(device, included, it))),
    ...deleted.map((it) => offer("removed", it.id, aRemoval(device, it))),
    ...daysOf(device).map(([day, ever]) =>
      offer("days", day, aDay(device, catalog, included, isOwn, day, ever)),
    ),
  ];
}

/** @type {(device: Device, included: Included, writing: import("../store/writings.js").Writing) => About} */
function aWriting(device, included, writing) {
  const { id, title, day, kind, by, sketch } = writing;
  const changed = Math.max(
    device.get("writing", id)?.changed ?? 0,
    designOf(device, id)?.changed ?? 0,
  );
  const versions = writing.versions.slice(included.versions ? -MAX_VERSIONS : -1);
  const all = device.all("comment").filter(({ comment }) => comment.game_id === id);
  const agreed = all.filter((it) => included.comments && it.comment.publish && !it.deleted);
  const said = all.filter((it) => agreed.includes(it) || wasSent(device, "comment", it));
  const comments = said.map((it) => ({
    ...it.comment,
    ...(!agreed.includes(it) && { text: "Withdrawn.", publish: false }),
    // An old link that is opened late must not undo its author's later No.
    changed: "deleted" in it ? instant(it.changed) : it.comment.at,
  }));
  const { number } = latestOf(writing);
  const facts = dotted(
    kind ?? (sketch ? "sketch" : "game"),
    by.length > 1 && `with ${by.slice(1).join(", ")}`,
    number > 1 && `version ${number}`,
    agreed.length && counted(agreed.length, "comment"),
  );
  const marks = [
    markOf(device, "writing", { id, changed }, versions.length > 1),
    ...said.map((it) => markOf(device, "comment", it, agreed.includes(it))),
  ];
  const whole = { ...writing, versions, changed: instant(changed) };
  const contents = () => ({ [kind ? "posts" : "games"]: [whole], comments });
  return { day, label: () => [title, facts], marks, contents };
}

/** @type {(device: Device, writing: import("../store/device.js").Item) => About} */
const aRemoval = (device, { id, day, title, changed }) => ({
  day,
  label: () => [title, "You deleted it here."],
  marks: [markOf(device, "writing", { id, changed })],
  contents: () => ({ removed: [id], removed_at: [[id, instant(changed)]] }),
});

/** @type {(device: Device) => [string, Entry[]][]} Each day, with the hours that are or were sent as its. */
function daysOf(device) {
  const days = new Map();
  for (const entry of device.listWithDeleted("entry").map(asEntry)) {
    const now = entry.deleted ? [] : [entry.day];
    const ever = wasSent(device, "entry", entry) ? [entry.day, ...(entry.former_days ?? [])] : now;
    for (const day of ever) days.set(day, (days.get(day) ?? new Set()).add(entry));
  }
  return [...days.keys()]
    .sort()
    .reverse()
    .map((day) => [day, [...days.get(day)]]);
}

/** @type {(device: Device, catalog: Catalog, included: Included, isOwn: {value: (entry: Entry) => boolean}, day: string, ever: Entry[]) => About} */
function aDay(device, catalog, included, isOwn, day, ever) {
  const { notes, companions } = included;
  const marks = ever.map((it) =>
    markOf(device, "entry", it, notes && it.note, companions && it.companions.length),
  );
  function label() {
    const titles = onDay(ever, day).map(({ game }) => catalog.bySlug.get(game)?.title ?? game);
    return [longDate(day), titles.join(", ") || "Its hours are taken out."];
  }
  function contents() {
    const gone = ever.filter((it) => it.deleted || it.day !== day);
    const removed = withoutEmpty({ removed: gone.map(({ id }) => id) });
    const removed_at = gone.map(({ id, changed }) => [id, instant(changed)]);
    const entries = sharedEntries(ever, day, included, isOwn.value);
    return { days: [{ person: device.name(), day, entries, ...removed }], removed_at };
  }
  return { day, label, marks, contents };
}

/** @type {(chosen: Offer[]) => Record<string, any>} All of a hand-in that a link can hold, but `made`. */
export function sharedOf(chosen) {
  const parts = chosen.map(({ contents }) => contents()).reverse();
  /** @param {string} name */
  const all = (name) => parts.flatMap((part) => part[name] ?? []);
  const lists = ["games", "posts", "comments", "days", "removed"].map((name) => [name, all(name)]);
  const removed_at = all("removed_at").length && Object.fromEntries(all("removed_at"));
  return withoutEmpty({ ...Object.fromEntries(lists), removed_at });
}

/**
 * A page cannot know that a file has gone. It may have, so from now on it can be taken back, and
 * the question waits for its own person, however long they are away in their email.
 * @type {(device: Device, chosen: Offer[]) => void}
 */
export function markAsOffered(device, chosen) {
  const marks = chosen.flatMap((offer) => offer.marks);
  for (const { id } of marks) if (!device.get("sent", id)) device.put("sent", id, { up_to: 0 });
  device.setSetting(sendingKey(device), marks);
}

/** @param {Device} device */
export const sendingKey = (device) => `sending:${device.store.read("current")}`;

/** @param {Device} device */
export function markAsSent(device) {
  for (const { id, ...mark } of device.setting(sendingKey(device)) ?? [])
    device.put("sent", id, mark);
  device.setSetting(sendingKey(device), null);
}
