// What every screen is drawn from: the device, the catalog and the clock. Each is followed, so a
// screen that reads one is drawn again when it changes.

import { dayOf, hourOf, stamp } from "../web/scripts/clock.js";
import { computed, signal } from "./drawing.js";
import { Catalog } from "./store/catalog.js";
import { openDevice, ROOT } from "./store/device.js";

export { ROOT };

const TICK_MS = 5000;
const PATIENCE_MS = 10_000;

export const device = openDevice();

export const now = signal(stamp(new Date()));
export const today = computed(() => dayOf(now.value));
export const thisHour = computed(() => hourOf(now.value));
export function tick() {
  now.value = stamp(new Date());
}
setInterval(tick, TICK_MS);
addEventListener("visibilitychange", tick);

/** What follows the address's #. */
export const fragment = signal(location.hash);
addEventListener("hashchange", ({ oldURL }) => {
  // "Skip to the content" must not lose the game that the address holds.
  if (location.hash === "#content") history.replaceState(null, "", oldURL);
  fragment.value = location.hash;
});

export const catalog = signal(new Catalog());
export const catalogState = signal("loading");
setTimeout(() => {
  if (catalogState.value === "loading") catalogState.value = "failed";
}, PATIENCE_MS);
fetch(`${ROOT}log/catalog.json`)
  .then(async (response) => {
    catalog.value = new Catalog(await response.json());
    catalogState.value = "loaded";
  })
  .catch(() => {
    catalogState.value = "failed";
  });

/**
 * A form's answers, stored as they are typed: a phone may reload a page while its owner is away.
 * @param {string} name of the setting
 * @param {Record<string, any>} blank
 */
export function typedIn(name, blank) {
  // Each person has their own. What was typed before any name is the first person's.
  const key = () => name + (device.store.read("current") ?? "");
  const values = () => ({ ...blank, ...(device.setting(key()) ?? device.setting(name)) });
  /** @param {Record<string, any> | null} changes null forgets them all */
  function set(changes) {
    const all = changes && { ...values(), ...changes };
    device.setSetting(name, null);
    device.setSetting(key(), all);
  }
  /** @type {(field: string, choice?: string) => object} A control's props. A radio has a choice. */
  function bind(field, choice) {
    const value = values()[field];
    const isTick = typeof value === "boolean";
    /** @param {{target: HTMLInputElement}} event */
    const onInput = ({ target }) => set({ [field]: isTick ? target.checked : target.value });
    if (choice)
      return { name: field, type: "radio", value: choice, checked: value === choice, onInput };
    return { name: field, ...(isTick ? { checked: value } : { value }), onInput };
  }
  return { values, set, bind };
}
