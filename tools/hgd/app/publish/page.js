// Publish: what to publish, a Yes, and then the ways to send it.

import { creditedName } from "../day/known.js";
import { IsThatYou } from "../day/who.js";
import { computed, html, show, signal } from "../drawing.js";
import { Button, More, Tick, Whose, words } from "../parts.js";
import { Reply } from "../reply.js";
import { catalog, catalogState, device, ROOT } from "../screen.js";
import { entriesOf } from "../store/hours.js";
import { commentsOn, writingsOf } from "../store/writings.js";
import {
  choiceOf,
  choose,
  includedBy,
  markAsOffered,
  offersOf,
  sharedOf,
  stillToChoose,
} from "./contents.js";
import { DidItGo } from "./sending.js";
import { Ways } from "./ways.js";

/** @typedef {import("./contents.js").Offer} Offer */

const LISTS = { writings: "Games and posts", days: "Hours", removed: "Take out of the archive" };
const onlyDay = new URLSearchParams(location.search).get("day");

/** @type {{value: Record<string, boolean>}} The ticks that were changed on this visit. */
const ticked = signal({});
/** A Yes is for exactly what was on show when it was given, and whose it was. */
const agreedTo = signal("");

/** @param {Offer} offer */
const tickOf = ({ what, isNew }) => `${device.people.current()?.id} ${what} ${isNew}`;

/** @param {Offer} offer What is new is ticked, unless it was held back before. */
const isTicked = (offer) =>
  ticked.value[tickOf(offer)] ??
  (offer.isNew && (!onlyDay || offer.day === onlyDay) && choiceOf(device, offer.what) !== false);

const offers = computed(() => offersOf(device, catalog.value, creditedName.value));
const chosen = computed(() => offers.value.filter(isTicked));
const shared = computed(() => sharedOf(chosen.value));
const onShow = computed(() =>
  JSON.stringify([device.people.current()?.id, device.name(), shared.value]),
);

/** @param {() => void} change one's own tick, which leaves the Yes standing */
function keepingYes(change) {
  const hadYes = agreedTo.value === onShow.value;
  change();
  if (hadYes) agreedTo.value = onShow.value;
}

/** @param {Offer} offer */
function row(offer) {
  const { what, isNew } = offer;
  const [title, facts] = offer.label();
  const toggle = () =>
    keepingYes(() => {
      const isOn = !isTicked(offer);
      ticked.value = { ...ticked.value, [tickOf(offer)]: isOn };
      if (isNew) choose(device, what, isOn);
    });
  return html`<${Tick} key=${what} name=${offer.list} checked=${isTicked(offer)} onInput=${toggle}><b>${words(title)}</b> <span class="quiet">${words(facts)}</span><//>`;
}

/** @type {(what: string, isOn: boolean) => () => void} */
const including = (what, isOn) => () => keepingYes(() => choose(device, what, isOn));

/** Each is offered only if it would make a difference. */
function Include() {
  const [included, hours, writings] = [includedBy(device), entriesOf(device), writingsOf(device)];
  const comments = writings.flatMap(({ id }) => commentsOn(device, id));
  const ticks = Object.entries({
    versions: writings.some(({ versions }) => versions.length > 1) && "Earlier versions",
    comments: comments.some(({ publish }) => publish) && "Comments whose authors said Yes",
    notes: hours.some(({ note }) => note) && "My notes on each hour",
    companions: hours.some((it) => it.companions.length) && "The names of those I played with",
  }).filter(([, label]) => label);
  if (!ticks.length) return null;
  return html`<fieldset>
    <legend>Include</legend>
    ${ticks.map(([what, label]) => html`<${Tick} key=${what} checked=${included[what]} onInput=${including(what, !included[what])}>${label}<//>`)}
    <p class="quiet">What you leave out is taken out of the archive too.</p>
  </fieldset>`;
}

/** @param {{what: "notes" | "companions"}} props */
const Choose = ({ what }) => html`<div class="notice">
  <p>Publish ${what === "notes" ? "your notes on each hour" : "the names of those you played with"} too? If you published them before, No takes them out.</p>
  <p class="row">
    <${Button} onClick=${including(what, true)}>Yes, include them<//>
    <${Button} onClick=${including(what, false)}>No, leave them out<//>
  </p>
</div>`;

/** @param {import("./ways.js").Archive & {name: string}} archive */
function Publish(archive) {
  const [picked, isYes] = [chosen.value, agreedTo.value === onShow.value];
  const sent = offers.value.filter(({ isNew, list }) => !isNew && list !== "removed");
  const question = stillToChoose(device, picked);
  const answer = () => {
    agreedTo.value = isYes ? "" : onShow.value;
  };
  const lists = Object.entries(LISTS).map(([list, legend]) => {
    const rows = offers.value.filter((it) => it.isNew && it.list === list).map(row);
    if (!rows.length) return null;
    return html`<fieldset><legend>${legend}</legend><div class="ticks">${rows}</div></fieldset>`;
  });
  if (catalogState.value === "loading") return null; // it says which games are a person's own
  return html`<${Whose} doing="This is the work of" />
    <${IsThatYou} />
    <${Reply} />
    ${lists}
    ${
      !lists.some(Boolean) &&
      html`<p class="lede">There is nothing new to publish.</p>
      <p class="row"><${Button} look="primary" href="${ROOT}write/">Write a game<//><${Button} look="" href="${ROOT}log/">Log an hour<//></p>`
    }
    ${sent.length > 0 && html`<${More} title="Sent already"><div class="ticks">${sent.map(row)}</div><//>`}
    <${Include} />
    ${
      picked.length > 0 &&
      html`<${Tick} look="yes" checked=${isYes} onInput=${answer}>
      <b>Yes, publish this for anyone to read,</b> in ${archive.name}, under the name ${words(device.name())}.
      <span class="quiet">I made it, and anyone I made it with agrees. It stays mine.</span>
    <//>`
    }
    ${isYes && question && html`<${Choose} what=${question} />`}
    ${picked.length > 0 && isYes && !question && html`<${Ways} shared=${shared.value} archive=${archive} onUse=${() => markAsOffered(device, picked)} />`}
    <${DidItGo} />`;
}

show("screen", Publish);
