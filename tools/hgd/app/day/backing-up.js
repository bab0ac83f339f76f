// Saving a backup, and opening one.

import { today } from "../../web/scripts/clock.js";
import { button, byId, element } from "../../web/scripts/elements.js";
import { backupText, openBackup } from "../store/backup.js";
import { download } from "./exporting.js";
import { counted, fileName } from "./words.js";

/** @typedef {import("./log.js").Log} Log */

const NOUNS = {
  entry: "hour",
  writing: "game",
  draft: "draft",
  comment: "comment",
  kept: "kept game",
  saved: "saved game",
  picture: "picture",
};

/** @param {Log} log */
export function enableBackups(log) {
  const chooser = byId("backup-file", HTMLInputElement);
  byId("back-up").onclick = () => save(log);
  byId("open-backup").onclick = () => chooser.click();
  chooser.onchange = async () => {
    const replies = [];
    for (const file of [...(chooser.files ?? [])]) replies.push(await open(log, file));
    chooser.value = "";
    log.show();
    tell(...replies);
  };
}

/** @param {(string | Node)[]} paragraphs */
const tell = (...paragraphs) =>
  byId("backed-up").replaceChildren(...paragraphs.map((each) => element("p", {}, each)));

/** @param {Log} log */
async function save({ device }) {
  const [name, text] = [fileName(device.name(), `backup-${today()}.txt`), await backupText(device)];
  download(name, "text/plain", text);
  const files = [new File([text], name, { type: "text/plain" })];
  const send = () => navigator.share({ files }).catch(() => {});
  tell(
    `Look for ${name} in your downloads. It has your private notes in it.`,
    ...(navigator.canShare?.({ files }) ? [button("Send it to my other device", send)] : []),
  );
}

/**
 * @param {Log} log
 * @param {File} file
 */
async function open({ device }, file) {
  try {
    const { changes, isStored, person } = await openBackup(device, file);
    if (!isStored)
      return `${file.name} is open, but this browser could not store all of it. Keep the file.`;
    const counts = Object.entries(NOUNS).filter(([kind]) => changes[kind]);
    const what = counts.map(([kind, noun]) => counted(changes[kind], noun)).join(", ");
    const isOthers = person && device.people.named(person)?.id !== device.people.current()?.id;
    const whose = isOthers ? ` To see ${person}'s log, tap “Not you?” at the top.` : "";
    return `${file.name}: ${what ? `added or updated ${what}` : "no new hours or games"}.${whose}`;
  } catch (error) {
    const why = error instanceof RangeError ? error.message : "It could not be read.";
    return `${file.name} was not opened. ${why}`;
  }
}
