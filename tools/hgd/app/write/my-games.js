// The list of a person's drafts, finished games and posts, and games kept for later.

import { written } from "../../web/editor/article.js";
import { textOf } from "../../web/editor/drafts.js";
import { part } from "../../web/editor/parts.js";
import { stamp } from "../../web/scripts/clock.js";
import { button, element } from "../../web/scripts/elements.js";
import { counted } from "../day/words.js";
import { latestOf } from "../read/shared.js";
import { isUnsent } from "../store/handed-in.js";
import { keptOn } from "../store/kept.js";
import { copyOf, dotted, whenOf } from "./screens.js";

/** @typedef {import("./library.js").Library} Library */

/**
 * @param {Library} library
 * @param {import("../store/catalog.js").Catalog | null} catalog
 * @param {(kind: string, id: string) => void} remove
 */
export function myGames(library, catalog, remove) {
  const { device } = library;
  const screen = copyOf("my-games");
  part(screen, "top").prepend(element("h1", {}, "My games"));
  /** @type {(kind: string, id: string, title: string) => HTMLElement} */
  const deleteButton = (kind, id, title) => {
    const made = button("Delete", () => remove(kind, id));
    made.setAttribute("aria-label", `Delete ${title}`);
    return made;
  };

  const drafts = library.drafts().map((draft) => {
    const title = draft.title.trim() || "No title yet";
    const changed = stamp(new Date(device.get("draft", draft.id)?.changed ?? Date.now()));
    const state = draft.version && `Version ${Number(draft.version) + 1}`;
    const isLogged = !textOf(draft) && library.designOf(draft.id);
    const facts = dotted(state, isLogged && "Logged, with no rules yet", whenOf(changed));
    return row(`#draft=${draft.id}`, title, facts, deleteButton("draft", draft.id, title));
  });
  const finished = library.writings().map((writing) => {
    const [{ number }, comments] = [latestOf(writing), library.commentsOn(writing.id).length];
    const facts = dotted(
      writing.kind ?? (writing.sketch && "sketch"),
      whenOf(writing.at),
      number > 1 && `version ${number}`,
      catalog?.byId.has(writing.id)
        ? "in the archive"
        : !isUnsent(device, "writing", writing) && "handed in",
    );
    const badge = comments && element("span", { className: "badge" }, counted(comments, "comment"));
    return row(`#game=${writing.id}`, writing.title, facts, badge);
  });
  const kept = keptOn(device).map(({ key, writing: { id, title, by } }) => {
    return row(`#game=${id}`, title, `by ${by.join(", ")}`, deleteButton("kept", key, title));
  });

  for (const [name, rows] of Object.entries({ drafts, finished, kept })) {
    part(screen, name).hidden = !rows.length;
    part(screen, name)
      .querySelector("ul")
      ?.append(...rows);
  }
  part(screen, "nothing").hidden = drafts.length + finished.length + kept.length > 0;
  part(screen, "whose").hidden = !device.name();
  part(screen, "name").textContent = device.name();
  return screen;
}

/**
 * @param {string} href
 * @param {string} title
 * @param {string} facts
 * @param {import("../../web/scripts/elements.js").Child} side
 */
function row(href, title, facts, side) {
  const link = element("a", { href }, written("b", "", title), written("span", "quiet", facts));
  return element("li", {}, link, side);
}
