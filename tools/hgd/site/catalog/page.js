// The catalog: shows the games that fit the choices in the page's address.

import { openDevice } from "../../app/store/device.js";
import { gameMarks, rememberFilters } from "../../app/store/marks.js";
import { byId } from "../../web/scripts/elements.js";
import { CardList, readCards } from "./cards.js";
import { describe, isToPlay, LABELS, pick, sift, understand } from "./filters.js";
import { inTheIndex, onTheCards } from "./finding.js";
import { addressed, countFolded, fillForm, goTo, suggestDesigners, withChoice } from "./form.js";
import { offerWaysOut, remark, summarize } from "./summary.js";

/** @typedef {import("./finding.js").Found} Found */

const PAUSE_MS = 200; // in typing, before the index is asked
const PATIENCE_MS = 3000; // for the index, before the cards' own words stand in
const OFFLINE =
  "The full search cannot be reached, so this looks only at titles, designers and first lines.";

const [games, cards, device, form] = [readCards(), new CardList(), openDevice(), byId("filters")];
let groups = sift(games, new URLSearchParams());
let turn = 0; // a slow search must not replace a later one
let typing = 0;

/** @param {import("./cards.js").Place} [place] Where the reader was, if they are coming back. */
async function update(place) {
  const mine = ++turn;
  const { chosen, remarks } = understand(addressed(), games);
  const text = chosen.get("text");
  const present = async (/** @type {Found} */ found) => {
    if (mine !== turn) return;
    const drawn = draw(found, chosen, remarks, place?.count);
    if (place) cards.returnTo(place);
    await drawn;
    if (place && mine === turn && text) cards.returnTo(place);
  };
  if (!text) return present({ games, hits: new Map(), others: 0, isWhole: true });
  byId("count").textContent = "Searching…";
  const timer = setTimeout(() => present(onTheCards(text, games)), PATIENCE_MS);
  const found = await inTheIndex(text, games).catch(() => onTheCards(text, games));
  clearTimeout(timer);
  return present(found);
}

/** @param {Found} found @param {URLSearchParams} chosen @param {string[]} remarks @param {number} [count] */
function draw(found, chosen, remarks, count) {
  groups = sift(found.games, chosen, games);
  const drawn = cards.show(summarize(groups, games.length, chosen), found.hits, count);
  remark(found.isWhole ? remarks : [...remarks, OFFLINE], found.others);
  countFolded();
  byId("clear").hidden = !location.search;
  if (!cards.games.length) offerWaysOut(waysOut(found, chosen));
  const slugs = cards.games.filter(isToPlay).map((game) => game.slug);
  rememberFilters(device, {
    words: describe(chosen),
    query: describe(chosen) && location.search,
    slugs,
  });
  return drawn;
}

/** @param {Found} found @param {URLSearchParams} chosen */
function waysOut(found, chosen) {
  return Object.entries(LABELS)
    .filter(([name]) => chosen.has(name))
    .map(([name, label]) => {
      const fewer = new URLSearchParams(chosen);
      fewer.delete(name);
      const { stated, likely, unknown } = sift(name === "text" ? games : found.games, fewer, games);
      return {
        label,
        count: stated.length + likely.length || unknown.length,
        take: () => choose(fewer),
      };
    });
}

/** @param {URLSearchParams} address */
function choose(address) {
  keepPlace();
  goTo(address);
  fillForm(games);
  update();
}

function markGames() {
  const marksOf = gameMarks(device);
  for (const game of games) game.marks = marksOf(game);
  byId("mine").hidden = !games.some((game) => game.marks?.length) && !addressed().has("mine");
}

/** @param {object} [more] */
function keepPlace(more) {
  history.replaceState({ ...history.state, place: cards.place, ...more }, "");
}

function restore() {
  markGames();
  fillForm(games);
  update(history.state?.place);
}

/** @param {Event} event */
function onInput({ target }) {
  const { name, type, value } = /** @type {HTMLInputElement} */ (target);
  if (name === "designer") suggestDesigners(value, games);
  if (history.state?.typingIn !== name) keepPlace();
  goTo(withChoice(name, games), ["search", "number"].includes(type) ? name : undefined);
  fillForm(games, name);
  clearTimeout(typing);
  if (name === "text" && value) typing = setTimeout(update, PAUSE_MS);
  else update(name === "unsure" ? cards.place : undefined);
}

/**
 * On a phone, the fields in use go to the top of the screen, to leave the rest for games.
 * @param {Element | null} [folded]
 */
function makeRoom(folded) {
  if (matchMedia("(max-width: 50em)").matches) (folded ?? form).scrollIntoView();
}

form.addEventListener("input", onInput);
byId("unsure").addEventListener("input", onInput);
form.addEventListener("focusin", ({ target }) => {
  const field = /** @type {Element} */ (target);
  if (field.matches("[type=search], [type=number]")) makeRoom(field.closest("#folded"));
});
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("keydown", ({ key, target, isComposing }) => {
  const isOnPhone = matchMedia("(pointer: coarse)").matches;
  if (key === "Enter" && isOnPhone && !isComposing) /** @type {HTMLElement} */ (target).blur();
});
byId("fold").onclick = () => {
  byId("fold").setAttribute("aria-expanded", `${!byId("folded").toggleAttribute("hidden")}`);
  makeRoom(document.querySelector("#folded:not([hidden])"));
};
byId("clear").onclick = () => choose(new URLSearchParams());
byId("pick").onclick = () => {
  const passed = history.state?.passed ?? [];
  const game = pick(groups, passed);
  keepPlace({ passed: [...passed, game?.slug] });
  game?.link.click();
};
byId("others").onclick = () => {
  /** @type {HTMLInputElement} */ (document.querySelector("#search input")).value =
    addressed().get("text") ?? "";
  byId("search-button").click();
};
cards.more.onclick = () => {
  const { next } = cards;
  cards.showMore();
  next.link.focus();
  keepPlace();
};

// Browsers ignore a change to the history once a page is being left, so the place is kept before.
let scrolling = 0;
addEventListener("scroll", () => {
  clearTimeout(scrolling);
  scrolling = setTimeout(keepPlace, 150);
});
cards.list.addEventListener("click", () => keepPlace());
history.scrollRestoration = "manual";
addEventListener("popstate", restore);
addEventListener("online", () => addressed().has("text") && update(cards.place));
device.onChange(() => {
  const before = games.map((game) => game.marks).join();
  markGames();
  if (games.map((game) => game.marks).join() !== before) update(cards.place);
});
restore();
