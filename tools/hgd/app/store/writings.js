// A person's drafts, their finished games and posts, and the comments on them.

import { detailsOf, draftOf, isGame, textOf } from "../../web/editor/drafts.js";
import { dayOf, stamp } from "../../web/scripts/clock.js";
import { withoutEmpty } from "../../web/scripts/json.js";
import { isSameName, tidy } from "../../web/scripts/names.js";
import { remembering } from "./device.js";
import { isEqual } from "./edits.js";
import { entriesOf, logHour } from "./hours.js";

/**
 * @typedef {import("./device.js").Device} Device
 * @typedef {import("./hours.js").Entry} Entry
 * @typedef {import("../../web/editor/drafts.js").Draft} Draft
 * @typedef {{number: number, at: string, text: string, note?: string}} Version
 * @typedef {{id: string, at: string, day: string, versions: Version[]}} History
 * @typedef {import("../../web/editor/drafts.js").Details & History} Writing a game or a post
 * @typedef {{id: string, game_id: string, game: string, version?: number}} About
 * @typedef {About & {author: string, at: string, text: string, publish?: boolean}} Comment
 */

export const MAX_VERSIONS = 100;
const ENDS_IN_MARKS = /(\||\.jpg\))$/; // of a table or photo, which more words would run into

/** @param {Writing} writing */
export const latestOf = ({ versions }) => versions[versions.length - 1];

/** @type {(item: import("./device.js").Item | null) => any} Without what only a device needs. */
function bare(item) {
  const { changed: _changed, owner: _owner, deleted: _deleted, ...rest } = item ?? {};
  return rest;
}

/** @type {(device: Device, kind: string, id: string) => import("./device.js").Item | null} */
function own(device, kind, id) {
  const item = device.get(kind, id);
  return item && !item.deleted && device.isMine(item) ? item : null;
}

/** @type {(device: Device, id: string) => Entry | undefined} */
export const designOf = (device, id) => designsIn(entriesOf(device)).get(id);

/** @type {(entries: Entry[]) => Map<string | undefined, Entry>} */
const designsIn = remembering(
  (entries) =>
    new Map(entries.filter(({ mode }) => mode === "design").map((it) => [it.game_id, it])),
);

/**
 * One of this person's own, with the name, hour and “sketch” that My day now has.
 * @type {(device: Device, id: string) => Writing | null}
 */
export function writingOf(device, id) {
  const stored = own(device, "writing", id);
  if (!stored) return null;
  const { at, day, sketch } = designOf(device, id) ?? stored;
  const by = [...new Set([device.name() || stored.by[0], ...stored.by.slice(1)])];
  return /** @type {Writing} */ (withoutEmpty({ ...bare(stored), by, at, day, sketch }));
}

/** @param {Device} device The latest first. */
export const writingsOf = (device) =>
  device
    .list("writing")
    .flatMap(({ id }) => writingOf(device, id) ?? [])
    .sort((a, b) => Date.parse(b.at) - Date.parse(a.at));

/**
 * What is being typed for a game, or else the start of its next version.
 * @type {(device: Device, id: string) => Draft | null}
 */
export function draftFor(device, id) {
  const [typed, writing] = [own(device, "draft", id), writingOf(device, id)];
  if (!writing) return typed && { title: "", rules: "", ...bare(typed), version: "" };
  const { number, text } = latestOf(writing);
  const rules = ENDS_IN_MARKS.test(text) ? `${text}\n\n` : text;
  return { ...draftOf(writing, rules), id, note: "", ...bare(typed), version: String(number) };
}

/** @param {Device} device The latest first. */
export const draftsOf = (device) =>
  device
    .list("draft")
    .map(({ id }) => draftFor(device, id))
    .filter((draft) => draft !== null)
    .filter(({ title, rules }) => tidy(title + rules));

