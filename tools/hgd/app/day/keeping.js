// Whether the browser may erase a person's work, installing, and keeping games offline.

import { byId } from "../../web/scripts/elements.js";
import { keepGames, keptOffline } from "../offline/offline.js";
import { isUnsent } from "../store/handed-in.js";
import { entriesOf } from "../store/hours.js";
import { savedSlugs } from "../store/marks.js";

/** @typedef {import("./log.js").Log} Log */

const PROGRESS_MS = 1000;

/** @param {Log} log */
export async function warnOfErasing(log) {
  let isSafe = await navigator.storage?.persisted?.().catch(() => false);
  function show() {
    byId("at-risk").hidden = byId("at-risk-link").hidden = isSafe || !hasUnsentWork(log.device);
  }
  // Only on a tap, because Firefox puts the question to the person.
  byId("ask-to-keep").onclick = async () => {
    isSafe = await navigator.storage?.persist?.().catch(() => false);
    byId("backed-up").textContent = isSafe
      ? "The browser has agreed to keep your work."
      : "The browser would not promise. Install the app, or save a backup.";
    show();
  };
  log.onShow(show);
  show();
}

/** @param {Log["device"]} device */
const hasUnsentWork = (device) =>
  device.list("draft").some(({ title, rules }) => title || rules) ||
  device.list("writing").some((writing) => isUnsent(device, "writing", writing)) ||
  device.list("entry").some((entry) => isUnsent(device, "entry", entry));

export function offerInstalling() {
  /** @type {(Event & {prompt?: () => void}) | null} */
  let offer = null;
  addEventListener("beforeinstallprompt", (event) => {
    offer = event;
  });
  byId("install").hidden = matchMedia("(display-mode: standalone)").matches;
  byId("install").onclick = () => {
    byId("how-to-install").hidden = offer !== null;
    offer?.prompt?.();
    offer = null; // it can be used only once
  };
}

/**
 * Keeps the games that have been logged or saved, and offers the rest.
 * @param {Log} log
 */
export function keepGamesOffline(log) {
  const { device, catalog } = log;
  const details = byId("offline", HTMLDetailsElement);
  let [asked, nextLook] = ["", 0];

  function keepMine() {
    const logged = entriesOf(device).flatMap(({ game }) => (catalog.bySlug.has(game) ? game : []));
    const slugs = [...new Set([...logged, ...savedSlugs(device)])];
    if (asked !== slugs.join()) keepGames(slugs);
    asked = slugs.join();
  }

  /** @param {boolean} [all] */
  async function look(all) {
    const kept = await keptOffline(all);
    if (!kept) return;
    if (all === false) asked = "";
    keepMine();
    showKept(kept);
    details.hidden = false;
    byId("keep-all").onclick = () => look(!kept.wantsAll);
    clearTimeout(nextLook);
    if (details.open && kept.wantsAll && kept.missing) nextLook = setTimeout(look, PROGRESS_MS);
  }

  log.onShow(keepMine);
  details.ontoggle = () => look();
  look();
}

/** @param {import("../offline/offline.js").Kept} kept */
function showKept({ bytes, files, missing, wantsAll, isAutomatic }) {
  const size = `${Math.ceil(bytes / 1e6)} MB`;
  const progress = missing
    ? `${Math.floor(100 * (1 - missing / files))}% of the archive is on this device. The rest comes while you are connected and have room.`
    : `The whole archive is on this device (${size}).`;
  byId("offline-state").textContent = wantsAll
    ? progress
    : "Games are kept on this device as you read, log or save them.";
  byId("keep-all").hidden = isAutomatic;
  byId("keep-all").textContent = wantsAll ? "Remove it" : `Keep the whole archive (${size})`;
}
