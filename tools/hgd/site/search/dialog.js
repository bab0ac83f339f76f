// The header's search: results for games, posts, people, events and pages, as one types.

import { element } from "../../web/scripts/elements.js";
import { counted } from "../../web/scripts/text.js";
import { open, ROOT, search } from "./finder.js";
import { queryWords } from "./words.js";

const BATCH = 10;
const PAUSE_MS = 200;
/** @type {Record<string, string>} */
const KINDS = { games: "Game", posts: "Post", people: "Person", events: "Event" };

/** @type {SearchDialog | undefined} */
let started;

/** @param {HTMLElement} dialog */
export function start(dialog) {
  started ??= new SearchDialog(dialog);
  open().catch(() => {}); // a head start: the search itself says if this fails
  started.update();
}

class SearchDialog {
  /** @type {import("./finder.js").Hit[]} */
  #hits = [];
  #turn = 0; // a slow answer must not replace a later one
  #timer = 0;

  /** @param {HTMLElement} dialog */
  constructor(dialog) {
    const part = (/** @type {string} */ selector) =>
      /** @type {HTMLElement} */ (dialog.querySelector(selector));
    this.box = /** @type {HTMLInputElement} */ (part("input"));
    this.status = part("[role=status]");
    this.list = part("ol");
    this.more = part(".more-results");
    this.filter = /** @type {HTMLAnchorElement} */ (part(".to-catalog"));

    this.box.addEventListener("input", () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.update(), PAUSE_MS);
    });
    part("form").addEventListener("submit", () => {
      this.box.blur(); // puts a phone's keyboard away
      this.update();
    });
    this.more.addEventListener("click", async () => {
      const next = this.list.childElementCount;
      await this.#attempt((turn) => this.#showFrom(next, turn));
      this.list.children[next]?.querySelector("a")?.focus();
    });
    dialog.addEventListener("keydown", (event) => this.#moveFocus(event));
  }

  update() {
    const query = this.box.value.trim();
    this.filter.search = `${new URLSearchParams({ text: query })}`;
    return this.#attempt(async (turn) => {
      const hasWords = queryWords(query).length > 0;
      this.status.textContent = hasWords ? "Searching…" : "";
      const hits = hasWords ? (await search(query)).hits : [];
      if (turn !== this.#turn) return;
      this.#hits = hits;
      await this.#showFrom(0, turn);
      if (turn !== this.#turn) return;
      const none = query && `Nothing has the words “${query}”.`;
      this.status.textContent = hits.length ? counted(hits.length, "result") : none;
      this.filter.hidden = !hasWords;
    });
  }

  /** @param {(turn: number) => Promise<void>} work */
  async #attempt(work) {
    const turn = ++this.#turn;
    try {
      await work(turn);
    } catch {
      if (turn !== this.#turn) return;
      this.status.textContent = "Search needs a connection. The catalog can still look at titles.";
      this.list.replaceChildren();
      this.more.hidden = true;
      this.filter.hidden = false;
    }
  }

  /** @param {number} first @param {number} turn */
  async #showFrom(first, turn) {
    const pages = await Promise.all(
      this.#hits.slice(first, first + BATCH).map((hit) => hit.show()),
    );
    if (turn !== this.#turn) return;
    if (!first) this.list.replaceChildren();
    this.list.append(...pages.map(row));
    this.more.hidden = this.list.childElementCount >= this.#hits.length;
  }

  /** @param {KeyboardEvent} event */
  #moveFocus(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || event.isComposing) return;
    event.preventDefault();
    const stops = [this.box, ...this.list.querySelectorAll("a")];
    stops[stops.indexOf(/** @type {HTMLAnchorElement} */ (event.target)) + step]?.focus();
  }
}

/** @param {import("./finder.js").Shown} page */
function row({ url, title, by, note, excerpt }) {
  const kind = KINDS[url.href.slice(ROOT.href.length).split("/")[0]] ?? "Page";
  return element(
    "li",
    {},
    element("a", { className: "card-title", href: url.href, dir: "auto" }, title),
    element("p", { className: "quiet" }, kind, by && " by ", by && element("bdi", {}, by)),
    note && element("p", { className: "quiet" }, "Content note: ", element("bdi", {}, note)),
    element("p", { dir: "auto" }, ...excerpt),
  );
}
