// Preact, as the screens use it.

import htm from "../web/vendor/htm.js";
import { h, render } from "../web/vendor/preact.js";
import { useLayoutEffect, useState } from "../web/vendor/preact-hooks.js";

export { useLayoutEffect, useMemo, useRef, useState } from "../web/vendor/preact-hooks.js";
export { computed, effect, signal } from "../web/vendor/signals.js";

/** @typedef {import("../web/vendor/preact.js").ComponentChildren} View */

export const html = htm.bind(h);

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
