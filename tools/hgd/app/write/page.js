// The Write page. What follows the address's # says what it shows: #new, #draft=ID or #game=ID.
// A finished game is on this same page, so that it can be shared even if nothing is stored.

import "../../web/scripts/chime.js";
import { isGame, textOf } from "../../web/editor/drafts.js";
import { enableEditor } from "../../web/editor/editor.js";
import { clockOf, hourOf, stamp } from "../../web/scripts/clock.js";
import { byId, field, part } from "../../web/scripts/elements.js";
import { newId } from "../../web/scripts/names.js";
import { effect, html, show, signal, useAwaited } from "../drawing.js";
import { Button, Chip, Comment, Whose, whenOf } from "../parts.js";
import { findParty } from "../party/finding.js";
import { catalog, device, fragment, ROOT, thisHour, tick, today } from "../screen.js";
import {
  commentsOn,
  designOf,
  draftFor,
  draftsOf,
  finish,
  removeUnusedPhotos,
  saveDraft,
} from "../store/writings.js";

/** @typedef {import("../../web/editor/drafts.js").Draft} Draft */

/** @type {Record<string, string>} */
const HEADINGS = { game: "Write a game", report: "Write a report", idea: "Write an idea" };
/** @type {Record<string, RegExp>} What the address may ask a new draft to start with. */
const ASKABLE = {
  title: /^.{1,200}$/,
  about: /^.{1,200}$/,
  kind: /^(report|idea)$/,
  at: /^2\d{3}-(0[1-9]|1[0-2])-[0-3]\dT[0-2]\d:[0-5]\d:[0-5]\d[+-][01]\d:[0-5]\d$/,
};

const form = /** @type {HTMLFormElement} */ (document.querySelector(".editor"));
/** @type {{value: {start: Draft, person?: string, isResumed: boolean} | null}} What is in the form. */
const opened = signal(null);
const justFinished = signal("");

/** @returns {Draft | null} */
function draft() {
  const start = opened.value?.start;
  const person = device.name() ? { person: device.name() } : null;
  return start ? { ...start, ...draftFor(device, start.id), ...person } : null;
}

/** @param {Draft} it A game that runs over the hour may count for the one in which it was begun. */
const isLate = (it) =>
  isGame(it) &&
  !it.version &&
  it.began &&
  hourOf(it.began) !== thisHour.value &&
  !designOf(device, it.id);

/** @param {string} address */
function goTo(address) {
  history.replaceState(null, "", location.pathname + address);
  fragment.value = address;
}

/** @param {Draft} typed */
function save(typed) {
  // Safari refuses more than a few changes of address a second.
  if (fragment.value !== `#draft=${typed.id}`) goTo(`#draft=${typed.id}`);
  const { at = "", began } = draft() ?? {};
  return saveDraft(device, { ...typed, at, began: began || stamp(new Date()) });
}

const gameAddress = (/** @type {string} */ slug) =>
  catalog.value.bySlug.has(slug) ? `${ROOT}games/${slug}/` : undefined;

const editor = enableEditor(form, {
  load: draft,
  save,
  async send(typed) {
    const [whole, wasAsked] = [{ ...draft(), ...typed }, byId("hours").hasChildNodes()];
    tick();
    if (isLate(whole) && !wasAsked)
      throw new RangeError("The hour has turned. Choose one, and tap Finish again.");
    finish(device, whole);
    justFinished.value = typed.id;
    goTo(`#game=${typed.id}`);
    await removeUnusedPhotos(device);
  },
  pictures: device.pictures,
  gameAddress,
});

/** @returns {Draft} What the address asks for, or else the draft that was left unfinished. */
function askedFor() {
  const given = [...new URLSearchParams(location.search)].filter(([name, it]) =>
    ASKABLE[name]?.test?.(it),
  );
  const left = draftsOf(device).find((it) => textOf(it) || !designOf(device, it.id));
  return given.length || !left ? Object.fromEntries(given) : { id: left.id };
}

/** @param {Draft} given an `id` to carry on with, or what a new draft starts with */
function open(given) {
  const stored = draftFor(device, given.id ?? "");
  /** @type {Draft} */
  const start = { kind: "game", began: given.at, ...given, id: newId(), version: "", ...stored };
  const isResumed = Boolean(stored && device.get("draft", start.id));
  opened.value = { start, person: device.people.current()?.id, isResumed };
  byId("new").hidden = false;
  form.reset();
  form.querySelector("details")?.toggleAttribute("open", !isGame(start));
  editor.open();
  if (given.title) save(start);
  field(form, start.title ? "rules" : "title").focus({ preventScroll: true });
}

