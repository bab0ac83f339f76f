// Offers what the rules seem to say of players and things needed, to be confirmed with one tap.

import { guess } from "../../guesses/guess.js";
import { button, element, field, part } from "../scripts/elements.js";
import { playersText } from "./drafts.js";

/**
 * A guess is never part of the game until it is tapped, and is made only for an empty field.
 * @param {HTMLFormElement} form
 * @param {string} rules
 */
export function showGuesses(form, rules) {
  const { players, materials } = guess(rules);
  const count = players ? playersText(players) : "";
  const things = materials.join(", ");
  const offers = [
    { name: "players", value: count, label: `Players: ${count.replace("-", "–")}` },
    { name: "materials", value: things, label: `Needs ${things}` },
  ].filter(({ name, value }) => value && !field(form, name).value.trim());

  const place = part(form, "guesses");
  const labels = offers.map(({ label }) => label).join();
  if (place.dataset.labels === labels && place.hasChildNodes()) return; // not in mid-tap
  place.dataset.labels = labels;
  const buttons = offers.map(({ name, value, label }) =>
    button(`+ ${label}`, () => {
      field(form, name).value = value;
      field(form, name).dispatchEvent(new Event("input", { bubbles: true }));
      (place.querySelector("button") ?? form.querySelector("summary"))?.focus();
    }),
  );
  const question = element("span", { className: "quiet" }, "Is this right? Tap to add it.");
  place.replaceChildren(
    buttons.length ? element("p", { className: "row" }, question, ...buttons) : "",
  );
}
