// At the foot of My day: games with no connection, reminders, and the day as a log file.

import "../../web/scripts/chime.js";
import { html, useLayoutEffect, useState } from "../drawing.js";
import { keepGames, keptOffline } from "../offline/offline.js";
import { Button, Chip, download, Field, More, submitting } from "../parts.js";
import { sharedEntries } from "../publish/contents.js";
import { catalog, device, ROOT, today } from "../screen.js";
import { entriesOf } from "../store/hours.js";
import { savedSlugs } from "../store/marks.js";
import { calendarText } from "./calendar.js";
import { isOwn, shownDay } from "./points.js";
import { fileName } from "./words.js";

/** @typedef {import("../offline/offline.js").Kept} Kept */

const PROGRESS_MS = 1000;

/** It keeps the games that have been logged or saved, and offers the rest. */
export function Offline() {
  const [kept, setKept] = useState(/** @type {Kept | null} */ (null));
  const logged = entriesOf(device)
    .map(({ game }) => game)
    .filter((game) => catalog.value.bySlug.has(game));
  const slugs = [...new Set([...logged, ...savedSlugs(device)])];
  useLayoutEffect(() => void keepGames(slugs), [slugs.join(), kept?.wantsAll]);
  useLayoutEffect(() => {
    if (kept && !(kept.wantsAll && kept.missing)) return;
    const look = setTimeout(() => keptOffline().then(setKept), kept ? PROGRESS_MS : 0);
    return () => clearTimeout(look);
  }, [kept]);
  if (!kept) return null;
  const { bytes, files, missing, wantsAll, isAutomatic } = kept;
  const part = missing
    ? `${Math.floor(100 * (1 - missing / files))}% of the archive so far`
    : "the whole archive";
  const action = wantsAll ? "Remove it" : `Keep the whole archive (${Math.ceil(bytes / 1e6)} MB)`;
  return html`<p class="quiet" id="offline">With no connection you have ${wantsAll ? part : "the games that you read, log or save"}.${" "}
    ${!isAutomatic && html`<${Button} onClick=${() => keptOffline(!wantsAll).then(setKept)}>${action}<//>`}</p>`;
}

/** @param {HTMLFormElement} form */
function saveCalendar(form) {
  const [day, from, until] = [...new FormData(form).values()].map(String);
  const text = calendarText(day, from, until, `${ROOT}log/`);
  download(new File([text], "hourly-game-day.ics", { type: "text/calendar" }));
}

export const Reminders = () => html`<${More} title="Remind me every hour">
  <hour-chime />
  <form onSubmit=${submitting(saveCalendar)}>
    <${Field} label="On" type="date" name="day" defaultValue=${today.value} required />
    <div class="row times">
      <${Field} label="From" type="time" name="from" defaultValue="08:00" required />
      <${Field} label="Until" type="time" name="until" defaultValue="23:00" required />
    </div>
    <button class="button">Download a calendar file</button>
  </form>
<//>`;

/** @param {HTMLFormElement} form */
async function saveLog(form) {
  const { dump } = await import("../../web/vendor/js-yaml.js");
  const [person, day, ticks] = [device.name(), shownDay(), new FormData(form)];
  const included = { notes: ticks.has("notes"), companions: ticks.has("companions") };
  const shared = sharedEntries(entriesOf(device), day, included, isOwn.value);
  const text = dump({ person, day, entries: shared.map(({ changed: _, ...it }) => it) });
  download(new File([text], fileName(person, `${day}.yml`), { type: "application/yaml" }));
}

export const LogFile = () => html`<${More} title="This day as a log file">
  <form onSubmit=${submitting(saveLog)}>
    <p>For an archive's <code>content/logs/</code>, or <code>hgd import hours</code>.</p>
    <div class="chips"><${Chip} name="notes">Include notes<//><${Chip} name="companions">Include companions' names<//></div>
    <p><button class="button">Download</button></p>
  </form>
<//>`;
