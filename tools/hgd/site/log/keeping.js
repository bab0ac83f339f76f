// Whether the browser may erase a person's work, installing, and keeping games offline.

import { button, byId, element } from "../../web/scripts/elements.js";
import { keepGames, keptOffline } from "../app/offline.js";
import { isUnsent } from "../device/handed-in.js";
import { entriesOf, unsentDays } from "../device/hours.js";
import { savedSlugs } from "../device/marks.js";

/** @typedef {import("./log.js").Log} Log */

const PROGRESS_MS = 1000;

const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

/** @param {Log} log */
export async function warnOfErasing(log) {
  const { device } = log;
  let isSafe = await navigator.storage?.persisted?.().catch(() => false);
  // Only on a tap, because Firefox puts the question to the person.
  const ask = button("Ask the browser to keep it", async () => {
    isSafe = await navigator.storage.persist().catch(() => false);
    byId("backed-up").textContent = isSafe
      ? "The browser has agreed to keep your work."
      : "The browser would not promise. Install the app, or save a backup.";
    show();
  });
  const notice = byId("at-risk");
  notice.append(
    "This browser may erase what you have not handed in. ",
    isInstalled()
      ? "Save a backup. "
      : element(
          "span",
          {},
          "Safari does after seven days without a visit. Save a backup, or ",
          element("a", { href: "#installing", onclick: openInstalling }, "install the app"),
          ". ",
        ),
    navigator.storage ? ask : "",
  );
  function show() {
    notice.hidden =
      isSafe ||
      !(
        device.list("draft").length ||
        device.list("writing").some((writing) => isUnsent(device, "writing", writing)) ||
        unsentDays(device).length
      );
  }
  log.onShow(show);
  show();
}

function openInstalling() {
  byId("installing", HTMLDetailsElement).open = true;
}

export function offerInstalling() {
  byId("installing").hidden = isInstalled();
  addEventListener("beforeinstallprompt", (event) => {
    byId("install").hidden = false;
    byId("install").onclick = () => {
      byId("install").hidden = true; // an offer can be used only once
      /** @type {Event & {prompt(): void}} */ (event).prompt();
    };
  });
}

/**
 * Keeps the games that have been logged or saved, and offers the rest.
 * @param {Log} log
 */
export function keepGamesOffline(log) {
  const { device, catalog } = log;
  let asked = "";
  log.onShow(() => {
    const logged = entriesOf(device).flatMap(({ game }) => (catalog.bySlug.has(game) ? game : []));
    const slugs = [...new Set([...logged, ...savedSlugs(device)])];
    if (asked !== slugs.join()) keepGames(slugs);
    asked = slugs.join();
  });
  byId("offline").ontoggle = () => showKept();
  showKept();
}

/** @type {number | undefined} */
let nextLook;

/** @param {boolean} [all] */
async function showKept(all) {
  const kept = await keptOffline(all);
  if (!kept) return;
  const details = byId("offline", HTMLDetailsElement);
  const size = `${Math.ceil(kept.bytes / 1e6)} MB`;
  const share = Math.floor(100 * (1 - kept.missing / kept.files));
  const progress = kept.missing
    ? `${share}% of the archive is on this device. The rest comes while you are connected and have room.`
    : `The whole archive is on this device (${size}).`;
  details.hidden = false;
  byId("offline-state").textContent = kept.wantsAll
    ? progress
    : "The games that you have read, logged or saved are on this device.";
  Object.assign(byId("keep-all"), {
    hidden: kept.isAutomatic,
    textContent: kept.wantsAll ? "Stop keeping it all" : `Keep the whole archive (${size})`,
    onclick: () => showKept(!kept.wantsAll),
  });
  clearTimeout(nextLook);
  if (details.open && kept.wantsAll && kept.missing) nextLook = setTimeout(showKept, PROGRESS_MS);
}
