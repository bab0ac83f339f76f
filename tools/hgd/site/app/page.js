// On every page: what has been read can be read again with no connection.

import { keepOffline } from "./offline.js";

function keepThisPage() {
  const files = performance.getEntriesByType("resource").map(({ name }) => name);
  keepOffline([location.href, ...files.filter((url) => url.startsWith(`${location.origin}/`))]);
}

addEventListener("load", keepThisPage);
navigator.serviceWorker?.addEventListener("controllerchange", keepThisPage);
