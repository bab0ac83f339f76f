// The Write page. What follows the address's # says which screen it shows:
// #new, #draft=ID, #games or #game=ID. They are one page, so that they work even if nothing is stored.

import { textOf } from "../../web/editor/drafts.js";
import { part } from "../../web/editor/parts.js";
import { stamp, today } from "../../web/scripts/clock.js";
import { button, byId, element } from "../../web/scripts/elements.js";
import { holding, linkTo } from "../read/link.js";
import { isInstant, latestOf } from "../read/shared.js";
import { loadCatalog } from "../store/catalog.js";
import { openDevice, ROOT } from "../store/device.js";
import { wasHandedIn } from "../store/handed-in.js";
import { Drafting } from "./drafting.js";
import { Library } from "./library.js";
import { myGame } from "./my-game.js";
import { myGames } from "./my-games.js";
import { arriveAt, onFragment, pointsOf, saySaved } from "./screens.js";

const LONGEST_WAIT = 1500; // for the catalog, which has an event's scoring and what is published

const device = openDevice();
const library = new Library(device);
const [writingScreen, otherScreen] = [byId("new"), byId("games")];
const drafting = new Drafting(writingScreen, library, finished);
const catalogLoaded = loadCatalog().then((catalog) => {
  drafting.catalog = catalog;
  const theme = catalog?.events[today()]?.theme;
  part(writingScreen, "theme").hidden = !theme;
  part(writingScreen, "theme").lastElementChild?.replaceChildren(theme ?? "");
});
const catalogSoon = Promise.race([
  catalogLoaded,
  new Promise((done) => setTimeout(done, LONGEST_WAIT)),
]);
let latestAsked = 0;

/** Shows the screen that the address names, and gives its notice. */
async function show({ isArriving = true } = {}) {
  const asked = ++latestAsked;
  const [, name, id = ""] = /^#(\w+)(?:=(\w+))?$/.exec(location.hash) ?? [];
  const isEditor = name !== "games" && (name !== "game" || isOnlyDrafted(id));
  writingScreen.hidden = !isEditor;
  const screen = isEditor ? null : await screenFor(id);
  if (asked !== latestAsked) return;
  otherScreen.replaceChildren(screen ?? "");
  if (isArriving) arriveAt(screen ?? writingScreen);
  if (isEditor) drafting.open(id ? { id } : name === "new" ? {} : askedFor());
}

/** @param {string} id */
const isOnlyDrafted = (id) => !library.writing(id) && library.draft(id) !== null;

/** @param {string} id a game's, or "" for the list */
async function screenFor(id) {
  await catalogSoon;
  const [own, kept] = [library.writing(id), library.kept(id)];
  if (own) return myGame(library, own, drafting.catalog, remove);
  if (kept) location.replace(await linkTo({ made: stamp(new Date()), ...holding(kept) }, ROOT));
  const list = myGames(library, drafting.catalog, remove);
  const writer = library.writerOf(id);
  const why = writer
    ? `is ${writer}'s. To open their games, tap “Not you?”`
    : "is not on this device.";
  if (id && !kept) part(list, "reply").textContent = `That game ${why}`;
  return list;
}

/**
 * What the address asks a new draft to start with, or else the draft that was left unfinished.
 * @returns {Record<string, string>}
 */
function askedFor() {
  const allowed = {
    title: /^.{1,200}$/,
    about: /^.{1,200}$/,
    kind: /^(report|idea)$/,
    at: { test: (/** @type {string} */ at) => at.length === 25 && isInstant(at) },
  };
  const query = new URLSearchParams(location.search);
  const given = Object.entries(allowed)
    .filter(([name, pattern]) => pattern.test(query.get(name) ?? ""))
    .map(([name]) => [name, query.get(name)]);
  const left = library.drafts().find((draft) => textOf(draft) || !library.designOf(draft.id));
  return given.length || !left ? Object.fromEntries(given) : { id: left.id };
}

/** @param {string} fragment */
async function moveTo(fragment) {
  history.replaceState(null, "", location.pathname + fragment);
  await show();
}

/** @param {string} id */
async function finished(id) {
  const [writing, entry] = [library.writing(id), library.designOf(id)];
  await moveTo(writing ? `#game=${id}` : "#games");
  const isRevision = writing !== null && latestOf(writing).number > 1;
  const words = isRevision
    ? "Earlier links still show the earlier version, so share this one too."
    : entry && pointsOf(device, drafting.catalog, entry);
  saySaved(part(otherScreen, "reply"), device, words, !writing && " Add its rules when you like.");
  await library.removeUnusedPhotos();
}

/**
 * @param {string} kind
 * @param {string} id
 */
async function remove(kind, id) {
  const record = device.get(kind, id);
  if (!record) return;
  const kinds = kind === "writing" && device.get("draft", id) ? [kind, "draft"] : [kind];
  for (const each of kinds) device.remove(each, id);
  await (kind === "comment" ? show() : moveTo("#games"));
  const undo = button("Bring it back", () => {
    for (const each of kinds) device.restore(each, id);
    show();
  });
  const words = [
    kind === "comment" ? "Deleted the comment." : `Deleted “${record.title || "No title yet"}”.`,
    kind === "writing" && library.designOf(id) && "Its hour stays in your log.",
    wasHandedIn(device, kind, record) && "Hand in again to take it out of the archive.",
    device.problem(),
  ];
  const news = element("p", {}, words.filter(Boolean).join(" "));
  part(otherScreen, "reply").replaceChildren(news, element("p", {}, undo));
}

device.onChange((kind) => {
  if (writingScreen.hidden) return kind && kind !== "draft" && show({ isArriving: false });
  if (drafting.isAnothers) moveTo("");
  else if (drafting.isOvertaken) moveTo(`#game=${drafting.id}`);
  else if (drafting.isDeleted) moveTo("#games");
});
addEventListener("pageshow", ({ persisted }) => persisted && writingScreen.hidden && show());
addEventListener("beforeunload", (event) => {
  if (device.problem() && library.writings().length) event.preventDefault();
});
// From a new draft, "Start a new one" is the same address, which a browser would not follow.
part(writingScreen, "start-new").onclick = () => moveTo("#new");
onFragment(() => show());
