// My day: one person's hours, games and comments, and what they have yet to publish.

import { longDate } from "../../web/scripts/clock.js";
import { counted } from "../../web/scripts/text.js";
import { typedAs } from "../../web/scripts/titles.js";
import { effect, html, show, useState } from "../drawing.js";
import { Button, words } from "../parts.js";
import { findParty } from "../party/finding.js";
import { hasUnbrought, party, Travel } from "../party/travel.js";
import { offersOf } from "../publish/contents.js";
import { DidItGo } from "../publish/sending.js";
import { Reply } from "../reply.js";
import { catalog, catalogState, device, fragment, now, ROOT, today } from "../screen.js";
import { draftsOf } from "../store/writings.js";
import { Backups, isSafe } from "./backups.js";
import { LogFile, Offline, Reminders } from "./extras.js";
import { Games } from "./games.js";
import { HourForm, newHour } from "./hour-form.js";
import { Deleted, Hours, OtherDays } from "./hours.js";
import { scored, showDay, shownDay } from "./points.js";
import { pointsText } from "./scoring.js";
import { IsThatYou, Who } from "./who.js";
import { dotted } from "./words.js";

const WAITING = { days: "day", writings: "game", removed: "deletion" };
const query = new URLSearchParams(location.search);

const Countdown = () =>
  html` · <span class="next">Next hour in ${60 - Number(now.value.slice(14, 16))} min</span>`;
const NewHour = () => html`<${HourForm} typed=${newHour()} />`;

function Heading() {
  const [isAsking, setAsking] = useState(fragment.value === "#who");
  const [event, isToday] = [catalog.value.events[shownDay()], shownDay() === today.value];
  return html`<div class="top">
      <h1 id="whose">${device.name() ? html`${words(device.name())}'s day` : "My day"}</h1>
      ${device.name() && html`<${Button} aria-expanded=${isAsking} onClick=${() => setAsking(!isAsking)}>Not you?<//>`}
    </div>
    <p class="quiet when">${words(dotted(longDate(shownDay()), event?.title))}${isToday && html`<${Countdown} />`}</p>
    ${event?.theme && html`<p class="quiet when" id="theme">Theme: ${words(event.theme)}</p>`}
    ${isAsking && html`<${Who} onDone=${() => setAsking(false)} />`}
    ${!isAsking && html`<${IsThatYou} onNo=${() => setAsking(true)} />`}
    ${!isToday && html`<p class="notice" id="other-day">This is not today. <${Button} onClick=${() => showDay(today.value)}>Back to today<//></p>`}`;
}

function MyDay() {
  const day = scored(shownDay());
  const unpublished = offersOf(device, catalog.value).filter(({ isNew }) => isNew);
  const counts = Object.entries(WAITING).map(([list, noun]) => {
    const count = unpublished.filter((it) => it.list === list).length;
    return count && counted(count, noun);
  });
  const trouble = device.problem()
    ? `${device.problem()} Save a backup first, below.`
    : catalogState.value === "failed" &&
      "The catalog did not load, so points may be wrong until you reload.";
  return html`<${Heading} />
    <p class="notice bad" id="trouble" role="alert">${trouble}</p>
    <${Reply} />
    ${party.value && html`<${Travel} />`}
    <dl class="totals">
      ${Object.entries(day.totals).map(([board, points]) => html`<div><dt>${board}</dt><dd id="total-${board}">${pointsText(points)}</dd></div>`)}
    </dl>
    <p><${Button} look="primary wide" href="${ROOT}write/">Write a game<//></p>
    <section id="log">
      <h2>Log an hour</h2>
      ${party.value ? html`<${Button} look="wide" href="${party.value.log}${location.search}">Log it at the party<//>` : html`<${NewHour} />`}
    </section>
    <${Hours} day=${day} />
    <${Games} />
    <section id="publish">
      <h2>Publish my day</h2>
      <${DidItGo} />
      <p>${unpublished.length ? `Not published: ${counts.filter(Boolean).join(", ")}.` : "Nothing is waiting."}</p>
      <${Button} look="wide" href="${ROOT}hand-in/">Choose what to publish<//>
    </section>
    <${OtherDays} />
    <${Backups} isAtRisk=${!isSafe.value && unpublished.length + draftsOf(device).length > 0} />
    <${Offline} />
    ${!party.value && html`<${Travel} />`}
    <${Deleted} />
    <${Reminders} />
    ${day.items.some(({ isRecord }) => !isRecord) && html`<${LogFile} />`}
    <p><a href="${ROOT}take-part/">How points work</a></p>`;
}

/** "I played this" names a game. It is used once, so that a reload does not fill it in again. */
function takeLinkedGame() {
  const [named, id] = [query.get("game"), query.get("game_id")];
  if (!named) return;
  const listed = id ? catalog.value.byId.get(id) : catalog.value.bySlug.get(named);
  const game = listed ? typedAs(catalog.value.games)(listed) : named;
  const chosen = id && !listed ? { title: game, id } : null;
  newHour().set({ mode: "play", game, chosen, day: "", at: "" });
  history.replaceState(null, "", location.pathname + location.hash);
}

findParty().then((found) => {
  if (found && !location.hash && !hasUnbrought())
    return location.replace(found.log + location.search);
  party.value = found;
  show("screen", MyDay);
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
  const stop = effect(() => {
    if (!found && catalogState.value !== "loading") setTimeout(() => [stop(), takeLinkedGame()]);
  });
});
