// Everything that a person has deleted, to be brought back.

import { clockOf, longDate } from "../../web/scripts/clock.js";
import { button, byId, element } from "../../web/scripts/elements.js";
import { replySaved } from "./saved.js";

/**
 * @typedef {import("./log.js").Log} Log
 * @typedef {import("../store/hours.js").Entry} Entry
 */

/** @type {Record<string, (record: import("../store/records.js").Stored, log: Log) => string>} */
const DESCRIPTIONS = {
  entry: ({ game, game_id, mode, day, at }, { catalog, device }) => {
    const title = catalog.gameOf({ game, game_id }, device.name())?.title ?? game;
    return `${mode === "play" ? "Played" : "Designed"} ${title}, ${longDate(day)} at ${clockOf(at)}`;
  },
  writing: ({ title }) => `${title}, which you wrote`,
  draft: ({ title }) => `A draft of ${title || "something with no title"}`,
  kept: ({ title }) => `${title}, from a link`,
  comment: ({ author, game }) => `${author}'s comment on ${game}`,
};

/** @param {Log} log */
export function showDeleted(log) {
  const deleted = Object.keys(DESCRIPTIONS).flatMap((kind) => {
    const records = log.device.listWithDeleted(kind).filter((record) => record.deleted);
    return records.map((record) => ({ kind, record }));
  });
  const details = byId("deleted", HTMLDetailsElement);
  details.hidden = !deleted.length;
  details.ontoggle = () => showDeleted(log);
  const shown = details.open ? deleted.sort((a, b) => b.record.changed - a.record.changed) : [];
  const rows = shown.map(({ kind, record }) => {
    const words = element("span", { dir: "auto" }, DESCRIPTIONS[kind](record, log));
    return element("div", { className: "gap" }, words, bringBack(log, kind, record.id));
  });
  byId("deleted-list").replaceChildren(...rows);
}

/**
 * @param {Log} log
 * @param {string} kind
 * @param {string} id
 */
export const bringBack = (log, kind, id) =>
  button("Bring it back", () => {
    log.device.restore(kind, id);
    log.show();
    const record = log.device.get(kind, id);
    if (record && kind === "entry") replySaved(log, /** @type {Entry} */ (record));
    else if (record) log.reply([`Brought back: ${DESCRIPTIONS[kind](record, log)}.`]);
  });
