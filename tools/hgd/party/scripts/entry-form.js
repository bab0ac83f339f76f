// What a script adds to the form for an hour.

import { element, field } from "../../web/scripts/elements.js";
import { gameFinder, typedAs } from "../../web/scripts/titles.js";

/** @typedef {import("../../web/scripts/titles.js").Game} Game */

/** @param {HTMLFormElement} form */
export function enableEntryForm(form) {
  form.querySelector(".picks")?.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) field(form, "game").value = target.value;
  });
  fetch(`${document.body.dataset.root}games.json`)
    .then(async (response) => suggestGames(form, await response.json()))
    .catch(() => {}); // any game can still be typed
}

/** @param {HTMLFormElement} form */
export function foldUntilUsed(form) {
  form.classList.toggle("folded", !field(form, "game").value && !field(form, "note").value);
  for (const type of ["input", "click"])
    form.addEventListener(type, () => form.classList.remove("folded"));
}

/**
 * They are plain buttons, because Firefox shows a datalist badly, and on Android not at all.
 * @param {HTMLFormElement} form
 * @param {Game[]} games
 */
function suggestGames(form, games) {
  const input = field(form, "game");
  const list = /** @type {HTMLElement} */ (form.querySelector(".suggested"));
  const [find, typed] = [gameFinder(games), typedAs(games)];
  /** @param {Game} game */
  const choice = (game) => {
    const onclick = () => {
      input.value = typed(game);
      list.hidden = true;
      // Not back to the field, where a phone would raise its keyboard again.
      field(form, "with_others").focus({ preventScroll: true });
    };
    const by = element("span", { className: "quiet" }, `by ${game.designers.join(", ")}`);
    return element("button", { type: "button", dir: "auto", onclick }, game.title, " ", by);
  };
  input.oninput = () => {
    list.replaceChildren(...find(input.value).map(choice));
    list.hidden = !list.childElementCount;
  };
  form.onreset = () => {
    list.hidden = true;
  };
}
