// The games on this device that the catalog lacks: a person's own, and those kept from links.

/**
 * @param {import("./log.js").Log} log
 * @returns {import("./answers.js").OwnCopy[]}
 */
export function copiesOf({ device, catalog }) {
  const records = [...device.list("writing"), ...device.list("kept")];
  const games = records.filter(({ id, title, kind = "game" }) => {
    return kind === "game" && typeof title === "string" && !catalog.byId.has(id);
  });
  return games.map(({ id, title, by }) => ({ id, title, designers: Array.isArray(by) ? by : [] }));
}
