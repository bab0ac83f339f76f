// What the party page and the site's log page both add to the form for an hour.

import { field } from "./elements.js";

/** @typedef {{slug: string, title: string, designers: string[]}} Game */

/**
 * A title, unless another game shares it.
 * @param {Game[]} games
 * @returns {(game: Game) => string}
 */
export function typedAs(games) {
  const uses = new Map();
  for (const { title } of games)
    uses.set(title.toLowerCase(), (uses.get(title.toLowerCase()) ?? 0) + 1);
  return (game) => (uses.get(game.title.toLowerCase()) > 1 ? game.slug : game.title);
}

/**
 * @param {HTMLFormElement} form
 * @param {Game[]} games
 */
export function suggestGames(form, games) {
  const value = typedAs(games);
  const options = games.map((game) => new Option(`by ${game.designers.join(", ")}`, value(game)));
  form.querySelector("datalist")?.replaceChildren(...options);
}

/** @param {HTMLFormElement} form */
export function enablePicks(form) {
  form.querySelector(".picks")?.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) field(form, "game").value = target.value;
  });
}

/**
 * Keeps an element saying how long is left of the phone's clock hour.
 * @param {Element} element
 */
export function countDown(element) {
  const tick = () => {
    element.textContent = `Next hour in ${60 - new Date().getMinutes()} min`;
  };
  tick();
  setInterval(tick, 5000);
}
