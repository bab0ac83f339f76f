// What the catalog says about its results: how many, how sure, and what to try if there are none.

import { button, byId } from "../../web/scripts/elements.js";
import { counted, grouped } from "../../web/scripts/text.js";
import { isSurestFirst, isToPlay } from "./filters.js";

/** @typedef {import("./cards.js").Card} Card */

/**
 * Writes the count, and gives the groups of games to show, each with its heading.
 * @param {Record<"stated" | "likely" | "unknown", Card[]>} groups
 * @param {number} total @param {URLSearchParams} chosen
 * @returns {[string, Card[]][]}
 */
export function summarize({ stated, likely, unknown }, total, chosen) {
  const fitting = stated.length + likely.length;
  const unsure = chosen.has("unsure") || !fitting ? unknown : [];
  const count = fitting + unsure.length;
  const share = count === total ? "" : `${grouped(count)} of `;
  byId("count").textContent =
    `${share}${counted(total, "game")}${count && !fitting ? " may fit" : ""}`;
  byId("pick", HTMLButtonElement).disabled = ![...stated, ...likely, ...unsure].some(isToPlay);
  byId("empty").hidden = count > 0;
  byId("unsure").hidden = !fitting || !unknown.length;
  byId("unsure-label").textContent =
    `Add ${counted(unknown.length, "game")} that may fit, but whose details are not stated`;
  const lead = fitting ? "These may fit, but" : "No game says that it fits all of that. These";
  const order = isSurestFirst(chosen) ? " The surest come first." : "";
  return [
    ["", stated],
    [`Likely to fit, by our guess from their rules.${order}`, likely],
    [`${lead} leave something unsaid.`, unsure],
  ];
}

/** @param {{label: string, count: number, take: () => void}[]} ways */
export function offerWaysOut(ways) {
  const offered = ways.filter(({ count }) => count);
  byId("loosen").replaceChildren(
    ...offered.map(({ label, count, take }) =>
      button(`Ignore ${label}: ${counted(count, "game")}`, take),
    ),
  );
}

/** @param {string[]} remarks @param {number} others Results that are not games. */
export function remark(remarks, others) {
  byId("remarks").textContent = remarks.join(" ");
  byId("others").hidden = !others;
  byId("others").textContent = `Also in ${counted(others, "other page")}: people, posts or events`;
}
