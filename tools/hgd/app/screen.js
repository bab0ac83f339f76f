// What every screen is drawn from: the device, the catalog and the clock. Each is followed, so a
// screen that reads one is drawn again when it changes.

import { dayOf, hourOf, stamp } from "../web/scripts/clock.js";
import htm from "../web/vendor/htm.js";
import { h, render } from "../web/vendor/preact.js";
import { useLayoutEffect, useState } from "../web/vendor/preact-hooks.js";
import { computed, signal } from "../web/vendor/signals.js";
import { Catalog } from "./store/catalog.js";
import { openDevice, ROOT } from "./store/device.js";

export { useLayoutEffect, useMemo, useRef, useState } from "../web/vendor/preact-hooks.js";
export { computed, effect, signal } from "../web/vendor/signals.js";
export { ROOT };

/** @typedef {import("../web/vendor/preact.js").ComponentChildren} View */

const TICK_MS = 5000;
const PATIENCE_MS = 10_000;

export const html = htm.bind(h);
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

/** @type {(id: string, Screen: (props: any) => View) => void} Its props are the `data-` attributes. */
export function show(id, Screen) {
  const place = /** @type {HTMLElement} */ (document.getElementById(id));
  document.getElementById("starting")?.remove();
  render(h(Screen, { ...place.dataset }), place);
}

/**
 * What a promise gives, once it has, and never what it gave for an earlier `key`.
 * @type {<T>(make: () => Promise<T>, key: string) => T | undefined}
 */
export function useAwaited(make, key) {
  const [done, setDone] = useState(/** @type {{key: string, value: any} | null} */ (null));
  useLayoutEffect(() => {
    let isWanted = true;
    make().then((value) => isWanted && setDone({ key, value }));
    return () => {
      isWanted = false;
    };
  }, [key]);
  return done?.key === key ? done.value : undefined;
}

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
