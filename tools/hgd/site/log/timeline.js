// A day hour by hour, with its gaps.

import { clockOf, HOUR, stamp } from "../../web/scripts/clock.js";
import { button, element } from "../../web/scripts/elements.js";

export function timeline(items, isToday, actions) {
  const rows = [];
  let freeFrom = null;
  const addGap = (until) => {
    const hours = Math.floor((until - freeFrom) / HOUR);
    if (freeFrom && hours > 0) rows.push(gap(stamp(new Date(freeFrom)), hours, actions));
  };
  for (const item of items) {
    if (item.hour) {
      addGap(item.hour);
      freeFrom = item.hour + HOUR;
    }
    rows.push(deed(item, actions));
  }
  if (isToday) addGap(Date.now() + HOUR);
  return rows.length
    ? rows
    : [element("p", { className: "quiet" }, "Nothing yet. A missed hour costs nothing.")];
}

function gap(start, hours, actions) {
  const words = `${clockOf(start)} · ${hours} empty ${hours > 1 ? "hours" : "hour"}`;
  return element(
    "div",
    { className: "gap" },
    element("span", {}, words),
    button("Fill in", () => actions.fill(start)),
  );
}

function deed({ entry, game, title, sign, reason, counts }, actions) {
  const isPlay = entry.mode === "play";
  const aside = (text) => element("span", { className: "quiet why" }, text);
  const name = game
    ? element("a", { href: `../games/${encodeURIComponent(game.slug)}/` }, title)
    : title;
  return element(
    "div",
    { className: `deed ${entry.mode} ${counts ? "" : "zero"}` },
    element("b", { className: "points" }, sign),
    element(
      "span",
      { className: "quiet" },
      `${isPlay ? "Played" : "Designed"} ${entry.at ? clockOf(entry.at) : ""}`,
    ),
    element("span", { className: "what", dir: "auto" }, name),
    aside(reason),
    entry.note && element("q", { dir: "auto" }, entry.note),
    entry.companions?.length && aside(`with ${entry.companions.join(", ")}`),
    entry.isRecord
      ? aside("from the archive")
      : element(
          "p",
          { className: "row" },
          button(isPlay && !entry.note ? "Add a note, or edit" : "Edit", () => actions.edit(entry)),
          button("Delete", () => actions.remove(entry)),
        ),
  );
}
