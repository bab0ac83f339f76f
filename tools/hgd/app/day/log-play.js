// Logging a play from another page, with one tap.

import { hourOf, stamp } from "../../web/scripts/clock.js";
import { openDevice } from "../store/device.js";
import { entriesOf, logHour } from "../store/hours.js";

/**
 * Logs this hour, once however often it is asked.
 * @param {{game: string, game_id?: string, withOthers?: boolean}} play a slug, or a title with an id
 * @returns {Promise<{isLogged: boolean, words: string}>} with what to tell the player
 */
export async function logPlay({ game, game_id, withOthers }) {
  const device = openDevice();
  if (!device.name()) device.people.choose(prompt("Your name, for My day") ?? "");
  if (!device.name()) return { isLogged: false, words: "Not logged. Give your name first." };
  const now = hourOf(stamp(new Date()));
  const { id } = entriesOf(device).find((it) => it.game === game && hourOf(it.at) === now) ?? {};
  logHour(device, { id, mode: "play", game, game_id, with_others: withOthers });
  return { isLogged: !device.problem(), words: device.problem() || "Saved in My day." };
}
