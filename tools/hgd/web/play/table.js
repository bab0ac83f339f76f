// Any game's table. Python draws it and knows the rules; this has the taps, the focus and the voice.

import { byId, element, field } from "../scripts/elements.js";

/**
 * @typedef {Record<string, string>} Terms what was chosen: the opponent, seat, seed and options
 * @typedef {{terms: Terms, moves?: string[]}} Saved
 * @typedef {{svg: string, prompt: string, buttons: string[][], news: string[], newsCount: number,
 *   isAutomatic: boolean, outcome: string | null, saved: Saved}} Screen
 * @typedef {{engine: string, edition: string, revisions: Record<string, Terms>,
 *   code: {python: {address?: string}}}} Offer
 */

const KEY = `hgd table ${location.pathname}`;
const PAUSE_MS = 400; // in which to see one move before the next
const HOUR_MS = 3_600_000;

/** @type {Offer} */
const offer = JSON.parse(byId("offer").textContent ?? "");
const [game, table, form] = [byId("game"), byId("table"), byId("terms", HTMLFormElement)];
const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
const controls = () => /** @type {HTMLElement[]} */ ([...game.querySelectorAll("[data-move]")]);
let [unanswered, askedAt, pause, newsCount, endedAt] = [0, 0, 0, 0, 0];

/** @param {{saved?: Saved, tap?: string}} order with neither, a bot moves or a player must pass */
function ask(order) {
  clearTimeout(pause);
  [unanswered, askedAt] = [unanswered + 1, Date.now()];
  worker.postMessage(order);
}

/** @param {Terms} [given] in the address, to put over the form's choices */
function newGame(given = {}) {
  const chosen = /** @type {Terms} */ ({ ...Object.fromEntries(new FormData(form)), ...given });
  const { engine, edition, revisions } = offer;
  const seed = `${Math.floor(Math.random() * 1e6)}`;
  const revision = chosen.revision in revisions ? chosen.revision : field(form, "revision").value;
  return { terms: { seed, ...revisions[revision], ...chosen, revision, engine, edition } };
}

/** The game that was left here, unless the address asks for another or it ended long ago. */
function firstGame() {
  const given = Object.fromEntries(new URLSearchParams(location.search));
  try {
    const kept = JSON.parse(localStorage.getItem(KEY) ?? "");
    const wanted = Object.entries({ ...given, engine: offer.engine, edition: offer.edition });
    const isWanted = wanted.every(([name, value]) => (kept.saved.terms[name] ?? value) === value);
    const isRecent = !kept.endedAt || Date.now() - kept.endedAt < HOUR_MS;
    if (isWanted && isRecent && kept.saved.terms.revision in offer.revisions) {
      endedAt = kept.endedAt;
      return /** @type {Saved} */ (kept.saved);
    }
  } catch {
    // Nothing was kept.
  }
  return newGame(given);
}

/** @param {Screen} screen */
function remember({ saved, outcome }) {
  endedAt = outcome ? endedAt || Date.now() : 0;
  try {
    localStorage.setItem(KEY, JSON.stringify({ saved, endedAt }));
  } catch {
    byId("trouble").textContent = "This browser keeps nothing, so a reload will lose the game.";
  }
}

/** @param {Screen} screen */
function show(screen) {
  const hadFocus = game.contains(document.activeElement);
  byId("trouble").textContent = "";
  table.innerHTML = screen.svg;
  byId("prompt").textContent = screen.prompt;
  byId("buttons").replaceChildren(...screen.buttons.map(moveButton));
  byId("news").replaceChildren(...screen.news.map((news) => element("li", {}, news)));
  const hasNews = screen.newsCount !== newsCount;
  const said = [hasNews && screen.news.slice(-1)[0], screen.outcome];
  byId("spoken").textContent = [...said, !screen.isAutomatic && screen.prompt]
    .filter(Boolean)
    .join(" ");
  newsCount = screen.newsCount;
  remember(screen);
  showEnding(screen);
  if (hadFocus) {
    (screen.outcome ? byId("outcome") : (controls()[0] ?? table)).focus({ preventScroll: true });
  }
  if (screen.isAutomatic) {
    const left = hasNews ? PAUSE_MS - (Date.now() - askedAt) : 0;
    pause = setTimeout(() => ask({}), left);
  }
}

