// The pages work without this. It keeps what was typed when a send fails, and keeps them fresh.

import { countDown, enablePicks, suggestGames } from "../../web/scripts/entry-form.js";

const REFRESH_MS = 10_000;
const PATIENCE_MS = 15_000;

async function send(form, submitter) {
  const body = new URLSearchParams(new FormData(form));
  if (submitter?.name) body.set(submitter.name, submitter.value);
  const began = new Date();
  let reply;
  try {
    const options = {
      headers: { Accept: "application/json" },
      signal: AbortSignal.timeout?.(PATIENCE_MS),
    };
    reply = await (await fetch(form.action, { method: "POST", body, ...options })).json();
  } catch {
    reply = {
      error: "The organiser's computer did not answer. Check the Wi-Fi, and send it again.",
    };
    keepTheTime(form, began);
  }
  if (!reply.go) return complain(form, `Not saved. ${reply.error}`);
  const isThisPage = reply.go.split("#")[0] === location.pathname + location.search;
  location.assign(reply.go);
  if (isThisPage) location.reload(); // or a #part would only scroll
}

/** So that a resend in the next hour is still logged in this one. */
function keepTheTime(form, when) {
  const now = form.elements.nonce && form.elements.at.selectedOptions[0];
  if (!now || now.value) return;
  const pad = (n) => String(Math.abs(n)).padStart(2, "0");
  const ahead = -when.getTimezoneOffset();
  now.text = `${pad(when.getHours())}:${pad(when.getMinutes())}`;
  now.value = `${now.text}${ahead < 0 ? "-" : "+"}${pad(Math.trunc(ahead / 60))}:${pad(ahead % 60)}`;
}

function complain(form, message) {
  const alert = form.querySelector("[role=alert]") ?? form.appendChild(document.createElement("p"));
  Object.assign(alert, { className: "notice bad", role: "alert", textContent: message });
  alert.scrollIntoView({ block: "nearest" });
}

async function refresh(part) {
  if (document.hidden) return;
  const response = await fetch(location.href).catch(() => null);
  const page = response?.ok && new DOMParser().parseFromString(await response.text(), "text/html");
  const fresh = page && page.getElementById(part.id);
  document.getElementById("stale")?.toggleAttribute("hidden", Boolean(fresh));
  if (fresh && fresh.innerHTML !== part.innerHTML) {
    part.replaceChildren(...fresh.childNodes);
    showLatestHours();
  }
}

function showLatestHours() {
  for (const grid of document.querySelectorAll(".scroller")) grid.scrollLeft = grid.scrollWidth;
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!("send" in form.dataset)) return;
  event.preventDefault();
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  await send(form, event.submitter);
  form.ariaBusy = null;
});

for (const field of document.querySelectorAll("[data-detect]")) {
  field.value = Intl.DateTimeFormat().resolvedOptions().timeZone ?? field.value;
}
for (const part of document.querySelectorAll("[data-refresh]")) {
  setInterval(refresh, REFRESH_MS, part);
  document.addEventListener("visibilitychange", () => refresh(part));
}
document.querySelectorAll("#countdown").forEach(countDown);
showLatestHours();

const entryForm = document.querySelector(".picks")?.closest("form");
if (entryForm) {
  enablePicks(entryForm);
  fetch(document.body.dataset.games)
    .then(async (response) => suggestGames(entryForm, await response.json()))
    .catch(() => {}); // any game can still be typed
}
