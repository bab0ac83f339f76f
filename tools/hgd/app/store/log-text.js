// A day as a log file, the YAML of content/logs/. Only the form that is written here is read.

/** @typedef {import("./hours.js").SharedDay} SharedDay */

/** @param {SharedDay} shared */
export function logText({ person, day, entries }) {
  const lines = entries.flatMap((entry) =>
    Object.entries(entry).map(([name, value], i) => `  ${i ? " " : "-"} ${name}: ${quoted(value)}`),
  );
  return `${[`person: ${quoted(person)}`, `day: ${day}`, "entries:", ...lines].join("\n")}\n`;
}

/**
 * @param {string} text
 * @returns {{person: unknown, day: unknown, entries: Record<string, unknown>[]}}
 * @throws {RangeError} naming the line that is not as it was written
 */
export function readLog(text) {
  /** @type {Record<string, unknown>} */
  const head = {};
  /** @type {Record<string, unknown>[]} */
  const entries = [];
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (/^\s*(#.*|---|entries:\s*)?$/.test(line.trimEnd())) continue;
    const [, dash, name, value] = line.trim().match(/^(- +)?([a-z_]+): +(.+)$/) ?? [];
    if (dash) entries.push({});
    const fields = name === "person" || name === "day" ? head : entries.at(-1);
    const read = name === "day" ? value.replaceAll('"', "") : unquoted(value);
    if (!fields || read === undefined || name in fields) {
      throw new RangeError(`Line ${index + 1} is not as the Log page wrote it.`);
    }
    fields[name] = read;
  }
  return { person: head.person, day: head.day, entries };
}

/**
 * JSON's strings are YAML too, once the characters that YAML treats specially are escaped.
 * @param {unknown} value
 */
const quoted = (value) =>
  escaped(JSON.stringify(value), /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g);

/**
 * @param {string} json
 * @param {RegExp} characters those to write as \u0000
 */
export const escaped = (json, characters) =>
  json.replace(characters, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** @param {string} text */
function unquoted(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
