// Logging a play from another page, with one tap.

import { hourOf, stamp } from "../../web/scripts/clock.js";
import { askParty, findParty } from "../party/finding.js";
import { Catalog } from "../store/catalog.js";
import { openDevice } from "../store/device.js";
import { entriesOf, logHour } from "../store/hours.js";

/**
 * Logs this hour, at the party if this browser has joined one, and once however often it is asked.
 * @param {{slug: string, title: string, id?: string}} played one of the archive's games
 * @param {boolean} withOthers
 * @returns {Promise<{isLogged: boolean, words: string}>} with what to tell the player
 */
export async function logPlay(played, withOthers) {
  const { slug: game, id: game_id } = played;
  const [party, hour] = [await findParty(), hourOf(stamp(new Date()))];
  if (party) {
    const company = withOthers ? { with_others: "yes" } : undefined;
    const form = { csrf: party.csrf, unless_logged: "yes", mode: "play", game, ...company };
    return askParty(party.entries, form).then(
      () => ({ isLogged: true, words: `Saved at the party, as ${party.name}.` }),
      (error) => ({ isLogged: false, words: `Not logged. ${error.message}` }),
    );
  }
  const device = openDevice();
  if (!device.name()) device.people.add(prompt("Your name, for My day") ?? "");
  if (!device.name()) return { isLogged: false, words: "Not logged. Give your name first." };
  const plays = entriesOf(device).filter((it) => it.mode === "play" && hourOf(it.at) === hour);
  // It may have been logged by its title, as when the catalog had not loaded.
  const onlyThis = new Catalog({ games: [{ ...played, designers: [] }] });
  const before = plays.find((it) => onlyThis.gameOf(it, device.name()));
  const with_others = Boolean(withOthers || before?.with_others); // a bot takes no friend away
  logHour(device, { id: before?.id, mode: "play", game, game_id, with_others });
  return { isLogged: !device.problem(), words: device.problem() || "Saved in My day." };
}