/** @type {(device: Device, draft: Draft) => boolean} Only what was changed, so that merges are few. */
export function saveDraft(device, { id, version: _, ...typed }) {
  if (device.get("draft", id)?.deleted) device.erase("draft", id);
  const before = draftFor(device, id);
  const changes = Object.entries(typed).filter(([name, text]) => text !== (before?.[name] ?? ""));
  return device.put("draft", id, Object.fromEntries(changes));
}

/**
 * Makes the next version, and logs a new game's hour. A title alone is logged, and stays a draft.
 * @param {Device} device
 * @param {Draft} draft
 */
export function finish(device, draft, now = stamp(new Date())) {
  const { id } = draft;
  if (!device.name()) device.people.add(draft.person);
  const stored = device.get("writing", id) ?? device.get("draft", id);
  if (stored && !device.isMine(stored))
    throw new RangeError("This belongs to somebody else who uses this device.");
  if (stored?.deleted) device.setDeleted("writing", id, false); // or its versions would be lost
  const before = writingOf(device, id);
  const last = before && latestOf(before);
  const [details, text] = [detailsOf({ ...draft, person: device.name() }), textOf(draft)];
  if (last && isEqual(draftOf(before, last.text), draftOf(details, text)))
    throw new RangeError("Nothing has changed, so there is no new version to make.");
  if (before && before.versions.length >= MAX_VERSIONS)
    throw new RangeError(`It has ${MAX_VERSIONS} versions, which is the limit.`);

  if (isGame(draft)) logDesign(device, draft, now, !before);
  if (!text) return void saveDraft(device, draft);
  // Merged versions go in order of time, so none may come before its own forerunner.
  const soonest = last ? Date.parse(last.at) + 1000 : 0;
  const made = Date.parse(now) < soonest ? stamp(new Date(soonest)) : now;
  const note = withoutEmpty({ note: tidy(draft.note ?? "") });
  const version = { number: (last?.number ?? 0) + 1, at: made, text, ...note };
  const { at, day } = before ?? designOf(device, id) ?? { at: now, day: dayOf(now) };
  const { id: _, ...had } = before ?? {};
  const cleared = Object.keys(had).map((name) => [name, null]);
  const history = { at, day, versions: [...(before?.versions ?? []), version] };
  // Until the game itself is stored, its draft is the only copy that would outlast the page.
  if (device.put("writing", id, { ...Object.fromEntries(cleared), ...details, ...history }))
    device.erase("draft", id);
}

/**
 * One entry for each game, however often it is finished, retitled or revised.
 * @type {(device: Device, draft: Draft, now: string, isNew: boolean) => void}
 */
function logDesign(device, { id, title, sketch, at }, now, isNew) {
  const facts = { game: tidy(title), game_id: id, sketch: Boolean(sketch) };
  const byTitle = entriesOf(device)
    .filter((it) => it.mode === "design" && !it.game_id && it.day === dayOf(at || now))
    .find((it) => isSameName(it.game, title));
  const logged = designOf(device, id) ?? (isNew && byTitle);
  if (logged) logHour(device, { ...facts, id: logged.id });
  else if (isNew) logHour(device, { ...facts, id, mode: "design", at: at || now });
}

/** @type {(device: Device, id: string, title: string) => void} A game and its hour have one title. */
export function retitle(device, id, title) {
  if (own(device, "writing", id)) device.put("writing", id, { title });
  if (own(device, "draft", id)?.title) device.put("draft", id, { title });
}

/** @type {(device: Device, id: string) => Comment[]} Oldest first, whoever here wrote or got them. */
export const commentsOn = (device, id) =>
  device
    .all("comment")
    .flatMap(({ comment, deleted }) => (comment.game_id === id && !deleted ? comment : []))
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at));

/** @param {Device} device Those that nothing shows, not even something that can be brought back. */
export async function removeUnusedPhotos(device) {
  const names = await device.pictures.ids();
  const texts = JSON.stringify([device.all("draft"), device.all("writing")]);
  for (const name of names) if (!texts.includes(name)) await device.pictures.remove(name);
}
