// What travels by link: other people's games, which are kept, and comments in both directions.

import { stamp } from "../../web/scripts/clock.js";
import { newId } from "../../web/scripts/names.js";
import { latestOf, writingOf } from "./writings.js";

/**
 * @typedef {import("./device.js").Device} Device
 * @typedef {import("./writings.js").Writing} Writing
 * @typedef {import("./writings.js").Comment} Comment
 */

/** @type {(device: Device, id: string) => Writing | undefined} Somebody else's, from a link. */
export const keptCopy = (device, id) =>
  device.list("kept").find(({ writing }) => writing.id === id)?.writing;

/** @type {(device: Device, writing: Writing) => void} Each person on a device has their own copy. */
export function keep(device, writing) {
  const here = writingOf(device, writing.id) ?? keptCopy(device, writing.id);
  if (here && latestOf(here).number >= latestOf(writing).number) return;
  const kept = device.listWithDeleted("kept").find((it) => it.writing.id === writing.id);
  device.put("kept", kept?.id ?? newId(), { writing, deleted: false });
}

/**
 * The same words again are the same comment, so that its author can change their Yes.
 * @type {(device: Device, writing: Writing, text: string, publish: boolean) => Comment}
 */
export function makeComment(device, writing, text, publish) {
  const sent = device.list("comment").map(({ comment }) => comment);
  const id = sent.find((it) => it.game_id === writing.id && it.text === text)?.id ?? newId();
  const about = { id, game_id: writing.id, game: writing.title, version: latestOf(writing).number };
  const comment = { ...about, author: device.name(), at: stamp(new Date()), text, publish };
  device.put("comment", id, { comment });
  return comment;
}

/** @type {(device: Device, comment: Comment) => void} It goes beside its game, if that is here. */
export function receiveComment(device, comment) {
  const writing = device.get("writing", comment.game_id);
  const known = device.get("comment", comment.id);
  const isLater = !known || Date.parse(known.comment.at) < Date.parse(comment.at);
  if (writing && isLater) device.put("comment", comment.id, { comment }, writing.owner);
}
