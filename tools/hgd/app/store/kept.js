// Other people's games, kept from links.

/**
 * @typedef {import("./device.js").Device} Device
 * @typedef {import("../read/shared.js").Writing} Writing
 */

/**
 * The current person's, the latest first. `key` is the id of the record that holds it.
 * @param {Device} device
 * @returns {{key: string, writing: Writing}[]}
 */
export const keptOn = (device) =>
  device
    .list("kept")
    .sort((a, b) => b.changed - a.changed)
    .map(({ changed: _changed, owner: _owner, ...kept }) => ({
      key: kept.id,
      writing: /** @type {Writing} */ ({ ...kept, id: kept.id.split("-")[0] }),
    }));

/** @type {(device: Device, id: string) => boolean} */
export const isKept = (device, id) => keptOn(device).some(({ writing }) => writing.id === id);

/**
 * Everyone who shares a device has their own copy, which only they can delete.
 * @param {Device} device
 * @param {Writing} writing
 */
export function keep(device, writing) {
  const own = device.listWithDeleted("kept").find(({ id }) => id.split("-")[0] === writing.id);
  const suffix = device.records.get("kept", writing.id) ? `-${device.people.current()?.id}` : "";
  device.put("kept", { ...writing, id: own?.id ?? writing.id + suffix });
}
