// What a link holds. A stranger may have made it, so all of it is checked.

import { whyTooCostly } from "../../web/editor/limits.js";
import { misfitIn, onlyFields } from "../store/shapes.js";
import { latestOf } from "../store/writings.js";

/**
 * @typedef {import("../store/writings.js").Writing} Writing
 * @typedef {{person: string, day: string, entries?: import("../store/hours.js").Hour[]}} Day
 * @typedef {{writings: Writing[], comments: import("../store/writings.js").Comment[], days: Day[]}} Shared
 */

/** @type {(json: any) => Shared} It throws a RangeError, with a message for the reader. */
export function checkedShared(json) {
  const wrong = misfitIn("Shared", json);
  if (wrong)
    throw new RangeError(`This link is damaged: its “${wrong}” is missing, too long or misshapen.`);
  /** @type {(list: string, model: string) => any[]} */
  const all = (list, model) =>
    (json[list] ?? []).map((/** @type {any} */ it) => onlyFields(model, it));
  const writings = [...all("games", "SharedGame"), ...all("posts", "SharedPost")];
  if (whyTooCostly(writings.map((it) => latestOf(it).text).join("\n\n")))
    throw new RangeError("This link has more tables or marks than a page can show.");
  const [comments, days] = [all("comments", "SharedComment"), all("days", "SharedDay")];
  if (!(writings.length + comments.length + days.length))
    throw new RangeError("This link holds nothing to read.");
  return { writings, comments, days };
}