/** @param {string} address */
function follow(address) {
  const [, name, id] = /^#(\w+)(?:=(\w+))?$/.exec(address) ?? [];
  if (name === "games") return location.replace(`${ROOT}log/#games`);
  if (name === "draft" && id === opened.value?.start.id) return;
  if (name !== "game") return open(id ? { id } : name === "new" ? {} : askedFor());
  opened.value = null;
  byId("new").hidden = true;
}

/** Another tab may finish or delete what is in the form, or open someone else's day. */
function leaveIfOvertaken() {
  if (!opened.value) return;
  const { start, person } = opened.value;
  if (person && !device.people.current()?.ids.includes(person)) open({});
  else if ((draftFor(device, start.id)?.version ?? start.version) !== start.version)
    goTo(`#game=${start.id}`);
  else if (device.get("draft", start.id)?.deleted) goTo("#games");
}

/** The form is plain HTML, which the party serves too, so these few parts of it are set by hand. */
function dressForm() {
  const [theme, version] = [catalog.value.events[today.value]?.theme, Number(draft()?.version)];
  part(form, "theme").hidden = !theme;
  part(form, "theme")
    .querySelector("b")
    ?.replaceChildren(theme ?? "");
  part(form, "finish").textContent = version ? `Finish version ${version + 1}` : "Finish";
  field(form, "person").closest("label")?.toggleAttribute("hidden", Boolean(device.name()));
}

function Screen() {
  const [it, id] = [draft(), /^#game=(\w+)$/.exec(fragment.value)?.[1]];
  // It is half of the page's weight, so it comes while the first words are being typed.
  const isNeeded = !/^(#new)?$/.test(fragment.value);
  const later = useAwaited(async () => isNeeded && import("./my-game.js"), String(isNeeded));
  if (!it)
    return (
      id &&
      later &&
      html`<${later.MyGame} key=${id} id=${id} isJustFinished=${justFinished.value === id} gameAddress=${gameAddress} />`
    );
  const startNew = () => [goTo("#new"), open({})];
  return html`<div class="top">
      <h1>${it.version ? `Write version ${Number(it.version) + 1}` : (HEADINGS[it.kind] ?? HEADINGS.game)}</h1>
      <${Button} href="${ROOT}log/#games">My games<//>
    </div>
    ${opened.value?.isResumed && html`<p class="carrying-on">This is the draft that you left. <${Button} onClick=${startNew}>Start a new one<//></p>`}`;
}

function WhichHour() {
  const it = draft();
  if (!it || !isLate(it)) return null;
  /** @param {string} at */
  const choice = (at) => ({
    type: "radio",
    name: "hour",
    checked: (it.at ?? "") === at,
    onInput: () => saveDraft(device, { id: it.id, began: it.began, at }),
  });
  return html`<fieldset>
    <legend>Which hour does it count for?</legend>
    <div class="chips">
      <${Chip} ...${choice(it.began)}>${whenOf(it.began).startsWith("today") ? clockOf(it.began) : whenOf(it.began)}<//>
      <${Chip} ...${choice("")}>This hour<//>
    </div>
  </fieldset>`;
}

function Below() {
  const comments = commentsOn(device, draft()?.id ?? "");
  return html`<${Whose} doing="Writing as" />
    <p class="quiet whose">Only you see it, until you share or publish it.</p>
    ${comments.length > 0 && html`<section class="panel"><h2>What players said</h2>${comments.map((it) => html`<${Comment} comment=${it} />`)}</section>`}`;
}

addEventListener("beforeunload", (event) => {
  if (device.problem() && device.list("writing").length) event.preventDefault();
});

const asked = askedFor();
const isNewGame = !asked.id && !asked.kind && /^(#new)?$/.test(location.hash);
(isNewGame ? findParty() : Promise.resolve(null)).then((party) => {
  if (party) return location.replace(party.write + location.search);
  fragment.subscribe(follow);
  device.onChange(leaveIfOvertaken);
  effect(dressForm);
  show("screen", Screen);
  show("hours", WhichHour);
  show("below", Below);
});
