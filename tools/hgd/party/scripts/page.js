// The pages work without this. It keeps what was typed, and keeps them fresh.

import { countDown, enablePicks, suggestGames } from "../../web/scripts/entry-form.js";
import { keepFresh } from "./live.js";
import { keepDraft, send } from "./sending.js";

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement && "send" in form.dataset)) return;
  event.preventDefault();
  const question = event.submitter?.dataset.confirm;
  if (!question || confirm(question)) send(form, event.submitter);
});

// A page that comes back from the browser's memory has a form that was sent already.
addEventListener("pageshow", (event) => event.persisted && location.reload());

document.querySelectorAll("input").forEach((input) => {
  if ("detect" in input.dataset) {
    input.value = Intl.DateTimeFormat().resolvedOptions().timeZone ?? input.value;
  }
});
document.querySelectorAll("#countdown").forEach(countDown);
document.querySelectorAll("#clock").forEach(showTimeLeft);
keepFresh(Array.from(document.querySelectorAll("[data-live]")));

const entryForm = document.querySelector(".picks")?.closest("form");
if (entryForm) {
  enablePicks(entryForm);
  fetch(document.body.dataset.games ?? "")
    .then(async (response) => suggestGames(entryForm, await response.json()))
    .catch(() => {}); // any game can still be typed
}
document.querySelectorAll("form").forEach((form) => {
  if (form.dataset.draft) keepDraft(form);
});

/** @param {Element} clock */
function showTimeLeft(clock) {
  const tick = () => {
    const now = new Date();
    const left = 3599 - 60 * now.getMinutes() - now.getSeconds();
    clock.textContent = `${Math.trunc(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  };
  tick();
  setInterval(tick, 1000);
}
