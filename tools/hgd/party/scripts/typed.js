// What is typed in a form stays on the phone until it has been saved.

/**
 * `tries` counts sends that may have arrived. `since` is when the first of them was made.
 * @typedef {{fields: [string, string][], tries: number, since: number}} Draft
 */

export class FormDraft {
  tries = 0;
  since = 0;

  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.form = form;
    this.key = form.dataset.draft ? `hgd-party ${form.dataset.draft}` : "";
  }

  keep() {
    const fields = [...this.#controls()].flatMap((control) =>
      isTicked(control) === false ? [] : [[control.name, control.value]],
    );
    const draft = { fields, tries: this.tries, since: this.since };
    if (this.key) quietly(() => localStorage.setItem(this.key, JSON.stringify(draft)));
  }

  clear() {
    if (this.key) quietly(() => localStorage.removeItem(this.key));
  }

  /** Fill the form in again. What the address asks for wins, unless a send is unsettled. */
  restore() {
    // On a slow network, people start typing before this script has arrived.
    const typedIn = (/** @type {Element} */ control) =>
      (control instanceof HTMLTextAreaElement || control instanceof HTMLInputElement) &&
      control.value !== control.defaultValue &&
      isTicked(control) === null;
    const early = this.#controls().filter(typedIn);
    this.#fillIn(this.#controls().filter((control) => !early.includes(control)));
    if (early.length) this.keep();
  }

  /** @param {(HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement)[]} controls */
  #fillIn(controls) {
    /** @type {Draft | null} */
    const draft = quietly(() => JSON.parse(localStorage.getItem(this.key) ?? "null"));
    if (!draft?.fields) return;
    [this.tries, this.since] = [draft.tries, draft.since];
    const asked = new URLSearchParams(location.search);
    for (const control of controls) {
      // Until it is sent, each tab has its own id, or one would replace the other's entry.
      if (!this.tries && (control.name === "nonce" || asked.has(control.name))) continue;
      const values = draft.fields.filter(([name]) => name === control.name).map(([, v]) => v);
      if (control instanceof HTMLInputElement && isTicked(control) !== null) {
        control.checked = values.includes(control.value);
      } else if (values.length) {
        setValue(control, values[0]);
      }
    }
  }

  /** @returns {(HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement)[]} */
  #controls() {
    const chosen = ":is(input, textarea, select)[name]:not([name=csrf], [type=file])";
    return Array.from(this.form.querySelectorAll(chosen));
  }
}

/** @param {Element} control */
const isTicked = (control) =>
  control instanceof HTMLInputElement && /checkbox|radio/.test(control.type)
    ? control.checked
    : null;

/**
 * @param {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} control
 * @param {string} value
 */
function setValue(control, value) {
  control.value = value;
  if (control instanceof HTMLSelectElement && control.selectedIndex < 0) {
    // An hour of a day that this page does not list.
    control.add(new Option(`${value.slice(11, 16)}, ${value.slice(0, 10)}`, value, false, true));
  }
}

/**
 * Storage may be full or switched off, and the form works without it.
 * @template T
 * @param {() => T} attempt
 */
export function quietly(attempt) {
  try {
    return attempt();
  } catch {
    return null;
  }
}
