// The games that the form offers, before and while a title is typed.

import { button, element } from "../../web/scripts/elements.js";
import { suggestGames, typedAs } from "../../web/scripts/entry-form.js";
import { isKept } from "../store/kept.js";
import { gameMarks, lastFilters, savedSlugs } from "../store/marks.js";
import { copiesOf } from "./copies.js";
import { picksFrom, shuffled } from "./picks.js";

/** @typedef {{slug?: string, id?: string, title: string, designers: string[]}} Game */

/**
 * @param {import("./log.js").Log} log
 * @param {import("./form.js").HourForm} form
 */
export function enableSuggestions(log, form) {
  const { device, catalog } = log;
  const anyGames = shuffled(catalog.games);
  let [listed, typed] = ["", typedAs([])];
  /** @param {Game} game */
  const choose = (game) => form.choose(typed(game), game.slug ? undefined : game.id);

  log.onShow(() => {
    const copies = copiesOf(log);
    if (listed !== JSON.stringify(copies)) {
      const games = [...copies, ...catalog.games];
      [listed, typed] = [JSON.stringify(copies), typedAs(games)];
      suggestGames(form.element, games, choose);
    }
    const marksOf = gameMarks(device);
    /** @type {(game: Game, mark: string) => boolean} */
    const has = ({ slug = "", id }, mark) => marksOf({ slug, id }).includes(mark);
    const filters = lastFilters(device);
    const found = new Set(filters?.slugs);
    /** @type {Game[][]} */
    const preferred = [
      savedSlugs(device).flatMap((slug) => catalog.bySlug.get(slug) ?? []),
      copies.filter(({ id }) => isKept(device, id)),
      anyGames.filter(({ slug }) => found.has(slug)),
      anyGames.filter((game) => has(game, "Played before")).slice(0, 1),
    ];
    const picks = picksFrom(preferred, anyGames, (game) => has(game, "Played today"));
    const isFound = filters?.words && picks.some(({ slug = "" }) => found.has(slug));
    const more =
      isFound &&
      element("a", { href: `../games/?${new URLSearchParams(filters.query)}` }, filters.words);
    form.element
      .querySelector(".picks")
      ?.replaceChildren(
        ...picks.map((game) => button(game.title, () => choose(game))),
        ...(more ? [element("span", { className: "quiet" }, "More for ", more)] : []),
      );
  });
}
