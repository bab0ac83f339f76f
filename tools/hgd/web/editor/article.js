// A game or post laid out as the site lays it out: for the preview, and for reading by link.

import { element } from "../scripts/elements.js";
import { printable } from "../scripts/text.js";
import { render } from "./markdown.js";

/** @typedef {import("./drafts.js").Details} Details */

/**
 * An element for somebody's own words, which may run in either direction.
 * @type {(tag: keyof HTMLElementTagNameMap, className: string, text: string) => HTMLElement}
 */
const written = (tag, className, text) => element(tag, { className, dir: "auto" }, printable(text));

/**
 * @param {Details} details
 * @param {string} [when]
 * @param {"h1" | "h2"} [tag] the title's
 */
export function header(details, when = "", tag = "h1") {
  const kind = details.kind === "report" ? "play report" : details.kind;
  const names = new Intl.ListFormat("en-GB").format(details.by);
  const byline = [
    names && written("span", "", names),
    when && written("span", "", when),
    kind && written("span", "badge", kind),
    details.sketch && written("span", "badge sketch", "sketch"),
  ];
  return element(
    "header",
    {},
    written(tag, "title", details.title || "No title yet"),
    element("p", { className: "byline" }, ...byline),
  );
}

/**
 * @param {Details} details
 * @param {string} text
 * @param {import("./markdown.js").Surroundings} around
 */
export function body(details, text, around) {
  const { summary, content_note, inspired_by, games } = details;
  const prose = element("div", { className: "prose", dir: "auto" });
  prose.innerHTML = render(text, around);
  for (const link of prose.querySelectorAll("a")) link.target = "_blank";
  for (const table of prose.querySelectorAll("table")) table.tabIndex = 0; // it may scroll
  return element(
    "div",
    {},
    summary && written("p", "lede", summary),
    facts(details),
    content_note && written("p", "notice", `Content note: ${content_note}`),
    element("h2", { className: "unseen" }, details.kind ? "Text" : "Rules"),
    prose,
    inspired_by?.length && written("p", "quiet", `Inspired by: ${inspired_by.join("; ")}`),
    games?.length && written("p", "quiet", `About: ${games.join("; ")}`),
  );
}

/** @param {Details} details */
function facts({ players, minutes, materials }) {
  const given = Object.entries({
    Players: players?.replace("-", "–"),
    Time: minutes && `${minutes} minute${minutes === 1 ? "" : "s"}`,
    "You need": materials?.join(", "),
  }).flatMap(([name, value]) =>
    value ? [element("div", {}, element("dt", {}, name), written("dd", "", value))] : [],
  );
  return given.length ? element("dl", { className: "facts" }, ...given) : "";
}
