// The hours that the form offers.

import { clockOf, dayOf, hoursOf, today } from "../../web/scripts/clock.js";

/**
 * On a change of day the chosen hour of the clock is kept, but an hour is never guessed.
 * @param {HTMLSelectElement} select
 * @param {string} day
 * @param {{day: string, at: string}} [edited]
 */
export function offerHours(select, day, edited) {
  const chosen = select.value;
  const times = new Set([...(edited?.day === day ? [edited.at] : []), ...hoursOf(day)]);
  if (chosen && dayOf(chosen) === day) times.add(chosen);
  const sameHour = [...times].find((at) => at.slice(11, 13) === chosen.slice(11, 13));

  select.required = day !== today() || Boolean(edited);
  const options = [
    new Option(select.required ? "Choose…" : "Now", ""),
    ...[...times].map((at) => new Option(clockOf(at), at)),
  ];
  // Replacing them needlessly would close the list under someone's finger.
  const html = options.map((option) => option.outerHTML).join("");
  if (html !== select.innerHTML) select.replaceChildren(...options);
  select.value = times.has(chosen) ? chosen : (sameHour ?? "");
}
