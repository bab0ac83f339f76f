// The pages work without this. It keeps what was typed, and keeps them fresh.

import "../../web/scripts/chime.js";
import { enableEntryForm, foldUntilUsed } from "./entry-form.js";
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
showTimeLeft();
setInterval(showTimeLeft, 1000);
keepFresh();
document.querySelectorAll("form").forEach((form) => {
  if (form.querySelector(".picks")) enableEntryForm(form);
  if (form.dataset.draft) keepDraft(form);
  if (form.classList.contains("folds")) foldUntilUsed(form);
});
startOutbox();

/** Of the phone's clock hour: in minutes on a player's page, and to the second on the wall. */
function showTimeLeft() {
  const now = new Date();
  const [minutes, seconds] = [59 - now.getMinutes(), String(59 - now.getSeconds())];
  const texts = {
    countdown: `Next hour in ${minutes + 1} min`,
    clock: `${minutes}:${seconds.padStart(2, "0")}`,
  };
  for (const [id, text] of Object.entries(texts))
    document.getElementById(id)?.replaceChildren(text);
}
