// A game or draft that was changed on two devices keeps the words of both.

import { withoutEmpty } from "../../web/scripts/json.js";
import { isLater } from "./records.js";

/**
 * @typedef {import("./records.js").Stored} Stored
 * @typedef {import("../read/shared.js").Version} Version
 * @typedef {(later: Stored, earlier: Stored) => Stored | null} Joiner null if the later has it all
 */

const BETWEEN = "\n\n---\n\nFrom another device:\n\n";

/** @type {Map<string, Joiner>} */
const JOINERS = new Map([
  ["writing", withBothVersions],
  ["draft", withBothTexts],
]);

/**
 * The copy to merge in place of theirs. It is the same whichever device works it out.
 * @param {string} kind
 * @param {Stored | null} ours
 * @param {Stored} theirs
 */
export function joined(kind, ours, theirs) {
  if (!ours) return theirs;
  const [later, earlier] = isLater(theirs, ours) ? [theirs, ours] : [ours, theirs];
  const both = JOINERS.get(kind)?.(later, earlier);
  return both ? { ...both, changed: later.changed + 1 } : theirs;
}

/** @type {Joiner} */
function withBothVersions(later, earlier) {
  if (later.erased || earlier.erased) return null;
  /** @type {Version[]} */
  const versions = [...later.versions];
  let place = 0; // never before a version's own forerunner, even if a clock was wrong
  for (const version of earlier.versions) {
    const isSame = (/** @type {Version} */ it) => it.at === version.at && it.text === version.text;
    const known = versions.findIndex((it, i) => i >= place && isSame(it));
    if (known >= 0) place = known + 1;
    else if (!later.versions.some(isSame)) {
      while (Date.parse(versions[place]?.at) < Date.parse(version.at)) place++;
      versions.splice(place++, 0, version);
    }
  }
  if (versions.length === later.versions.length) return null;
  // The title and details go with the last version.
  const last = later.versions.includes(versions.at(-1)) ? later : earlier;
  const numbered = versions.map((version, i) => ({ ...version, number: i + 1 }));
  return { ...last, deleted: later.deleted, versions: numbered };
}

/** @type {Joiner} */
function withBothTexts(later, earlier) {
  const unseen = Object.entries(earlier.edits ?? {}).filter(
    ([device, count]) => count > (later.edits?.[device] ?? 0),
  );
  if (earlier.deleted || !unseen.length) return null;
  const edits = { ...later.edits, ...Object.fromEntries(unseen) };
  if (later.erased) return { ...earlier, edits };
  const [first = "", second = ""] = [later.rules, earlier.rules];
  const whole = [first, second].find((it) => it.includes(first) && it.includes(second));
  const rules = whole ?? first.trimEnd() + BETWEEN + second;
  return { ...earlier, ...withoutEmpty(later), deleted: undefined, rules, edits };
}
