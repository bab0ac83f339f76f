// Keeping parts of a page fresh, without disturbing what someone is doing in them.

import { fetchWithin } from "./requests.js";

const EVERY_MS = 2000;
const PATIENCE_MS = 10_000;
const PULSE = new URL("../../../../pulse", import.meta.url);

/** Each child's HTML as the server sent it. @type {WeakMap<Element, string>} */
const asSent = new WeakMap();

/** Each has an id, and the attributes that `fresh` in server/live.py gives it. */
const parts = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-live]")]);
let isFetching = false;

export function keepFresh() {
  for (const part of parts) {
    for (const child of Array.from(part.children)) asSent.set(child, child.outerHTML);
  }
  setInterval(refreshNow, EVERY_MS);
  document.addEventListener("visibilitychange", refreshNow);
}

async function refreshNow() {
  if (isFetching || document.hidden || !parts.length) return;
  isFetching = true;
  const isFresh = await refresh().catch(() => false);
  isFetching = false;
  document.getElementById("stale")?.toggleAttribute("hidden", isFresh);
}

async function refresh() {
  const query = new URLSearchParams(
    parts.flatMap(({ dataset: { on = "", live = "", stamp = "" } }) =>
      Object.entries({ on, at: live, seen: stamp }),
    ),
  );
  /** @type {{stamps: string[], ready: Record<string, string | null>}} */
  const { stamps, ready } = JSON.parse(await fetchText(`${PULSE}?${query}`));
  // A part that is folded away waits until it is shown.
  const stale = parts.filter(
    (part, n) => part.dataset.stamp !== stamps[n] && part.parentElement?.getClientRects().length,
  );
  const addresses = new Set(stale.map((part) => part.dataset.live ?? ""));
  await Promise.all(
    Array.from(addresses, async (address) => {
      const html = ready[address] ?? (await fetchText(address));
      const page = new DOMParser().parseFromString(html, "text/html");
      for (const part of stale.filter((each) => each.dataset.live === address)) {
        update(part, page.getElementById(part.id));
        part.dataset.stamp = stamps[parts.indexOf(part)];
      }
    }),
  );
  return true;
}

/** @param {string} address */
async function fetchText(address) {
  const response = await fetchWithin(PATIENCE_MS, address);
  // A game that has been taken back is refused for good. A busy server is worth asking again.
  if (response.status >= 429) throw new Error(response.statusText);
  return response.text();
}

/**
 * A child that the server has not changed is left in place, with its ticks, focus and errors.
 * @param {Element} part
 * @param {Element | null} fresh
 */
function update(part, fresh) {
  if (!fresh) return;
  const before = Array.from(part.children);
  const unchanged = new Map(before.map((child) => [asSent.get(child), child]));
  const after = Array.from(fresh.children, (child) => {
    const html = child.outerHTML;
    const same = unchanged.get(html);
    unchanged.delete(html);
    asSent.set(child, html);
    return same ?? child;
  });
  for (const child of before) if (!after.includes(child)) child.remove();
  after.forEach((child, position) => {
    if (part.children[position] !== child)
      part.insertBefore(child, part.children[position] ?? null);
  });
}
