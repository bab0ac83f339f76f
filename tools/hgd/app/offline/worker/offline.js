// The service worker. It is one plain script, because Firefox has no module workers.
// Each file is kept under its address and its hash, so a new build fetches only what changed.

/**
 * @typedef {object} Listing what app/offline/stock.py wrote
 * @property {Record<string, string>} hashes by address
 * @property {string[]} core
 * @property {number} bytes of everything else
 * @property {boolean} isSmall
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const BUILD = "%BUILD%";
const TOP_LEVEL = "%TOP_LEVEL%".split("/"); // a party at this address is under none of these
const ROOT = worker.registration.scope;
const CACHE = `hgd site ${ROOT}`;
const LISTING = `${ROOT}offline.json?${BUILD}`;
const WANTS_ALL = `${ROOT}offline.json?all`;
const CHECK_MS = 300;
const PATIENCE_MS = 3000;
const AT_ONCE = 6;

/** @type {Promise<Listing> | undefined} */
let listing;
/** @type {string[]} what is left to fetch, while the whole archive is being fetched */
let rest = [];
let isOutdated = false;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(obey(event.data, event.ports[0])));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  const isOurs =
    url.startsWith(ROOT) && TOP_LEVEL.includes(url.slice(ROOT.length).split(/[/?#]/)[0]);
  if (method === "GET" && isOurs) event.respondWith(answer(event.request));
});

/** The old build serves until this one has all that it had. */
async function install() {
  const { core } = await readListing();
  const before = [...(await keptUrls())].map(addressOf);
  await downloadAll(await lacking([...core, ...before]));
  await worker.skipWaiting();
}

async function activate() {
  await keepOnly(Object.keys((await readListing()).hashes));
  await worker.clients.claim();
  // A first visit may be over by now, so the rest is not left for a page to ask for.
  obey({ isSavingData: Reflect.get(navigator, "connection")?.saveData }).catch(() => {});
}

/**
 * @param {{keep?: string[], all?: boolean, isSavingData?: boolean}} order
 * @param {MessagePort} [reply] is told how much is kept
 */
async function obey({ keep: wanted = [], all, isSavingData }, reply) {
  const [cache, { hashes, core, bytes, isSmall }] = [await caches.open(CACHE), await readListing()];
  const addresses = Object.keys(hashes);
  if (all) await cache.put(WANTS_ALL, new Response());
  if (all === false) {
    rest.length = 0;
    await cache.delete(WANTS_ALL);
    await keepOnly(core);
  }
  const isAutomatic = isSmall && !isSavingData;
  const wantsAll = isAutomatic || Boolean(await cache.match(WANTS_ALL));
  // Listing a large cache is slow, and a page that shows progress asks every second.
  const missing = wantsAll && !rest.length ? await lacking(addresses) : rest;
  const isStarting = !rest.length && missing.length > 0;
  if (isStarting) rest = missing;
  reply?.postMessage({
    bytes,
    isAutomatic,
    wantsAll,
    files: addresses.length,
    missing: rest.length,
  });
  // A game's page comes with its pictures.
  const asked = new Set(wanted.map(addressOf));
  const isAsked = (/** @type {string} */ address) =>
    asked.has(address) || asked.has(address.match(/^(games\/[^/]+\/)[^/]+$/)?.[1] ?? address);
  const queues = [await lacking(addresses.filter(isAsked)), isStarting ? missing : []];
  await Promise.allSettled(queues.map(downloadAll)); // what fails, the next page asks for again
}

/** @param {Request} request */
async function answer(request) {
  const isPage = request.mode === "navigate";
  if (isPage) isOutdated = (await within(CHECK_MS, hasNewerBuild())) ?? false;
  try {
    return await keptOrFetched(request);
  } catch {
    // Storage may have failed, rather than the network.
    return fetch(request).catch(() => (isPage ? notKeptPage() : Response.error()));
  }
}

/** @param {Request} request */
async function keptOrFetched(request) {
  const { hashes } = await readListing();
  const address = addressOf(request.url);
  if (isListed(`${address}/`, hashes))
    return Response.redirect(`${ROOT}${address}/${new URL(request.url).search}`);
  if (!isListed(address, hashes)) return fetch(request);
  const kept = await caches.match(urlOf(address, hashes), { cacheName: CACHE });
  if (!isOutdated) return kept ?? download(urlOf(address, hashes));
  const fetching = fetch(request.url, { cache: "no-cache" }).then(plain);
  if (!kept) return fetching;
  const fresh = await within(PATIENCE_MS, fetching);
  return fresh && fresh.status < 500 ? fresh : kept;
}

async function hasNewerBuild() {
  const response = await fetch(`${ROOT}offline.txt`, { cache: "no-store" });
  return response.ok ? (await response.text()) !== BUILD : response.status === 404;
}

async function notKeptPage() {
  const url = urlOf("offline/", (await readListing()).hashes);
  const page = await caches.match(url, { cacheName: CACHE });
  if (!page) return Response.error();
  // It stands at the address that was asked for, so that reloading tries that again.
  const html = (await page.text()).replace("<head>", `<head><base href="${ROOT}offline/">`);
  return new Response(html, { headers: page.headers });
}

function readListing() {
  listing ??= caches
    .match(LISTING, { cacheName: CACHE })
    .then(async (kept) => (kept ?? (await download(LISTING))).json())
    .catch((error) => {
      listing = undefined;
      throw error;
    });
  return listing;
}

/**
 * The URLs of those that this build has and the cache does not.
 * @param {string[]} addresses
 */
async function lacking(addresses) {
  if (!addresses.length) return [];
  const [{ hashes }, kept] = [await readListing(), await keptUrls()];
  const listed = [...new Set(addresses)].filter((address) => isListed(address, hashes));
  return listed.map((address) => urlOf(address, hashes)).filter((url) => !kept.has(url));
}

/** @param {string[]} queue of URLs, which is emptied even if one fails */
async function downloadAll(queue) {
  const work = async () => {
    for (let url = queue.pop(); url; url = queue.pop()) {
      const { status } = await download(url);
      if (status !== 200 && status !== 404) throw new Error(`${url} answered ${status}`);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work)).finally(() => queue.splice(0));
}

/** @param {string[]} addresses */
async function keepOnly(addresses) {
  const [cache, { hashes }] = [await caches.open(CACHE), await readListing()];
  const wanted = new Set([LISTING, WANTS_ALL, ...addresses.map((each) => urlOf(each, hashes))]);
  const unwanted = [...(await keptUrls())].filter((url) => !wanted.has(url));
  await Promise.all(unwanted.map((url) => cache.delete(url)));
}

/** @param {string} url */
async function download(url) {
  const response = plain(await fetch(url));
  if (response.ok) await (await caches.open(CACHE)).put(url, response.clone());
  return response;
}

/**
 * Without the address that it came from, which would become a script's own.
 * @param {Response} response
 */
function plain({ body, status, headers }) {
  return new Response(body, {
    status,
    headers: { "Content-Type": `${headers.get("Content-Type")}` },
  });
}

async function keptUrls() {
  const requests = await (await caches.open(CACHE)).keys();
  return new Set(requests.map(({ url }) => url));
}

/** @type {(address: string, hashes: Listing["hashes"]) => boolean} */
const isListed = (address, hashes) => typeof hashes[address] === "string";

/** @param {string} url */
function addressOf(url) {
  const path = new URL(url).pathname.slice(new URL(ROOT).pathname.length);
  return decodeURIComponent(path).replace(/(^|\/)index\.html$/, "$1");
}

/**
 * The hash also gets it past any cache on the way.
 * @param {string} address
 * @param {Listing["hashes"]} hashes
 */
function urlOf(address, hashes) {
  return `${ROOT}${address.split("/").map(encodeURIComponent).join("/")}?${hashes[address]}`;
}

/**
 * @template T
 * @param {number} milliseconds
 * @param {Promise<T>} promise
 * @returns {Promise<T | undefined>} nothing if it fails or is late
 */
function within(milliseconds, promise) {
  const late = new Promise((resolve) => setTimeout(resolve, milliseconds));
  return Promise.race([promise.catch(() => undefined), late]);
}
