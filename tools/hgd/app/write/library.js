// A person's drafts, finished games and posts, comments, and games kept from links.

import { detailsOf, draftOf, isGame, textOf } from "../../web/editor/drafts.js";
import { dayOf, stamp } from "../../web/scripts/clock.js";
import { withoutEmpty } from "../../web/scripts/json.js";
import { isSameName, newId, tidy } from "../../web/scripts/names.js";
import { latestOf, MAX_VERSIONS } from "../read/shared.js";
import { entriesOf, logHour } from "../store/hours.js";
import { keep, keptOn } from "../store/kept.js";

/**
 * @typedef {import("../store/device.js").Device} Device
 * @typedef {import("../store/records.js").Stamps} Stamps
 * @typedef {import("../../web/editor/drafts.js").Draft} Draft
 * @typedef {import("../read/shared.js").Writing} Writing
 * @typedef {import("../read/shared.js").Comment} Comment
 */

const ENDS_IN_MARKS = /(\||\.jpg\))$/; // of a table or photo, which more words would run into

export class Library {
  /** @param {Device} device */
  constructor(device) {
    this.device = device;
  }

  /** The latest first. */
  drafts() {
    const stored = this.device.list("draft").sort((a, b) => b.changed - a.changed);
    const drafts = stored.map(({ id }) => this.draft(id)).filter((draft) => draft !== null);
    return drafts.filter(({ title, rules }) => tidy(title + rules));
  }

  /**
   * What is being typed for a game, or else the start of its next version.
   * @param {string} id
   * @returns {Draft | null}
   */
  draft(id) {
    const [typed, writing] = [this.device.get("draft", id), this.writing(id)];
    if (!writing) return typed && this.#isMine(typed) ? bare(typed) : null;
    const { number, text } = latestOf(writing);
    const rules = ENDS_IN_MARKS.test(text) ? `${text}\n\n` : text;
    return { ...draftOf(writing, rules), id, note: "", ...bare(typed), version: String(number) };
  }

  /**
   * Edits are counted for each device, so that a merge can tell an old copy from a different one.
   * @param {Draft} draft
   */
  saveDraft(draft) {
    const { device } = this;
    if (!device.setting("id")) device.setSetting("id", newId());
    const [here, before] = [device.setting("id"), device.records.get("draft", draft.id)?.edits];
    const edits = { ...before, [here]: (before?.[here] ?? 0) + 1 };
    return device.put("draft", { ...draft, id: draft.id, edits });
  }

  /** The latest first. */
  writings() {
    const stored = /** @type {(Writing & Stamps)[]} */ (this.device.list("writing"));
    return stored.sort((a, b) => Date.parse(b.at) - Date.parse(a.at));
  }

