// Keeping parts of a page fresh, without disturbing what someone is doing in them.

const EVERY_MS = 3000;

/** Each child's HTML as the server sent it. @type {WeakMap<Element, string>} */
const asSent = new WeakMap();

/**
 * Each part has an id, and in `data-live` the address of a page with its fresh copy.
 * @param {HTMLElement[]} parts
 */
export function keepFresh(parts) {
  const address = parts[0]?.dataset.live;
  if (!address) return;
  for (const part of parts) {
    for (const child of Array.from(part.children)) asSent.set(child, child.outerHTML);
  }
  let timer = setTimeout(refresh, EVERY_MS);
  let isFetching = false;

  async function refresh() {
    if (isFetching) return;
    clearTimeout(timer);
    isFetching = true;
    const fresh = document.hidden ? null : await fetchPage(address ?? "");
    isFetching = false;
    timer = setTimeout(refresh, fresh?.wait || EVERY_MS);
    document.getElementById("stale")?.toggleAttribute("hidden", Boolean(fresh) || document.hidden);
    for (const part of parts) update(part, fresh?.page.getElementById(part.id));
  }
  document.addEventListener("visibilitychange", refresh);
}

/** @param {string} address */
async function fetchPage(address) {
  try {
    const response = await fetch(address, { signal: AbortSignal.timeout(10_000) });
    if (!response.ok) return null;
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return { page, wait: 1000 * Number(response.headers.get("Refresh-After")) };
  } catch {
    return null;
  }
}

/**
 * A child that the server has not changed is left in place, with its ticks, focus and errors.
 * @param {Element} part
 * @param {Element | null | undefined} fresh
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
