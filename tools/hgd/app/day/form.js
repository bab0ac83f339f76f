// The form for an hour. What is typed is stored as it is typed, and is set aside during an edit.

import { longDate, today } from "../../web/scripts/clock.js";
import { byId, field } from "../../web/scripts/elements.js";
import { typedAs } from "../../web/scripts/entry-form.js";
import { tidy } from "../../web/scripts/names.js";
import { entriesOf, logHour } from "../store/hours.js";
import { answersFor, hourFrom } from "./answers.js";
import { copiesOf } from "./copies.js";
import { replySaved } from "./saved.js";
import { offerHours } from "./when.js";

/**
 * @typedef {import("../store/hours.js").Entry} Entry
 * @typedef {import("./answers.js").Answers & {day: string, at: string}} Typed with no `at`, now
 * @typedef {{entry: Entry, aside: Typed}} Edit the entry as it was opened
 */

const TEXTS = /** @type {const} */ (["mode", "game", "with", "note"]);
const TICKS = /** @type {const} */ (["with_others", "own", "sketch"]);
/** @type {Typed} */
const BLANK = {
  mode: "play",
  game: "",
  with: "",
  note: "",
  with_others: false,
  own: false,
  sketch: false,
  chosen: null,
  day: "",
  at: "",
};

export class HourForm {
  element = byId("entry", HTMLFormElement);
  #log;
  #toEditor = /** @type {HTMLAnchorElement} */ (byId("write").firstElementChild);
  #when = /** @type {HTMLSelectElement} */ (this.element.elements.namedItem("at"));
  #alert = /** @type {HTMLElement} */ (this.element.querySelector("[role=alert]"));
  /** @type {Typed["chosen"]} */
  #chosen = null;
  /** @type {Edit | null} */
  #edit = null;
  #personId = "";
  #remembered = "";

  /** @param {import("./log.js").Log} log */
  constructor(log) {
    this.#log = log;
    this.#personId = log.device.people.current()?.id ?? "";
    log.onShow(() => this.#show());
    const day = field(this.element, "day");
    day.onchange = () => day.validity.valid && log.open(day.value);
    this.element.oninput = this.element.onchange = () => this.#remember();
    this.element.onsubmit = (event) => {
      event.preventDefault();
      this.#submit();
    };
    // The editor takes the title and the hour, and logs them, so they must not wait here too.
    this.#toEditor.onclick = () => {
      const { search } = this.#toEditor;
      this.start({ mode: "play", game: "", day: "", at: "" });
      this.#toEditor.search = search; // the click has yet to follow it
    };
    byId("cancel").onclick = () => this.#finish();
    byId("save", HTMLButtonElement).disabled = false;
  }

