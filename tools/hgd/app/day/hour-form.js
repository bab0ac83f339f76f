// The questions about an hour, for logging a new one or correcting one where it stands.

import { clockOf, dayOf, hoursOf } from "../../web/scripts/clock.js";
import { tidy } from "../../web/scripts/names.js";
import { gameFinder, typedAs } from "../../web/scripts/titles.js";
import { html, useMemo, useState } from "../drawing.js";
import {
  attempt,
  Button,
  Chip,
  Field,
  MAX_NAME,
  MAX_NOTE,
  NameField,
  submitting,
} from "../parts.js";
import { catalog, catalogState, device, ROOT, thisHour, today, typedIn } from "../screen.js";
import { changesTo } from "../store/edits.js";
import { entriesOf, logHour } from "../store/hours.js";
import { lastFilters } from "../store/marks.js";
import { retitle } from "../store/writings.js";
import { answersFor, hourFrom } from "./answers.js";
import { sayLogged, showDay, shownDay } from "./points.js";
import { copiesOf, picksFor, shuffled } from "./suggestions.js";

/**
 * @typedef {import("../store/hours.js").Entry} Entry
 * @typedef {ReturnType<typeof typedIn>} Typed
 */

const BLANK = {
  ...{ mode: "play", game: "", with: "", note: "", person: "", day: "", at: "" },
  ...{ with_others: false, own: false, sketch: false, chosen: null },
};

export const newHour = () => typedIn("form-", BLANK);

/** @param {string} id Its `from` is the entry as it was when the edit began. */
export const editOf = (id) => typedIn(`edit:${id}:`, BLANK);

/** @param {Entry} from */
export function startEditing(from) {
  const game = !from.game_id && catalog.value.gameOf(from, device.name());
  const title = game ? typedAs(catalog.value.games)(game) : from.game;
  editOf(from.id).set({ ...answersFor(from, title), day: from.day, at: from.at, from });
}

/** @param {Typed} typed */
function save(typed) {
  const answers = /** @type {any} */ (typed.values());
  const { from } = answers;
  const person = device.name() || tidy(answers.person);
  if (!person) throw new RangeError("Give your name.");
  const copies = copiesOf(device, catalog.value);
  const known = { person, catalog: catalog.value, copies, entries: entriesOf(device) };
  const hour = { ...hourFrom(answers, known), at: answers.at || undefined };
  if (!device.name()) device.people.add(person);
  // Only what was changed here, since another tab or device may have changed the rest.
  const changes = from ? changesTo(from, hour) : hour;
  const note = from && device.get("entry", from.id)?.note;
  if (changes.note && note && note !== from.note && !changes.note.includes(note))
    changes.note = `${note}\n\n${changes.note}`;
  const entry = logHour(device, { ...changes, id: from?.id });
  if (from && changes.game && entry.mode === "design" && entry.game_id)
    retitle(device, entry.game_id, entry.game);
  typed.set(null);
  showDay(from ? entry.day : today.value);
  sayLogged(entry);
}

