// What the party page and the site's log page both add to the form for an hour.

import { element, field } from "./elements.js";
import { nameKey } from "./names.js";

/** @typedef {{slug?: string, title: string, designers: string[]}} Game */

const MOST_SUGGESTIONS = 5;

/**
 * What to put in the form for a game: its title, unless another game shares that.
 * @param {Game[]} games
 * @returns {(game: Game) => string}
 */
export function typedAs(games) {
  const uses = new Map();
  for (const { title } of games) uses.set(nameKey(title), (uses.get(nameKey(title)) ?? 0) + 1);
  return ({ title, slug = title }) => (uses.get(nameKey(title)) > 1 ? slug : title);
}

/**
 * Finds the games with every typed word in their title or designers, the likeliest first.
 * @template {Game} G
 * @param {G[]} games
 * @returns {(typed: string) => G[]}
 */
export function gameFinder(games) {
  /** @param {string} text */
  const plain = (text) =>
    nameKey(text)
      .normalize("NFD")
      .replace(/[\u0300-\u036f]/g, "");
  const known = games.map((game) => {
    return { game, title: plain(game.title), by: plain(game.designers.join(" ")) };
  });
  return (typed) => {
    const wanted = plain(typed);
    const words = wanted.split(" ");
    /** @param {string} title */
    const rank = (title) =>
      [title === wanted, title.startsWith(wanted), title.includes(wanted), true].indexOf(true);
    return known
      .filter(({ title, by }) => wanted && words.every((w) => title.includes(w) || by.includes(w)))
      .sort((a, b) => rank(a.title) - rank(b.title))
      .slice(0, MOST_SUGGESTIONS)
      .map(({ game }) => game);
  };
}

/**
 * Lists the games that match what is typed. They are plain buttons, because Firefox shows a
 * datalist badly, and on Android not at all. Call it again when the games change.
 * @template {Game} G
 * @param {HTMLFormElement} form
 * @param {G[]} games
 * @param {(game: G) => void} [onChoice]
 */
export function suggestGames(form, games, onChoice) {
  const input = field(form, "game");
  const list = /** @type {HTMLElement} */ (form.querySelector(".suggested"));
  const [find, typed] = [gameFinder(games), typedAs(games)];
  /** @param {G} game */
  const choice = (game) => {
    const onclick = () => {
      input.value = typed(game);
      list.hidden = true;
      onChoice?.(game);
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
