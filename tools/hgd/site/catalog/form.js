// The catalog's form, and the address that holds its choices.

import { byId, element } from "../../web/scripts/elements.js";
import { naming } from "./filters.js";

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
 * @param {string} name
 */
export function withChoice(name) {
  const address = addressed();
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

/** @param {Game[]} games */
export function fillForm(games) {
  const address = addressed();
  for (const field of fields()) {
    const value = address.get(field.name) ?? "";
    if (field.type === "checkbox") field.checked = address.getAll(field.name).includes(field.value);
    else field.value = field.name === "designer" ? nameOf(value, games) : value;
    if (field instanceof HTMLSelectElement && field.selectedIndex < 0)
      field.add(new Option(value, value, false, true));
  }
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
