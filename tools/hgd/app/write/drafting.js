// The editor on the site: its drafts are kept on the device, and finishing logs the hour.

import { isGame } from "../../web/editor/drafts.js";
import { enableEditor } from "../../web/editor/editor.js";
import { part } from "../../web/editor/parts.js";
import { hourOf, stamp } from "../../web/scripts/clock.js";
import { field } from "../../web/scripts/elements.js";
import { newId } from "../../web/scripts/names.js";
import { addressOf, commentView, showWhose, whenOf } from "./screens.js";

/** @typedef {import("../../web/editor/drafts.js").Draft} Draft */

/** @type {Record<string, string>} */
const HEADINGS = { game: "Write a game", report: "Write a report", idea: "Write an idea" };

export class Drafting {
  #screen;
  #form;
  #library;
  #editor;
  /** @type {Draft} What the form holds until something is typed. */
  #start = {};
  /** @type {string | undefined} */
  #person;
  #wasStored = false;
  /** @type {import("../store/catalog.js").Catalog | null} */
  catalog = null;

  /**
   * @param {HTMLElement} screen
   * @param {import("./library.js").Library} library
   * @param {(id: string) => Promise<void>} finished
   */
  constructor(screen, library, finished) {
    this.#screen = screen;
    this.#form = /** @type {HTMLFormElement} */ (screen.querySelector("form"));
    this.#library = library;
    this.#editor = enableEditor(this.#form, {
      load: () => this.#load(),
      save: (draft) => this.#save(draft),
      send: async (draft) => {
        library.finish(draft);
        await finished(draft.id);
      },
      pictures: library.device.pictures,
      gameAddress: (slug) => addressOf(slug, this.catalog),
    });
  }

  /** The id of the game in the form. */
  get id() {
    return this.#start.id;
  }

  /** Whether another tab has finished what is in the form. */
  get isOvertaken() {
    const now = this.#library.draft(this.id);
    return now !== null && (now.version ?? "") !== (this.#start.version ?? "");
  }

  /** Whether another tab has deleted what is in the form. */
  get isDeleted() {
    return this.#wasStored && !this.#library.device.get("draft", this.id);
  }

  /** Whether another tab has opened another person's log. */
  get isAnothers() {
    const ids = this.#library.device.people.current()?.ids;
    return this.#person !== undefined && !ids?.includes(this.#person);
  }

  /** @param {Draft} [given] an `id` to carry on with, or what a new draft starts with */
  open(given = {}) {
    const { kind = "game", at = "" } = given;
    const blank = { id: newId(), version: "", kind, began: at, at };
    this.#start = { ...given, ...blank, ...this.#library.draft(given.id ?? "") };
    this.#person = this.#library.device.people.current()?.id;
    this.#form.reset();
    this.#form.querySelector("details")?.toggleAttribute("open", !isGame(this.#start));
    this.#editor.open();
    this.#wasStored = this.#library.device.get("draft", this.id) !== null;
    part(this.#screen, "carrying-on").hidden = !this.#wasStored;
    const comments = this.#library.commentsOn(this.id).map((comment) => commentView(comment));
    part(this.#screen, "comments").lastElementChild?.replaceChildren(...comments);
    part(this.#screen, "comments").hidden = !comments.length;
    if (given.title && !given.id) this.#save(this.#start);
    field(this.#form, this.#start.title ? "rules" : "title").focus({ preventScroll: true });
  }

  #load() {
    if (!this.id) return null;
    const name = this.#library.device.name();
    const draft = {
      ...this.#start,
      ...this.#library.draft(this.id),
      ...(name && { person: name }),
    };
    this.#show(draft);
    return draft;
  }

  /** @param {Draft} typed */
  #save(typed) {
    const draft = { ...typed, began: typed.began || stamp(new Date()) };
    field(this.#form, "began").value = draft.began;
    // Safari refuses more than a few changes of address a second.
    const address = `${location.pathname}#draft=${typed.id}`;
    if (!location.href.endsWith(address)) history.replaceState(null, "", address);
    this.#show(draft);
    this.#wasStored = true;
    return this.#library.saveDraft(draft);
  }

  /** @param {Draft} draft */
  #show(draft) {
    const next = Number(draft.version) + 1;
    const heading = next > 1 ? `Write version ${next}` : (HEADINGS[draft.kind] ?? HEADINGS.game);
    part(this.#screen, "heading").textContent = heading;
    part(this.#form, "finish").textContent = next > 1 ? `Finish version ${next}` : "Finish";
    showWhose(this.#form, this.#library.device);

    // A game that runs over the hour may count for the one in which it was begun.
    const { began } = draft;
    const isLate = Boolean(began) && hourOf(began) !== hourOf(stamp(new Date()));
    const hours = part(this.#form, "hours");
    hours.hidden = !isLate || Boolean(this.#library.designOf(draft.id));
    if (!began) return;
    const earlier = /** @type {HTMLInputElement} */ (hours.querySelector("input"));
    earlier.value = began;
    earlier.nextElementSibling?.replaceChildren(whenOf(began).replace(/^today at /, ""));
  }
}
