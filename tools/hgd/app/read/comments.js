// Making a comment on somebody else's game, and taking in one that has come by link.

import { stamp } from "../../web/scripts/clock.js";
import { newId } from "../../web/scripts/names.js";
import { latestOf } from "./shared.js";

/**
 * @typedef {import("../write/library.js").Library} Library
 * @typedef {import("./shared.js").Comment} Comment
 */

/**
 * This person's own, oldest first, whatever their name was then.
 * @param {Library} library
 * @param {string} id somebody else's game's
 */
export function commentsSentOn(library, id) {
  const own = new Set(library.device.list("comment").map((comment) => comment.id));
  return library.commentsOn(id).filter((comment) => own.has(comment.id));
}

/**
 * The same words again are the same comment, so that its author can change their Yes.
 * @param {Library} library
 * @param {import("./shared.js").Writing} writing
 * @param {string} text
 * @param {boolean} publish
 * @returns {Comment}
 */
export function makeComment(library, writing, text, publish) {
  const id = commentsSentOn(library, writing.id).find((it) => it.text === text)?.id ?? newId();
  const about = { game_id: writing.id, game: writing.title, version: latestOf(writing).number };
  const comment = {
    id,
    ...about,
    author: library.device.name(),
    at: stamp(new Date()),
    text,
    publish,
  };
  library.device.put("comment", comment);
  return comment;
}

/**
 * Puts a comment beside its game, if that was written on this device.
 * @param {Library} library
 * @param {Comment} comment
 */
export function receiveComment({ device }, comment) {
  const writing = device.get("writing", comment.game_id);
  if (!writing) return false;
  const known = device.records.get("comment", comment.id);
  if (!known || Date.parse(known.at) < Date.parse(comment.at))
    device.put("comment", { ...comment, owner: writing.owner });
  else if (known.deleted) device.restore("comment", comment.id);
  return true;
}
