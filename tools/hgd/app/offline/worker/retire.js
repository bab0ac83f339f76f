// Stands in for the service worker in a preview, and removes any that was at the same address.

const retiring = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

retiring.addEventListener("install", () => retiring.skipWaiting());
retiring.addEventListener("activate", (event) => {
  const { registration } = retiring;
  event.waitUntil(
    caches.delete(`hgd site ${registration.scope}`).then(() => registration.unregister()),
  );
});
