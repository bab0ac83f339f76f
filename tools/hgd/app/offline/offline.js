// A page's side of the service worker, which keeps the site for when there is no connection.

/**
 * @typedef {object} Kept
 * @property {number} bytes the whole archive's size
 * @property {boolean} isAutomatic whether it is small enough to be kept unasked
 * @property {boolean} wantsAll
 * @property {number} files
 * @property {number} missing
 */

const ROOT = new URL("../../../../", import.meta.url);

/** @type {Promise<ServiceWorkerRegistration | null> | undefined} */
let registering;

/**
 * Keeps files, and the pictures of any game among them.
 * @param {string[]} urls
 */
export async function keepOffline(urls) {
  (await registered())?.active?.postMessage({ keep: urls, isSavingData: isSavingData() });
}

/** @param {string[]} slugs */
export const keepGames = (slugs) =>
  keepOffline(slugs.map((slug) => `${ROOT}games/${encodeURIComponent(slug)}/`));

/**
 * How much of the archive is kept, or null where nothing can be.
 * @param {boolean} [all] starts or stops keeping all of it
 * @returns {Promise<Kept | null>}
 */
export async function keptOffline(all) {
  const worker = (await registered())?.active;
  if (!worker) return null;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ all, isSavingData: isSavingData() }, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

function registered() {
  registering ??= register().catch(() => null); // as in a private window, or without HTTPS
  return registering;
}

async function register() {
  // Only once the page has all that it needs, so that nothing competes with it.
  if (document.readyState !== "complete") await next(window, "load");
  const registration = await navigator.serviceWorker.register(new URL("offline.js", ROOT));
  registration.update().catch(() => {});
  const first = registration.active ?? registration.waiting ?? registration.installing;
  while (first && !["activated", "redundant"].includes(first.state)) {
    await next(first, "statechange");
  }
  if (registration.active) await retireLogWorker();
  return registration;
}

/** The first release had a worker for the Log page alone, which would go on answering for it. */
async function retireLogWorker() {
  const scope = `${ROOT}log/`;
  const old = await navigator.serviceWorker.getRegistration(scope);
  if (old?.scope !== scope) return;
  await old.unregister();
  await caches.delete(`hgd ${scope}`);
}

const isSavingData = () => Boolean(Reflect.get(navigator, "connection")?.saveData);

/**
 * @param {EventTarget} target
 * @param {string} type
 */
const next = (target, type) =>
  new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));
