// One of a person's own finished games or posts: its link, its comments and its versions.

import { body, header, written } from "../../web/editor/article.js";
import { part } from "../../web/editor/parts.js";
import { photoAddresses } from "../../web/editor/photos.js";
import { button, element } from "../../web/scripts/elements.js";
import { holding } from "../read/link.js";
import { latestOf } from "../read/shared.js";
import { ROOT } from "../store/device.js";
import { addressOf, commentView, copyOf, dotted, whenOf } from "./screens.js";
import { sharePanel } from "./share-panel.js";

/** @typedef {import("../read/shared.js").Writing} Writing */

/**
 * @param {import("./library.js").Library} library
 * @param {Writing} writing
 * @param {import("../store/catalog.js").Catalog | null} catalog
 * @param {(kind: string, id: string) => void} remove
 */
export async function myGame(library, writing, catalog, remove) {
  const { id, title, kind, versions } = writing;
  const screen = copyOf("my-game");
  const latest = latestOf(writing);
  const pictures = await photoAddresses(latest.text, library.device.pictures);
  /** @param {string} slug */
  const gameAddress = (slug) => addressOf(slug, catalog);
  const when = dotted(latest.number > 1 && `version ${latest.number}`, whenOf(latest.at));
  part(screen, "header").replaceWith(header(writing, when));
  part(screen, "text").append(body(writing, latest.text, { pictures, gameAddress }));

  const contents = holding({ ...writing, versions: [latest] });
  const advice = pictures.size ? "Photos do not travel by link." : "";
  part(screen, "sharing").append(await sharePanel(contents, title, advice));

  const comments = library.commentsOn(id).map((comment) => {
    const may = comment.publish ? "May be published" : "For you only";
    const drop = button("Delete", () => remove("comment", comment.id));
    drop.setAttribute("aria-label", `Delete ${comment.author}'s comment`);
    return commentView(comment, element("p", { className: "row quiet" }, may, drop));
  });
  part(screen, "comments").append(...comments);
  part(screen, "comments").hidden = !comments.length;

  part(screen, "versions").hidden = versions.length < 2;
  for (const version of [...versions].reverse())
    part(screen, "versions").append(await versionView(library, writing, version));

  const slug = catalog?.byId.get(id)?.slug;
  const addresses = {
    revise: `#draft=${id}`,
    played: !kind && `${ROOT}log/?${new URLSearchParams({ game: title, game_id: id })}`,
    published: slug && gameAddress(slug),
  };
  for (const [name, href] of Object.entries(addresses))
    Object.assign(part(screen, name), href ? { href } : { hidden: true });
  if (library.device.get("draft", id)) part(screen, "revise").textContent = "Carry on revising";
  part(screen, "delete").onclick = () => remove("writing", id);
  return screen;
}

/**
 * @param {import("./library.js").Library} library
 * @param {Writing} writing
 * @param {import("../read/shared.js").Version} version
 */
async function versionView(library, { title, by, kind }, { number, at, text, note }) {
  const summary = element(
    "summary",
    {},
    `Version ${number} `,
    written("span", "quiet", whenOf(at)),
  );
  if (note) summary.append(written("span", "note", note));
  const pictures = await photoAddresses(text, library.device.pictures);
  const view = element("details", { className: "more" }, summary);
  const fill = () => view.append(body({ title, by, kind }, text, { pictures }));
  view.addEventListener("toggle", fill, { once: true });
  return view;
}
