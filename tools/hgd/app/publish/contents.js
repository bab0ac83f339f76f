// What a person could hand in, and the hand-in of what they choose. docs/formats.md has its format.

import { photosOf } from "../../web/editor/photos.js";
import { stamp } from "../../web/scripts/clock.js";
import { base64Of, withoutEmpty } from "../../web/scripts/json.js";
import { fileName } from "../day/words.js";
import { jsonOf } from "../read/link.js";
import { latestOf, MAX_ITEMS, MAX_VERSIONS } from "../read/shared.js";
import { isUnsent, markHandedIn, wasHandedIn } from "../store/handed-in.js";
import { markDaysHandedIn, sharedDays } from "../store/hours.js";
import { bare } from "../write/library.js";

/**
 * @typedef {import("../write/library.js").Library} Library
 * @typedef {import("../read/shared.js").Writing} Writing
 *
 * @typedef {object} Choice
 * @property {string[]} writings ids
 * @property {string[]} removed ids of writings to take back
 * @property {string[]} days
 * @property {boolean} [versions] the earlier ones too
 * @property {boolean} [comments]
 * @property {boolean} [notes]
 * @property {boolean} [companions]
 */

const MAX_BYTES = 25_000_000;
const WITHDRAWN = { text: "Withdrawn.", publish: false };

/**
 * Those whose authors said Yes.
 * @param {Library} library
 * @param {string} id
 */
export const publishable = (library, id) => library.commentsOn(id).filter((it) => it.publish);

/**
 * Comments that were handed in, and whose Yes has been taken back or which have been deleted since.
 * @param {Library} library
 * @param {string} id
 */
export const withdrawn = ({ device }, id) =>
  device.records
    .all("comment")
    .filter((it) => it.game_id === id && (it.deleted || !it.publish))
    .filter((it) => wasHandedIn(device, "comment", it) && isUnsent(device, "comment", it));

/**
 * Games and posts that were handed in, and have been deleted since.
 * @param {Library} library
 */
export const takenBack = ({ device }) =>
  device
    .listWithDeleted("writing")
    .filter((it) => it.deleted && wasHandedIn(device, "writing", it))
    .filter((it) => isUnsent(device, "writing", it));

/**
 * Carries a respelled name, or a change to “sketch” on the Log page, into the games themselves.
 * The archive changes a record only for a new version, so one that it may have gets one.
 * @param {Library} library
 */
export function followLog(library, at = stamp(new Date())) {
  const { device } = library;
  for (const stored of library.writings()) {
    const now = library.writing(stored.id);
    if (!now || (now.by[0] === stored.by[0] && now.sketch === stored.sketch)) continue;
    const { number, text } = latestOf(now);
    const next = { number: number + 1, at, text, note: "Only its details have changed." };
    const needsNext = wasHandedIn(device, "writing", stored) && number < MAX_VERSIONS;
    device.put("writing", { ...now, versions: needsNext ? [...now.versions, next] : now.versions });
  }
}

export class HandIn {
  #library;
  #records;

  /**
   * @param {Library} library
   * @param {import("../store/catalog.js").Catalog} catalog
   * @param {Choice} choice
   */
  constructor(library, catalog, choice, made = stamp(new Date())) {
    const { days, notes, companions } = choice;
    const chosen = library.writings().filter(({ id }) => choice.writings.includes(id));
    const removed = takenBack(library).filter(({ id }) => choice.removed.includes(id));
    const comments = choice.comments ? chosen.flatMap(({ id }) => publishable(library, id)) : [];
    const gone = chosen.flatMap(({ id }) => withdrawn(library, id));
    const writings = chosen
      .flatMap(({ id }) => library.writing(id) ?? [])
      .map((it) => (choice.versions ? it : { ...it, versions: [latestOf(it)] }))
      .reverse();
    const lists = {
      games: writings.filter(({ kind }) => !kind),
      posts: writings.filter(({ kind }) => kind),
      comments: [...comments, ...gone.map((it) => ({ ...it, ...WITHDRAWN }))].map(bare),
      days: sharedDays(library.device, catalog, { days, notes, companions }),
      removed: removed.map(({ id }) => id),
    };
    if (Object.values(lists).some(({ length }) => length > MAX_ITEMS))
      throw new RangeError(`That is over ${MAX_ITEMS} of one kind. Hand some in at a time.`);
    this.#library = library;
    this.#records = { writing: [...chosen, ...removed], comment: [...comments, ...gone] };
    this.person = library.device.name();
    this.writings = writings;
    /** @type {import("../read/shared.js").Shared} All but its pictures, as a link can hold it. */
    this.shared = { made, ...withoutEmpty(lists) };
  }

  /** It is called .txt because a phone's share sheet refuses most other kinds of file. */
  async file() {
    const { made, games = [], posts = [], ...rest } = this.shared;
    const [withGames, withPosts] = await Promise.all(
      [games, posts].map((list) => Promise.all(list.map((it) => this.#withPictures(it)))),
    );
    const head = {
      hourly_game_day: "hand-in",
      format: 1,
      person: this.person,
      consent: true,
      made,
    };
    const all = { ...head, ...withoutEmpty({ games: withGames, posts: withPosts }), ...rest };
    const name = fileName(this.person, `hand-in-${made.slice(0, 10)}.txt`);
    const file = new File([jsonOf(all, 1)], name, { type: "text/plain" });
    if (file.size > MAX_BYTES)
      throw new RangeError("That is over 25 MB, which is the limit. Hand some in at a time.");
    return file;
  }

  /** People forget to say that it has gone, and must still be able to take it back. */
  markAsOffered() {
    for (const [kind, records] of Object.entries(this.#records)) {
      const unchanged = records.map(({ id }) => ({ id, changed: 0 }));
      markHandedIn(this.#library.device, kind, unchanged);
    }
  }

  markAsSent() {
    const { device } = this.#library;
    for (const [kind, records] of Object.entries(this.#records))
      markHandedIn(device, kind, records);
    markDaysHandedIn(device, this.shared.days ?? []);
  }

  /**
   * Only the latest version's: a photo that its writer took out stays on the device.
   * @param {Writing} writing
   */
  async #withPictures(writing) {
    const photos = await photosOf(latestOf(writing).text, this.#library.device.pictures);
    const pictures = await Promise.all(
      [...photos].map(async ([name, photo]) => ({ name, data: await base64Of(photo) })),
    );
    return { ...writing, ...withoutEmpty({ pictures }) };
  }
}