  /** Puts back what was being typed, unless typing began before the page was ready. */
  resume() {
    const stored = this.#log.device.setting(`form-${this.#personId}`);
    if (!stored || hasText(this.#read())) return this.#log.show();
    this.#edit = stored.edit;
    this.#write(stored.typed);
  }

  /**
   * @param {string} game as it should be typed
   * @param {string} [id] if it is known only by that
   */
  choose(game, id) {
    field(this.element, "game").value = game;
    this.#chosen = id ? { title: game, id } : null;
    this.#remember();
  }

  /**
   * Turns to a new entry, keeping its text.
   * @param {Partial<Typed>} answers
   */
  start(answers) {
    const typed = this.#edit?.aside ?? this.#read();
    this.#edit = null;
    this.#write({ ...typed, ...answers });
  }

  /** @param {string} at */
  fillIn(at) {
    this.start({ day: this.#log.day, at });
    this.element.scrollIntoView();
    field(this.element, "game").focus({ preventScroll: true });
  }

  /** @param {Entry} entry */
  edit(entry) {
    const { catalog, device } = this.#log;
    const game = catalog.gameOf(entry, device.name());
    const typed = game ? typedAs(catalog.games)(game) : entry.game;
    this.#edit = { entry, aside: this.#edit?.aside ?? { ...this.#read(), day: "", at: "" } };
    this.#log.reply();
    this.#write({ ...answersFor(entry, typed), day: entry.day, at: entry.at });
    this.element.scrollIntoView();
    byId("editing").focus({ preventScroll: true });
  }

  /** @param {string} id of an entry that is no longer there to edit */
  stopEditing(id) {
    if (this.#edit?.entry.id === id) this.#finish(this.#log.day);
  }

  /** @param {string} [day] to show next, if not today */
  #finish(day = "") {
    const typed = this.#edit?.aside ?? BLANK;
    this.#edit = null;
    this.#write({ ...typed, day });
  }

  #submit() {
    const { device, catalog } = this.#log;
    try {
      if (!device.name()) this.#takeName();
      this.#refuseStaleEdit();
      const [typed, person] = [this.#read(), device.name()];
      const known = { person, catalog, copies: copiesOf(this.#log), entries: entriesOf(device) };
      const when = { id: this.#edit?.entry.id, at: typed.at || undefined };
      const entry = logHour(device, { ...hourFrom(typed, known), ...when });
      this.#finish();
      replySaved(this.#log, entry);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      field(this.element, "game").dispatchEvent(new Event("input")); // lists the choices
      this.#alert.textContent = `Not saved. ${error.message}`;
    }
  }

  #takeName() {
    const name = tidy(field(this.element, "person").value);
    if (!name) throw new RangeError("Give your name.");
    this.#log.device.people.choose(name);
  }

  #refuseStaleEdit() {
    const stored = this.#edit && this.#log.device.records.get("entry", this.#edit.entry.id);
    if (!this.#edit || !stored || stored.changed === this.#edit.entry.changed) return;
    this.#edit.entry = /** @type {Entry} */ (stored);
    const what = stored.deleted ? "deleted" : "changed";
    throw new RangeError(`This entry was ${what} in another tab. Save again to keep this one.`);
  }

  /** @returns {Typed} */
  #read() {
    const typed = { ...BLANK, chosen: this.#chosen, at: this.#when.value };
    for (const name of TEXTS) typed[name] = field(this.element, name).value;
    for (const name of TICKS) typed[name] = field(this.element, name).checked;
    return { ...typed, day: typed.at || this.#log.day !== today() ? this.#log.day : "" };
  }

  /** @param {Typed} typed */
  #write(typed) {
    const name = field(this.element, "person").value;
    this.element.reset();
    field(this.element, "person").value = name;
    for (const name of TEXTS) field(this.element, name).value = typed[name];
    for (const name of TICKS) field(this.element, name).checked = typed[name];
    this.#chosen = typed.chosen;
    this.#when.replaceChildren(new Option("", typed.at));
    this.#alert.textContent = "";
    field(this.element, "day").value = typed.day || today();
    this.#log.open(typed.day || today());
    this.#remember();
  }

  #remember() {
    const typed = this.#read();
    this.#log.holdDay(Boolean(typed.at));
    const state = hasText(typed) || this.#edit ? { typed, edit: this.#edit } : null;
    const [{ device }, name] = [this.#log, `form-${this.#personId}`];
    // An empty form leaves alone what another tab is typing.
    if (state || JSON.stringify(device.setting(name)) === this.#remembered)
      device.setSetting(name, state);
    this.#remembered = JSON.stringify(state);
    const given = Object.entries({ title: typed.game, at: typed.at }).filter(([, value]) => value);
    this.#toEditor.search = String(new URLSearchParams(given));
  }

  #show() {
    const { device, day } = this.#log;
    const person = device.people.current();
    if (person && !person.ids.includes(this.#personId)) this.#changePerson(person.id);
    const entry = this.#edit?.entry;
    byId("first-name").hidden = field(this.element, "person").disabled = person !== null;
    byId("editing").hidden = byId("cancel").hidden = !entry;
    byId("write").hidden = Boolean(entry);
    byId("save").textContent = entry ? "Save" : "Log it";
    if (entry) {
      const title = this.#log.catalog.gameOf(entry, device.name())?.title ?? entry.game;
      byId("editing").textContent = `Editing ${title}, ${longDate(entry.day)}`;
    }
    const dayField = field(this.element, "day");
    dayField.max = today();
    if (dayField.value !== day && document.activeElement !== dayField) dayField.value = day;
    offerHours(this.#when, day, entry);
  }

  /** @param {string} id */
  #changePerson(id) {
    const wasNobody = !this.#personId;
    if (wasNobody) this.#log.device.setSetting("form-", null);
    this.#personId = id;
    this.#remembered = "";
    if (wasNobody) return this.#remember();
    const stored = this.#log.device.setting(`form-${id}`);
    this.#edit = stored?.edit ?? null;
    this.#write(stored?.typed ?? BLANK);
  }
}

/** @param {Typed} typed */
const hasText = (typed) => Boolean(typed.game || typed.note || typed.with);
