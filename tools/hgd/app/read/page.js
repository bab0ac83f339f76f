// The page that a link opens. It shows what the link holds as text, and nothing in that can act.

import { body, header, written } from "../../web/editor/article.js";
import { part } from "../../web/editor/parts.js";
import { clockOf, longDate } from "../../web/scripts/clock.js";
import { byId, element, field } from "../../web/scripts/elements.js";
import { openDevice, ROOT } from "../store/device.js";
import { Library } from "../write/library.js";
import { arriveAt, commentView, dotted, onFragment, saySaved } from "../write/screens.js";
import { receiveComment } from "./comments.js";
import { feedback } from "./feedback.js";
import { linkTo, readLink } from "./link.js";
import { latestOf, Unreadable } from "./shared.js";

const library = new Library(openDevice());
const [pasting, contents] = [byId("pasting", HTMLFormElement), byId("contents")];

/**
 * @param {string} link
 * @returns what it holds, if it could be read
 */
async function show(link) {
  try {
    const shared = link ? await readLink(link) : null;
    display(shared ? viewsOf(shared) : []);
    return shared;
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    display([], error.message);
    return null;
  }
}

/** @param {HTMLElement[]} views with none, it asks for a link */
function display(views, problem = "") {
  part(pasting, "problem").textContent = problem;
  pasting.hidden = views.length > 0;
  byId("by-link").hidden = !views.length;
  contents.replaceChildren(...views);
  arriveAt(views[0] ?? pasting);
}

/** @param {import("./shared.js").Shared} shared */
function viewsOf({ games = [], posts = [], comments = [], days = [] }) {
  const writings = [...games, ...posts];
  const views = [...writings.map(writingView), ...comments.map(received), ...days.map(dayView)];
  if (!views.length) throw new Unreadable("This link holds nothing to read.");
  return views;
}

/** @param {import("./shared.js").Writing} writing */
function writingView(writing) {
  const { number, text, note } = latestOf(writing);
  const own = element("a", { href: `${ROOT}write/#game=${writing.id}` }, "Open it in My games");
  return element(
    "article",
    {},
    header(writing, dotted(longDate(writing.day), number > 1 && `version ${number}`)),
    library.writing(writing.id) && element("p", { className: "notice good" }, "It is yours. ", own),
    note && written("p", "quiet", `New in this version: ${note}`),
    body(writing, text, { isInert: true }),
    feedback(library, writing),
  );
}

/** @param {import("./shared.js").Comment} comment */
function received(comment) {
  const notice = element("div", { className: "notice" });
  const address = `${ROOT}write/#game=${comment.game_id}`;
  const isHere = receiveComment(library, comment);
  const isOwn = library.writing(comment.game_id) !== null;
  const whose = isOwn ? "your" : `${library.writerOf(comment.game_id)}'s`;
  if (isHere) saySaved(notice, library.device, `It is now beside ${whose} game.`);
  else notice.append(byId("elsewhere", HTMLTemplateElement).content.cloneNode(true));
  const open = element("a", { className: "button primary", href: address }, "Open my game");
  return element(
    "article",
    {},
    written("h1", "", `A comment on ${comment.game}`),
    commentView(comment),
    notice,
    isOwn && element("p", {}, open),
  );
}

/** @param {import("./shared.js").Day} day */
function dayView({ person, day, entries = [] }) {
  const hours = entries.map(({ at = "", mode, game, note }) => {
    const what = `${clockOf(at)} ${mode === "design" ? "Designed" : "Played"} ${game}`;
    const said = note && written("q", "", note);
    return element("div", { className: `deed ${mode}` }, written("span", "what", what), said);
  });
  const timeline = element("div", { className: "timeline" }, ...hours);
  return element("article", {}, written("h1", "", `${person}, ${longDate(day)}`), timeline);
}

pasting.onsubmit = async (event) => {
  event.preventDefault();
  // The address then holds the game, as if the link had been tapped.
  const shared = await show(field(pasting, "link").value);
  if (shared) history.pushState(null, "", await linkTo(shared, ROOT));
};
onFragment(show);
