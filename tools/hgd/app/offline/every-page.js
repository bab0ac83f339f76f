// On every page: what has been read opens with no connection, and what is typed survives Back.

import { keepOffline } from "./offline.js";

function keepThisPage() {
  const files = performance.getEntriesByType("resource").map(({ name }) => name);
  keepOffline([location.href, ...files.filter((url) => url.startsWith(`${location.origin}/`))]);
}

// Mail may turn a link's # into %23, which leads to the page for a missing address.
const [, reader, contents] =
  /^(.*?\/read)\/?(?:index\.html)?%(?:25)*23(.+)/.exec(location.href) ?? [];
if (reader) location.replace(`${reader}/#${contents}`);

// When Back brings a page out of its cache, Safari empties the fields that have autocomplete off.
addEventListener("pagehide", ({ persisted }) => {
  if (!persisted) return;
  const fields = document.querySelectorAll("[autocomplete=off]");
  for (const field of fields) field.removeAttribute("autocomplete");
  const restore = () => {
    for (const field of fields) field.setAttribute("autocomplete", "off");
  };
  addEventListener("pageshow", restore, { once: true });
});

addEventListener("load", keepThisPage);
navigator.serviceWorker?.addEventListener("controllerchange", keepThisPage);
