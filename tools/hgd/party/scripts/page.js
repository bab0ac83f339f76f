// The pages work without this. It keeps what was typed, and keeps them fresh.

import "../../web/scripts/chime.js";
import { field } from "../../web/scripts/elements.js";
import { countDown, enablePicks, suggestGames } from "../../web/scripts/entry-form.js";
import { keepDraft, submit } from "./forms.js";
import { keepFresh } from "./live.js";
import { startOutbox } from "./outbox.js";

/** Safari before 15.4 does not say which button sent a form. @type {HTMLElement | null} */
let pressed = null;
document.addEventListener("click", ({ target }) => {
  pressed = target instanceof Element ? target.closest("button") : null;
});
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement && "send" in form.dataset)) return;
  event.preventDefault();
  const button = form.contains(pressed) ? pressed : null;
  const question = button?.dataset.confirm;
  if (!question || confirm(question)) submit(form, button);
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
  fetch(`${document.body.dataset.root}games.json`)
    .then(async (response) => suggestGames(entryForm, await response.json()))
    .catch(() => {}); // any game can still be typed
}
document.querySelectorAll("form").forEach((form) => {
  if (form.dataset.draft) keepDraft(form);
  if (form.classList.contains("folds")) foldUntilUsed(form);
});
startOutbox();

/** @param {HTMLFormElement} form */
function foldUntilUsed(form) {
  form.classList.toggle("folded", !field(form, "game").value && !field(form, "note").value);
  for (const type of ["input", "click"])
    form.addEventListener(type, () => form.classList.remove("folded"));
}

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
