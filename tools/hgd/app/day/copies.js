// The games on this device that the catalog lacks: a person's own, and those kept from links.

import { keptOn } from "../store/kept.js";

/**
 * @param {import("./log.js").Log} log
 * @returns {import("./answers.js").OwnCopy[]}
 */
export function copiesOf({ device, catalog }) {
  const records = [...device.list("writing"), ...keptOn(device).map(({ writing }) => writing)];
  const games = records.filter(({ id, kind }) => !kind && !catalog.byId.has(id));
  return games.map(({ id, title, by }) => ({ id, title, designers: by }));
}