/** @param {{typed: Typed}} props */
export function HourForm({ typed }) {
  const [problem, setProblem] = useState("");
  const { mode, game, at, from } = typed.values();
  const { bind } = typed;
  const submit = submitting(() => setProblem(attempt(() => save(typed))));
  // The editor takes the title and the hour, and logs them, so they must not wait here too.
  /** @param {Event} event */
  function leaveForEditor(event) {
    event.preventDefault();
    typed.set({ mode: "play", game: "", day: "", at: "" });
    location.assign(editor);
  }
  const editor = `${ROOT}write/?${new URLSearchParams({ title: game, at })}`;
  return html`<form class="panel" autocomplete="off" onSubmit=${submit}>
    ${!device.name() && html`<${NameField} required ...${bind("person")} />`}
    <fieldset class="modes">
      <legend class="unseen">This hour I</legend>
      <${Chip} ...${bind("mode", "play")}>I played<//>
      <${Chip} ...${bind("mode", "design")}>I designed<//>
    </fieldset>
    <${WhichGame} typed=${typed} isDoubtful=${Boolean(problem)} />
    ${mode === "design" && !from && html`<p class="quiet">This logs only its title. For the rules too, <a href=${editor} onClick=${leaveForEditor}>write it here</a>.</p>`}
    ${
      mode === "play" &&
      html`<fieldset>
      <legend>With whom?</legend>
      <div class="chips">
        <${Chip} ...${bind("with_others")}>With others<//>
        <${Field} aria-label="Their names" placeholder="or names" maxlength=${MAX_NAME} ...${bind("with")} />
      </div>
    </fieldset>`
    }
    <${Field} label="How did it go?" tag="textarea" rows="2" maxlength=${MAX_NOTE} placeholder="A few words, or a link" ...${bind("note")} />
    <div class="row last-row">
      <${When} typed=${typed} />
      <${Chip} ...${bind(mode === "play" ? "own" : "sketch")}>${mode === "play" ? "My own game" : "Only a sketch"}<//>
    </div>
    <p class="notice bad" role="alert">${problem && `Not saved. ${problem}`}</p>
    <button class="button primary wide" disabled=${catalogState.value === "loading"}>${from ? "Save" : "Log it"}</button>
    ${from && html`<${Button} look="wide" onClick=${() => typed.set(null)}>Cancel<//>`}
  </form>`;
}

/** @param {{typed: Typed, isDoubtful: boolean}} props */
function WhichGame({ typed, isDoubtful }) {
  const [isTyping, setTyping] = useState(false);
  const { mode, game, from } = typed.values();
  const copies = copiesOf(device, catalog.value);
  const anyGames = useMemo(
    () => shuffled(catalog.value.games.filter((it) => !("about_the_day" in it))),
    [catalog.value],
  );
  const { find, titleOf } = useMemo(() => {
    /** @type {import("./suggestions.js").Game[]} */
    const games = [...copies, ...catalog.value.games];
    return { find: gameFinder(games), titleOf: typedAs(games) };
  }, [catalog.value, JSON.stringify(copies)]);
  /** @param {import("./suggestions.js").Game} it */
  const choosing = (it) => () => {
    typed.set({ game: titleOf(it), chosen: it.slug ? null : { title: titleOf(it), id: it.id } });
    setTyping(false);
  };
  const isPlay = mode === "play";
  const matches = isPlay && (isTyping || isDoubtful) ? find(game) : [];
  const picks = isPlay && !game && !from ? picksFor(device, catalog.value, anyGames) : [];
  const filters = lastFilters(device);
  const isFound = filters?.words && picks.some(({ slug = "" }) => filters.slugs.includes(slug));
  return html`<div onInput=${() => setTyping(true)}>
    <${Field} label="Which game?" maxlength=${MAX_NAME} required ...${typed.bind("game")} />
    <div class="suggested" role="group" aria-label="Games that match" hidden=${!matches.length}>
      ${matches.map((it) => html`<button type="button" dir="auto" onClick=${choosing(it)}>${it.title} <span class="quiet">by ${it.designers.join(", ")}</span></button>`)}
    </div>
    <div class="chips picks">
      ${picks.map((it) => html`<${Button} dir="auto" onClick=${choosing(it)}>${it.title}<//>`)}
      ${isFound && html`<span class="quiet">More for <a href="${ROOT}games/?${new URLSearchParams(filters.query)}">${filters.words}</a></span>`}
    </div>
  </div>`;
}

/** @param {{typed: Typed}} props On a change of day the clock's hour is kept, but never guessed. */
function When({ typed }) {
  const { at, from, ...values } = typed.values();
  const day = at || from ? values.day : shownDay();
  const given = [at, from?.at].filter(
    (it) => it && (it === from?.at ? from.day : dayOf(it)) === day,
  );
  const times = [...new Set([...given, ...hoursOf(day, thisHour.value)])].sort().reverse();
  const isRequired = day !== today.value || Boolean(from);
  /** @param {{target: HTMLInputElement}} event */
  function changeDay({ target: { value, validity } }) {
    if (!validity.valid) return;
    const sameHour = hoursOf(value).find((it) => it.slice(11, 13) === at.slice(11, 13));
    typed.set({ day: value, at: sameHour ?? "" });
    if (!from) showDay(value);
  }
  /** @param {{target: HTMLSelectElement}} event */
  const changeHour = ({ target }) => typed.set({ day, at: target.value });
  return html`<${Field} label="Day" type="date" min="1900-01-01" max=${today.value} required value=${day} onChange=${changeDay} />
    <${Field} label="When?" tag="select" required=${isRequired} value=${at} onChange=${changeHour}>
      <option value="">${isRequired ? "Hour…" : "Now"}</option>
      ${times.map((it) => html`<option key=${it} value=${it}>${clockOf(it)}</option>`)}
    <//>`;
}