  /**
   * One of this person's own, with the name, hour and “sketch” that the Log page now has.
   * @param {string} id
   * @returns {Writing | null}
   */
  writing(id) {
    // Read afresh, as its draft is: a list lags until another tab's change is announced.
    const stored = this.device.get("writing", id);
    if (!stored || !this.#isMine(stored)) return null;
    const { at, day, sketch } = this.designOf(id) ?? stored;
    const by = [...new Set([this.device.name() || stored.by[0], ...stored.by.slice(1)])];
    const { sketch: _, ...rest } = /** @type {Writing} */ (bare(stored));
    return { ...rest, by, at, day, ...withoutEmpty({ sketch }) };
  }

  /**
   * The entry for the hour in which a game was designed.
   * @param {string} id
   */
  designOf(id) {
    return entriesOf(this.device).find(({ mode, game_id }) => mode === "design" && game_id === id);
  }

  /**
   * Makes the next version, and logs a new game's hour. A title alone is logged, and stays a draft.
   * @param {Draft} draft
   * @returns {Writing | null}
   */
  finish(draft, now = stamp(new Date())) {
    const { device } = this;
    if (!device.name()) device.people.choose(draft.person);
    const stored = device.records.get("writing", draft.id);
    if (stored && !this.#isMine(stored))
      throw new RangeError("This belongs to somebody else who uses this device.");
    if (stored?.deleted) device.restore("writing", draft.id); // or its versions would be lost
    const before = this.writing(draft.id);
    const [details, text] = [detailsOf({ ...draft, person: device.name() }), textOf(draft)];
    if (before && isSame(before, details, text))
      throw new RangeError("Nothing has changed, so there is no new version to make.");
    if (before && before.versions.length >= MAX_VERSIONS)
      throw new RangeError(`It has ${MAX_VERSIONS} versions, which is the limit.`);

    if (isGame(draft)) this.#logDesign(draft, now, !before);
    if (!text) {
      this.saveDraft(draft);
      return null;
    }
    const number = before ? latestOf(before).number + 1 : 1;
    const version = { number, at: now, text, ...withoutEmpty({ note: tidy(draft.note ?? "") }) };
    const { at, day } = before ?? this.designOf(draft.id) ?? { at: now, day: dayOf(now) };
    const versions = [...(before?.versions ?? []), version];
    const writing = { id: draft.id, ...details, at, day, versions };
    // Until the game itself is stored, its draft is the only copy that would outlast the page.
    if (device.put("writing", writing)) device.erase("draft", draft.id);
    return writing;
  }

  /**
   * One entry for each game, however often it is finished, retitled or revised.
   * @param {Draft} draft
   * @param {string} now
   * @param {boolean} isNew
   */
  #logDesign({ id, title, sketch, at }, now, isNew) {
    const facts = { game: title, game_id: id, sketch: Boolean(sketch) };
    const byTitle = entriesOf(this.device).find(
      (it) =>
        it.mode === "design" &&
        !it.game_id &&
        it.day === dayOf(at || now) &&
        isSameName(it.game, title),
    );
    const logged = this.designOf(id) ?? (isNew && byTitle);
    if (logged) logHour(this.device, { ...facts, id: logged.id });
    else if (isNew) logHour(this.device, { ...facts, id, mode: "design", at: at || now });
  }

  /**
   * @param {string} id
   * @returns {Writing | null}
   */
  kept(id) {
    return keptOn(this.device).find(({ writing }) => writing.id === id)?.writing ?? null;
  }

  /**
   * Whether this version of it, or a later one, is here already.
   * @param {Writing} writing
   */
  has(writing) {
    const here = this.writing(writing.id) ?? this.kept(writing.id);
    return here !== null && latestOf(here).number >= latestOf(writing).number;
  }

  /** @param {Writing} writing somebody else's, from a link */
  keep(writing) {
    if (!this.has(writing)) keep(this.device, writing);
  }

  /**
   * Oldest first, whoever on this device received or wrote them.
   * @param {string} id a game's
   */
  commentsOn(id) {
    const all = /** @type {(Comment & Stamps)[]} */ (this.device.records.all("comment"));
    const comments = all.filter((comment) => comment.game_id === id && !comment.deleted);
    return comments.sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
  }

  /**
   * The name of whoever wrote it, if that was on this device.
   * @param {string} id
   */
  writerOf(id) {
    const { people } = this.device;
    const writing = this.device.get("writing", id);
    const owner = writing && (writing.owner ?? people.firstId());
    return owner && people.all().find(({ ids }) => ids.includes(owner))?.name;
  }

  /** Removes photos that nothing shows any more, not even something that can be brought back. */
  async removeUnusedPhotos() {
    const { pictures, records } = this.device;
    const names = await pictures.ids();
    const texts = JSON.stringify([records.all("draft"), records.all("writing")]);
    for (const name of names) if (!texts.includes(name)) await pictures.remove(name);
  }

  /** @param {Stamps} record */
  #isMine({ owner = this.device.people.firstId() }) {
    return owner === undefined || Boolean(this.device.people.current()?.ids.includes(owner));
  }
}

/**
 * A record without what only this device needs to know.
 * @param {Record<string, any> | null | undefined} record
 * @returns {any}
 */
export function bare(record) {
  if (!record) return null;
  const { changed: _changed, owner: _owner, deleted: _deleted, edits: _edits, ...rest } = record;
  return rest;
}

/**
 * @param {Writing} writing
 * @param {import("../../web/editor/drafts.js").Details} details
 * @param {string} text
 */
const isSame = (writing, details, text) =>
  JSON.stringify(draftOf(writing, latestOf(writing).text)) ===
  JSON.stringify(draftOf(details, text));
