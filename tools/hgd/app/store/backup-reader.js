// Reads and checks a backup, or a log that the Log page downloaded. It stores nothing.

import { tidy } from "../../web/scripts/names.js";
import { readLog } from "./log-text.js";

/**
 * @typedef {import("./records.js").Stored} Stored
 * @typedef {Record<string, (value: any) => boolean>} Shape a test for each field
 * @typedef {object} Backup
 * @property {string} person
 * @property {[string, Stored[]][]} records by kind
 * @property {{id: string, blob: Blob}[]} pictures
 * @property {boolean} isLog
 */

export const MAX_MEGABYTES = 200;

/** @type {(value: any) => boolean} */
const isText = (value) => typeof value === "string";
/** @type {(value: any) => boolean} */
const isName = (value) => isText(value) && tidy(value) !== "";
/** @type {(value: any) => boolean} */
const isFlag = (value) => typeof value === "boolean";
/** @type {(value: any) => boolean} */
const isDay = (value) => isText(value) && new Date(value).toJSON()?.slice(0, 10) === value;
/** @type {(value: any) => boolean} */
const isTime = (value) =>
  isText(value) &&
  /^.{10}T([01]\d|2[0-3]):[0-5]\d:[0-5]\d[+-](0\d|1[0-4]):[0-5]\d$/.test(value) &&
  isDay(value.slice(0, 10));
/** @type {(test: Shape[string]) => Shape[string]} */
const optional = (test) => (value) => value === undefined || test(value);
/** @type {(test: Shape[string]) => Shape[string]} */
const listOf = (test) => (value) => Array.isArray(value) && value.every(test);

/** @type {Shape} */
const RECORD = {
  id: isName,
  changed: (value) => Number.isSafeInteger(value) && value >= 0,
  owner: optional(isName),
  deleted: optional(isFlag),
  erased: optional(isFlag),
};
/** @type {Shape} */
const ENTRY = {
  day: isDay,
  at: isTime,
  mode: (value) => value === "play" || value === "design",
  game: isName,
  game_id: optional(isText),
  sketch: isFlag,
  own: isFlag,
  with_others: isFlag,
  companions: listOf(isText),
  note: isText,
  former_days: optional(listOf(isDay)),
};
// Only what the editor's pages cannot be shown without, so that a device's own backup always opens.
/** @type {Shape} */
const WRITING = {
  title: isText,
  by: listOf(isText),
  at: isText,
  day: isText,
  versions: (value) =>
    listOf((each) => isText(each?.text) && isText(each.at))(value) && value.length > 0,
};
const SHAPES = new Map([
  ["writing", WRITING],
  ["kept", WRITING],
  ["draft", { title: optional(isText), rules: optional(isText) }],
  ["comment", { game_id: isText, author: isText, at: isText, text: isText }],
  ["entry", ENTRY],
  ["person", { name: isName }],
  ["saved", { slug: isName }],
]);

/**
 * @param {Blob} file
 * @returns {Promise<Backup>}
 * @throws {RangeError} with a message to show
 */
export async function readBackup(file) {
  if (file.size > MAX_MEGABYTES * 1e6) {
    throw new RangeError(`It is larger than ${MAX_MEGABYTES} MB, the most that a backup may be.`);
  }
  const text = decoded(new Uint8Array(await file.arrayBuffer())).trim();
  if (text.startsWith("{")) return fromJson(text);
  if (/^person:/m.test(text)) return fromLog(text);
  throw new RangeError(text ? "It is neither a backup nor a downloaded log." : "It is empty.");
}

/** @param {Uint8Array} bytes */
function decoded(bytes) {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  try {
    return new TextDecoder(encoding ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new RangeError("It is not text in UTF-8. Use the file as it was downloaded.");
  }
}

/** @param {string} text */
function fromJson(text) {
  let data;
  try {
    data = JSON.parse(text);
  } catch {
    throw new RangeError("It is cut off or damaged. Use the file as it was downloaded.");
  }
  if (data.hourly_game_day === "hand-in") {
    throw new RangeError("It is a hand-in, which is for the archive. Make a backup instead.");
  }
  if (data.hourly_game_day !== "backup") throw new RangeError("It is not a backup.");
  if (data.format > 1) {
    throw new RangeError("A newer version of this site made it. Connect, reload, and try again.");
  }
  check("The backup", data, {
    format: (value) => value === 1,
    person: isText,
    records: (value) =>
      value instanceof Object &&
      Object.entries(value).every(
        ([kind, list]) => /^[a-z][\w-]*$/.test(kind) && Array.isArray(list),
      ),
    pictures: Array.isArray,
  });
  const records = Object.entries(data.records);
  for (const [kind, list] of records) checkRecords(kind, list);
  return { person: data.person, records, pictures: data.pictures.map(picture), isLog: false };
}

/**
 * @param {string} text
 * @returns {Backup}
 */
function fromLog(text) {
  const log = readLog(text);
  check("The log", log, { person: isName, day: isDay });
  // A log has no change times, and may lack notes, so any copy that a device has is the better.
  const blank = { sketch: false, own: false, with_others: false, companions: [], note: "" };
  const known = ["id", ...Object.keys(ENTRY)];
  const entries = log.entries.map((entry, index) => {
    const unknown = Object.keys(entry).find((name) => !known.includes(name));
    if (unknown) throw new RangeError(`Entry ${index + 1} has an unknown field, “${unknown}”.`);
    return { id: "", ...blank, ...entry, day: log.day, changed: 0 };
  });
  checkRecords("entry", entries);
  return { person: String(log.person), records: [["entry", entries]], pictures: [], isLog: true };
}

/**
 * @param {string} kind
 * @param {any[]} records
 */
function checkRecords(kind, records) {
  const shape = { ...RECORD, ...SHAPES.get(kind) };
  for (const [index, record] of records.entries()) {
    check(`Its ${kind} ${index + 1}`, record, record?.erased && record.deleted ? RECORD : shape);
  }
}

/**
 * @param {any} given
 * @param {number} index
 */
function picture(given, index) {
  const what = `Its picture ${index + 1}`;
  check(what, given, { id: isName, type: isText, data: isText });
  try {
    const text = atob(given.data);
    const bytes = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
    // Another type, such as SVG, could run as a page of this site.
    const type = given.type === "image/png" ? given.type : "image/jpeg";
    return { id: given.id, blob: new Blob([bytes], { type }) };
  } catch {
    throw new RangeError(`${what} is damaged.`);
  }
}

/**
 * @param {string} what
 * @param {any} value
 * @param {Shape} shape
 */
function check(what, value, shape) {
  const wrong = Object.keys(shape).find((name) => !shape[name](value?.[name]));
  if (wrong) throw new RangeError(`${what} has a missing or damaged “${wrong}”.`);
}
