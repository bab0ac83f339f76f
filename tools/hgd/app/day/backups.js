// Saving a backup, opening one, and whether the browser may erase a person's work.

import { counted } from "../../web/scripts/text.js";
import { html, signal } from "../drawing.js";
import { Button, download, words } from "../parts.js";
import { ask, reply } from "../reply.js";
import { device, today } from "../screen.js";
import { backupText, mergeBackup } from "../store/backup.js";
import { fileName } from "./words.js";

const NOUNS = {
  entry: "hour",
  writing: "game",
  draft: "draft",
  comment: "comment",
  kept: "kept game",
  saved: "saved game",
  picture: "picture",
};

export const isSafe = signal(false);
navigator.storage?.persisted?.().then((isKept) => {
  isSafe.value = isKept;
});

/** @type {{value: {prompt: () => void} | null}} */
const installing = signal(null);
addEventListener("beforeinstallprompt", (offer) => {
  installing.value = /** @type {any} */ (offer);
});

/** @type {Parameters<typeof mergeBackup>[2]} */
export const askIfSame = (theirs, ours) =>
  ask(
    html`This is the day of <b>${words(theirs.name)}</b>. Is that the same person as <b>${words(ours.name)}</b> on this device?`,
    "No, someone else",
    "Yes, the same",
  );

/** @param {import("../store/backup.js").Backup} backup It gives what happened, in words. */
export async function takeIn(backup, isSame = askIfSame) {
  const { changes, isStored } = await mergeBackup(device, backup, isSame);
  if (!isStored) return "This browser could not store all of it. Keep the original.";
  const counts = Object.entries(NOUNS).filter(([kind]) => changes[kind]);
  const what = counts.map(([kind, noun]) => counted(changes[kind], noun)).join(", ");
  const person = device.people.withId(backup.owner);
  const isOthers = person && person.id !== device.people.current()?.id;
  const whose = isOthers ? ` To see ${person.name}'s day, tap “Not you?” in My day.` : "";
  return `${what ? `Added or updated ${what}` : "No new hours or games"}.${whose}`;
}

/** @param {{target: HTMLInputElement}} event */
async function openFiles({ target }) {
  const files = [...(target.files ?? [])];
  const { readFile } = await import("../store/files.js");
  const replies = [];
  for (const file of files) {
    /** @param {Error} error */
    const refusal = (error) =>
      `Not opened. ${error instanceof RangeError ? error.message : "It could not be read."}`;
    replies.push(html`<p>${words(file.name)}: ${await readFile(file).then(takeIn, refusal)}</p>`);
  }
  target.value = "";
  reply.value = replies;
}

async function saveBackup() {
  const name = fileName(device.name(), `backup-${today.value}.txt`);
  const files = [new File([await backupText(device)], name, { type: "text/plain" })];
  download(files[0]);
  reply.value = html`<p>The backup is in your downloads. Keep it private: it has your notes, and lets anyone publish as you.</p>
    ${navigator.canShare?.({ files }) && html`<p><${Button} onClick=${() => navigator.share({ files }).catch(() => {})}>Send it to my other device<//></p>`}`;
}

// Only on a tap, because Firefox puts the question to the person.
async function askToKeep() {
  isSafe.value = await navigator.storage?.persist?.().catch(() => false);
  reply.value = html`<p>${isSafe.value ? "The browser has agreed to keep your work." : "The browser would not promise. Install the app, or save a backup."}</p>`;
}

function install() {
  if (installing.value) installing.value.prompt();
  else
    reply.value = html`<p>Choose Add to Home Screen in the browser's menu, or under Share on an iPhone. There the app starts empty, so save a backup here and open it in the app.</p>`;
  installing.value = null; // it can be used only once
}

/** @param {{isAtRisk: boolean}} props */
export const Backups = ({ isAtRisk }) => html`<section id="keep">
  <h2>Keep it safe</h2>
  <p class="quiet">Your work is only in this browser. A backup moves it to another.</p>
  ${isAtRisk && html`<p class="notice row" id="at-risk">Browsers may erase it: Safari does after seven days away. <${Button} onClick=${askToKeep}>Ask to keep it<//></p>`}
  <p class="row">
    <${Button} onClick=${saveBackup}>Save a backup<//>
    <${Button} onClick=${() => document.getElementById("backup-file")?.click()}>Open a backup<//>
    ${!matchMedia("(display-mode: standalone)").matches && html`<${Button} onClick=${install}>Install the app<//>`}
    <input type="file" id="backup-file" multiple hidden onChange=${openFiles} />
  </p>
</section>`;
