// The catalog's form, and the address that holds its choices.

import { byId, element } from "../../web/scripts/elements.js";
import { naming, withSentenceRead } from "./filters.js";

/** @typedef {import("./filters.js").Game} Game */

const SUGGESTED_NAMES = 8;

/** @param {string} [name] */
const fields = (name) =>
  [
    .../** @type {NodeListOf<HTMLInputElement>} */ (
      document.querySelectorAll("#filters [name], #unsure [name]")
    ),
  ].filter((field) => !name || field.name === name);

export const addressed = () => new URLSearchParams(location.search);

/**
 * The address with one field's choice changed. The rest stays, even what the form cannot show.
 * A sentence gives way to the choices that it made, so that any of them can be changed.
 * @param {string} name @param {Game[]} games
 */
export function withChoice(name, games) {
  const address = name === "text" ? addressed() : withSentenceRead(addressed(), games);
  address.delete(name);
  for (const field of fields(name)) {
    if (field.type === "checkbox" ? field.checked : field.value.trim())
      address.append(name, field.value);
  }
  return address;
}

/**
 * One step of history for each change, where a run of typing in one field is one change.
 * @param {URLSearchParams} address @param {string} [typingIn]
 */
export function goTo(address, typingIn) {
  const isSameStep = typingIn && history.state?.typingIn === typingIn;
  const url = `${address}` ? `?${address}` : location.pathname;
  history[isSameStep ? "replaceState" : "pushState"]({ typingIn }, "", url);
}

/** @param {Game[]} games @param {string} [typingIn] A field to leave as it is. */
export function fillForm(games, typingIn) {
  const address = withSentenceRead(addressed(), games);
  for (const field of fields().filter(({ name }) => name !== typingIn)) {
    const value = (field.name === "text" ? addressed() : address).get(field.name) ?? "";
    if (field.type === "checkbox") field.checked = address.getAll(field.name).includes(field.value);
    else field.value = field.name === "designer" ? nameOf(value, games) : value;
    if (field instanceof HTMLSelectElement && field.selectedIndex < 0)
      field.add(new Option(value, value, false, true));
  }
  if (address.has("tag")) document.getElementById("tags")?.setAttribute("open", "");
}

/** Says how many choices are folded away, since the fold stays shut to leave room for games. */
export function countFolded() {
  const isSet = (/** @type {HTMLInputElement} */ field) =>
    field.type === "checkbox" ? field.checked : field.value;
  const count = fields().filter((field) => field.closest("#folded") && isSet(field)).length;
  byId("folded-count").textContent = count ? ` (${count})` : "";
}

/** @param {string} typed @param {Game[]} games */
export function suggestDesigners(typed, games) {
  const names = typed.trim() ? [...new Set(games.flatMap((game) => game.names))] : [];
  const offered = names
    .filter(naming(typed))
    .filter((name) => name !== typed)
    .slice(0, SUGGESTED_NAMES);
  byId("designers").replaceChildren(...offered.map((value) => element("option", { value })));
}

/** @param {string} slug @param {Game[]} games */
function nameOf(slug, games) {
  const game = games.find(({ by }) => by.includes(slug));
  return game ? game.names[game.by.indexOf(slug)] : slug;
}