/** @param {string[]} button */
function moveButton([move, label]) {
  const className = label === "Undo" ? "button" : "button primary";
  const made = element("button", { type: "button", className }, label);
  made.dataset.move = move;
  return made;
}

/** @param {Screen} screen */
function showEnding({ outcome, saved }) {
  const heading = byId("outcome");
  const hasJustEnded = outcome && heading.hidden;
  heading.hidden = byId("afterwards").hidden = !outcome;
  heading.textContent = outcome;
  if (outcome) heading.dataset.outcome = outcome;
  else delete heading.dataset.outcome;
  const company = saved.terms.with === "others" ? "yes" : "";
  game.querySelector("[name=with_others]")?.setAttribute("value", company);
  if (hasJustEnded) byId("afterwards").scrollIntoView({ block: "nearest" });
}

/** @param {Saved} saved */
function open(saved) {
  for (const [name, value] of Object.entries(saved.terms)) {
    if (field(form, name)) field(form, name).value = value;
  }
  for (const rules of document.querySelectorAll("[data-revision]")) {
    rules.toggleAttribute("hidden", rules.getAttribute("data-revision") !== saved.terms.revision);
  }
  ask({ saved });
  game.scrollIntoView();
}

/** @param {string} words */
function fail(words) {
  byId("loading").hidden = true;
  byId("trouble").textContent = words;
}

/** @param {Event} event */
function tap({ target }) {
  const move = /** @type {Element} */ (target).closest("[data-move]")?.getAttribute("data-move");
  if (typeof move !== "string" || unanswered) return;
  if (!game.contains(document.activeElement)) table.focus({ preventScroll: true });
  // Until the reply, so that nothing offers a move that has gone.
  for (const control of controls()) delete control.dataset.move;
  // The second half of a double tap on "I am…" must not fall on a move.
  if (move === "ready") pause = setTimeout(ask, PAUSE_MS, { tap: move });
  else ask({ tap: move });
}

game.addEventListener("click", tap);
game.addEventListener("keydown", (event) => {
  const [all, step] = [controls(), { ArrowRight: 1, ArrowLeft: -1 }[event.key]];
  const at = all.indexOf(/** @type {HTMLElement} */ (event.target));
  if (at < 0 || !(step || event.key === "Enter" || event.key === " ")) return;
  event.preventDefault();
  if (step) all[(at + step + all.length) % all.length].focus();
  else if (!event.repeat) tap(event);
});
form.onsubmit = (event) => {
  event.preventDefault();
  history.replaceState(null, "", location.pathname);
  open(newGame());
  table.focus({ preventScroll: true });
};

worker.onmessage = ({ data: { progress, screen, problem, hasPython } }) => {
  if (progress) {
    byId("progress", HTMLProgressElement).value = 0.1 + 0.8 * progress; // the rest is Python's start
    return;
  }
  unanswered = Math.max(unanswered - 1, 0);
  if (unanswered) return;
  byId("loading").hidden = true;
  if (screen) show(screen);
  else if (hasPython) fail(`${problem} Start a new game below.`);
  else
    fail(
      `The game could not run. It needs a recent browser, and a connection the first time. Reload to try again. (${problem})`,
    );
};
worker.onerror = () => fail("The game could not start. Check the connection, and reload.");

offer.code.python.address = new URL(byId("offer").dataset.python ?? "", location.href).href;
worker.postMessage({ code: offer.code });
byId("loading").hidden = false;
open(firstGame());
