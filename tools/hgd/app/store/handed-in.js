// What has been handed in. It is noted beside a record, so that noting it is never an edit.

/**
 * @typedef {import("./device.js").Device} Device
 * @typedef {import("./records.js").Stored} Stored
 */

/**
 * @param {Device} device
 * @param {string} kind
 * @param {Stored[]} records as they were when the hand-in was made
 */
export function markHandedIn(device, kind, records) {
  for (const { id, changed } of records) {
    device.records.merge("sent", { id: `${kind} ${id}`, changed });
  }
}

/**
 * Whether any version of it has been handed in.
 * @param {Device} device
 * @param {string} kind
 * @param {Stored} record
 */
export const wasHandedIn = (device, kind, record) =>
  device.records.byId("sent").has(`${kind} ${record.id}`);

/**
 * Whether the archive has yet to hear of it, of a change to it, or of its deletion.
 * @param {Device} device
 * @param {string} kind
 * @param {Stored} record
 */
export function isUnsent(device, kind, record) {
  const sent = device.records.byId("sent").get(`${kind} ${record.id}`);
  return sent ? sent.changed < record.changed : !record.deleted;
}
