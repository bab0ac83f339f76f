// The Log page: it starts each part, and keeps them in step with the clock and with other tabs.

import { hourOf, stamp } from "../../web/scripts/clock.js";
import { byId } from "../../web/scripts/elements.js";
import { countDown, typedAs } from "../../web/scripts/entry-form.js";
import { Catalog, loadCatalog } from "../store/catalog.js";
import { openDevice } from "../store/device.js";
import { enableBackups } from "./backing-up.js";
import { showDay } from "./day-view.js";
import { showDeleted } from "./deleted.js";
import { enableSharing } from "./exporting.js";
import { HourForm } from "./form.js";
import { keepGamesOffline, offerInstalling, warnOfErasing } from "./keeping.js";
import { Log } from "./log.js";
import { showMyDays } from "./my-days.js";
import { enableSuggestions } from "./suggesting.js";
import { enableWho } from "./who.js";

const TICK_MS = 5000;
const NO_CATALOG =
  "The catalog did not load, so points may be wrong until you reload. You can still log.";

offerInstalling();
const device = openDevice();
const catalog = await loadCatalog();
const log = new Log(device, catalog ?? new Catalog());
const form = new HourForm(log);

function showTrouble() {
  const problem = device.problem() && `${device.problem()} Save a backup first, below.`;
  const text = problem || (catalog ? "" : NO_CATALOG);
  if (byId("trouble").textContent !== text) byId("trouble").textContent = text;
}

/** "I played this" names a game. It is used once, so that a reload does not fill it in again. */
function takeLinkedGame() {
  const query = new URLSearchParams(location.search);
  const [named, id] = [query.get("game"), query.get("game_id")];
  if (!named) return;
  const listed = id ? log.catalog.byId.get(id) : log.catalog.bySlug.get(named);
  const game = listed ? typedAs(log.catalog.games)(listed) : named;
  const chosen = id && !listed ? { title: game, id } : null;
  form.start({ mode: "play", game, chosen, day: "", at: "" });
  history.replaceState(null, "", location.pathname + location.hash);
}

function showEachHour() {
  const thisHour = () => hourOf(stamp(new Date()));
  let shown = thisHour();
  setInterval(() => {
    if (shown !== thisHour()) log.show();
    shown = thisHour();
  }, TICK_MS);
}

log.onShow(() => {
  showTrouble();
  showDay(log, form);
  showMyDays(log);
  showDeleted(log);
});
enableWho(log);
enableSuggestions(log, form);
enableSharing(log);
enableBackups(log);
keepGamesOffline(log);
warnOfErasing(log);
countDown(byId("countdown"));
form.resume();
takeLinkedGame();
showEachHour();
form.element.addEventListener("input", showTrouble);

// Another tab may write thousands of records at once.
let nextShow = 0;
device.onChange(() => {
  cancelAnimationFrame(nextShow);
  nextShow = requestAnimationFrame(() => log.show());
});
