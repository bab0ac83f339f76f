// A hand-in as a file.

import { photosOf } from "../../web/editor/photos.js";
import { base64Of, jsonOf, withoutEmpty } from "../../web/scripts/json.js";
import { newId } from "../../web/scripts/names.js";
import { fileName } from "../day/words.js";
import { misfitIn } from "../store/shapes.js";
import { latestOf } from "../store/writings.js";

const MAX_BYTES = 25_000_000;

/**
 * It is called .txt because a phone's share sheet refuses most other kinds of file.
 * @param {import("../store/device.js").Device} device
 * @param {Record<string, any>} shared
 * @param {string} [key] only for the archive's contact, since whoever has it can publish as them
 * @throws {RangeError} with a message to show
 */
export async function handInFile(device, shared, key) {
  const wrong = misfitIn("Shared", shared);
  if (wrong) throw new RangeError(`A “${wrong}” is too long to publish. Shorten it, or tick less.`);
  /** @param {import("../store/writings.js").Writing} writing A photo that was taken out stays here. */
  async function withPictures(writing) {
    const pictures = [];
    for (const [name, photo] of await photosOf(latestOf(writing).text, device.pictures))
      pictures.push({ name, data: await base64Of(photo) });
    return { ...writing, ...withoutEmpty({ pictures }) };
  }
  const [games, posts] = await Promise.all(
    [shared.games, shared.posts].map((list) => list && Promise.all(list.map(withPictures))),
  );
  const head = { hourly_game_day: "hand-in", format: 1, person: device.name(), key, consent: true };
  const ending = `hand-in-${shared.made.slice(0, 10)}-${newId().slice(0, 4)}.txt`;
  const text = jsonOf({ ...head, ...shared, games, posts }, 1);
  const file = new File([text], fileName(head.person, ending), { type: "text/plain" });
  if (file.size > MAX_BYTES)
    throw new RangeError("That is over 25 MB, which is the limit. Tick less.");
  return file;
}
