// What a person could publish, and the hand-in of what they choose. docs/formats.md has its format.

import { longDate } from "../../web/scripts/clock.js";
import { withoutEmpty } from "../../web/scripts/json.js";
import { counted } from "../day/words.js";
import { asEntry, entriesOf } from "../store/hours.js";
import { designOf, latestOf, MAX_VERSIONS, writingsOf } from "../store/writings.js";

/**
 * @typedef {import("../store/device.js").Device} Device
 * @typedef {import("../store/catalog.js").Catalog} Catalog
 * @typedef {Record<string, boolean>} Included versions, comments, notes and companions
 * @typedef {{id: string, up_to: number, as: string}} Mark which change is sent, and in what form
 *
 * @typedef {object} Offer one thing to tick
 * @property {"writings" | "days" | "removed"} list
 * @property {string} what names its tick
 * @property {string} day
 * @property {string} title
 * @property {string} facts
 * @property {boolean} isNew whether the archive has yet to hear of it as it now is
 * @property {Mark[]} marks
 * @property {() => Record<string, any[]>} contents its part of a hand-in's lists
 */

const INCLUDED_AT_FIRST = { versions: true, comments: true, notes: false, companions: false };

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
export const includedBy = (device) =>
  Object.fromEntries(
    Object.entries(INCLUDED_AT_FIRST).map(([what, usual]) => [
      what,
      choiceOf(device, what) ?? usual,
    ]),
  );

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

/** @type {(device: Device, catalog: Catalog, day: string, included: Included, person: string) => Record<string, any>[]} */
export function sharedEntries(device, catalog, day, included, person) {
  const all = entriesOf(device);
  const isOwn = catalog.ownGames(person, all);
  const entries = all.filter((entry) => entry.day === day);
  entries.sort((a, b) => Date.parse(a.at) - Date.parse(b.at) || a.id.localeCompare(b.id));
  return entries.map((entry) => {
    const { id, at, mode, game, game_id, sketch, with_others } = entry;
    const own = mode === "play" && isOwn(entry); // the archive may never see the design's day
    const [note, companions] = [
      included.notes && entry.note,
      included.companions && entry.companions,
    ];
    const fields = { id, at, mode, game, game_id, sketch, own, with_others, companions, note };
    return withoutEmpty({ ...fields, changed: instant(entry.changed) });
  });
}

/** @type {(device: Device, catalog: Catalog, person?: string) => Offer[]} `person` is their name in the archive. */
export function offersOf(device, catalog, person = device.name()) {
  const sent = new Map(device.all("sent").map((it) => [it.id, it]));
  /** @type {(kind: string) => (item: {id: string}) => boolean} It may have, though nobody said so. */
  const wasSent = (kind) => (item) => sent.has(`${kind} ${item.id}`);
  /** @param {Mark} mark */
  const isNew = ({ id, up_to, as }) =>
    !(sent.get(id)?.up_to >= up_to) || (sent.get(id)?.as ?? as) !== as;
  const offers = [
    ...writingOffers(device, wasSent),
    ...dayOffers(device, catalog, person, wasSent("entry")),
  ];
  return offers.map((offer) => ({ ...offer, isNew: offer.marks.some(isNew) }));
}

/** @type {(device: Device, kind: string, item: {id: string, changed: number}, ...shown: unknown[]) => Mark} */
function markOf(device, kind, { id, changed }, ...shown) {
  return { id: `${kind} ${id}`, up_to: changed, as: [device.name(), ...shown.map(Boolean)].join() };
}

/** @type {(device: Device, wasSent: (kind: string) => (item: {id: string}) => boolean) => Omit<Offer, "isNew">[]} */
function writingOffers(device, wasSent) {
  const included = includedBy(device);
  const written = writingsOf(device).map((writing) => {
    const { id, title, day, kind, by, sketch } = writing;
    const changed = Math.max(
      device.get("writing", id)?.changed ?? 0,
      designOf(device, id)?.changed ?? 0,
    );
    const versions = writing.versions.slice(included.versions ? -MAX_VERSIONS : -1);
    const all = device.all("comment").filter(({ comment }) => comment.game_id === id);
    const agreed = all.filter((it) => included.comments && it.comment.publish && !it.deleted);
    const said = all.filter((it) => agreed.includes(it) || wasSent("comment")(it));
    const comments = said.map((it) => ({
      ...it.comment,
      ...(!agreed.includes(it) && { text: "Withdrawn.", publish: false }),
      // An old link that is opened late must not undo its author's later No.
      changed: "deleted" in it ? instant(it.changed) : it.comment.at,
    }));
    const { number } = latestOf(writing);
    const facts = [
      kind ?? (sketch ? "sketch" : "game"),
      by.length > 1 && `with ${by.slice(1).join(", ")}`,
      number > 1 && `version ${number}`,
      agreed.length && counted(agreed.length, "comment"),
    ];
    const marks = [
      markOf(device, "writing", { id, changed }, versions.length > 1),
      ...said.map((it) => markOf(device, "comment", it, agreed.includes(it))),
    ];
    const contents = () => ({
      [kind ? "posts" : "games"]: [{ ...writing, versions, changed: instant(changed) }],
      comments,
    });
    return {
      list: "writings",
      what: `writings ${id}`,
      day,
      title,
      facts: facts.filter(Boolean).join(" · "),
      marks,
      contents,
    };
  });
  const deleted = device
    .listWithDeleted("writing")
    .filter((it) => it.deleted && wasSent("writing")(it));
  const removed = deleted.map(({ id, day, title, changed }) => {
    const contents = () => ({ removed: [id], removed_at: [[id, instant(changed)]] });
    const marks = [markOf(device, "writing", { id, changed })];
    return {
      list: "removed",
      what: `removed ${id}`,
      day,
      title,
      facts: "You deleted it here.",
      marks,
      contents,
    };
  });
  return /** @type {any} */ ([...written, ...removed]);
}

/** @type {(device: Device, catalog: Catalog, person: string, wasSent: (item: {id: string}) => boolean) => Omit<Offer, "isNew">[]} */
function dayOffers(device, catalog, person, wasSent) {
  const included = includedBy(device);
  /** @type {Map<string, import("../store/hours.js").Entry[]>} Each hour that is, or was sent as, a day's. */
  const days = new Map();
  for (const entry of device.listWithDeleted("entry").map(asEntry)) {
    const ever = wasSent(entry)
      ? [entry.day, ...(entry.former_days ?? [])]
      : entry.deleted
        ? []
        : [entry.day];
    for (const day of new Set(ever)) days.set(day, [...(days.get(day) ?? []), entry]);
  }
  return [...days]
    .sort(([a], [b]) => b.localeCompare(a))
    .map(([day, ever]) => {
      const gone = ever.filter((it) => it.deleted || it.day !== day);
      const kept = ever
        .filter((it) => !gone.includes(it))
        .sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
      const facts = kept.map(({ game }) => catalog.bySlug.get(game)?.title ?? game).join(", ");
      const marks = ever.map((it) =>
        markOf(
          device,
          "entry",
          it,
          included.notes && it.note,
          included.companions && it.companions.length,
        ),
      );
      const contents = () => {
        const entries = sharedEntries(device, catalog, day, included, person);
        const removed = withoutEmpty({ removed: gone.map(({ id }) => id) });
        const removed_at = gone.map(({ id, changed }) => [id, instant(changed)]);
        return { days: [{ person: device.name(), day, entries, ...removed }], removed_at };
      };
      return {
        list: "days",
        what: `days ${day}`,
        day,
        title: longDate(day),
        facts: facts || "Its hours are taken out.",
        marks,
        contents,
      };
    });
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
