// The catalog's cards. The page comes with all of them, and this shows a batch at a time.

import { byId, element } from "../../web/scripts/elements.js";

/**
 * @typedef {import("./filters.js").Game & {card: HTMLElement, link: HTMLAnchorElement,
 *   blurb: string, words?: string[]}} Card
 * @typedef {{count: number, slug: string, top: number}} Place
 */

const BATCH = 30;

/** @returns {Card[]} */
export function readCards() {
  const facts = JSON.parse(byId("facts").textContent ?? "");
  return [...byId("games").children].map((card, at) => {
    const link = /** @type {HTMLAnchorElement} */ (card.firstElementChild);
    return {
      ...facts[at],
      card,
      link,
      title: link.textContent,
      names: [...(link.nextElementSibling?.querySelectorAll("bdi") ?? [])].map(
        (name) => name.textContent,
      ),
      blurb: card.querySelector(".blurb")?.textContent,
    };
  });
}

export class CardList {
  list = byId("games");
  more = byId("more");
  /** @type {Card[]} */
  games = [];
  /** @type {Map<Card | undefined, string>} What is said above a game that starts a group. */
  #headings = new Map();
  /** @type {Map<string, import("../search/finder.js").Hit>} */
  #hits = new Map();
  #count = 0;

  /**
   * @param {[string, Card[]][]} groups Each with its heading, or with none.
   * @param {Map<string, import("../search/finder.js").Hit>} hits
   */
  show(groups, hits, count = BATCH) {
    this.games = groups.flatMap(([, games]) => games);
    this.#headings = new Map(groups.map(([heading, games]) => [games[0], heading]));
    this.#hits = hits;
    this.#count = 0;
    this.list.replaceChildren();
    this.list.classList.remove("whole");
    return this.showMore(Math.max(count, BATCH));
  }

  /** Done when the new cards have their excerpts, and so their heights. */
  async showMore(count = BATCH) {
    const added = this.games.slice(this.#count, this.#count + count);
    this.#count += added.length;
    for (const game of added) {
      const heading = this.#headings.get(game);
      if (heading) this.list.append(element("li", { className: "group quiet" }, heading));
      this.list.append(game.card);
    }
    const left = this.games.length - this.#count;
    this.more.hidden = !left;
    this.more.textContent = `Show more (${left.toLocaleString("en")} left)`;
    await Promise.all(added.map((game) => this.#fillIn(game)));
  }

  /** The game that "Show more" will start with. */
  get next() {
    return this.games[this.#count];
  }

  /** @returns {Place | undefined} */
  get place() {
    const first = this.games
      .slice(0, this.#count)
      .find(({ card }) => card.getBoundingClientRect().bottom > 0);
    return (
      first && { count: this.#count, slug: first.slug, top: first.card.getBoundingClientRect().top }
    );
  }

  /** @param {Place} place */
  returnTo({ slug, top }) {
    const card = this.games.find((game) => game.slug === slug)?.card;
    if (card?.isConnected) scrollBy(0, card.getBoundingClientRect().top - top);
  }

  /** @param {Card} game */
  async #fillIn({ card, slug, blurb, marks = [] }) {
    card.querySelector(".marks")?.remove();
    const badges = marks.map((mark) => element("span", { className: "badge" }, mark));
    if (badges.length) card.append(element("p", { className: "marks" }, ...badges));

    const [line, hit] = [card.querySelector(".blurb"), this.#hits.get(slug)];
    line?.replaceChildren(blurb);
    const found = await hit?.show().catch(() => undefined);
    const hasMatch = found?.excerpt.some((piece) => typeof piece !== "string");
    if (!found || !hasMatch || hit !== this.#hits.get(slug)) return;
    const note = found.note ? [element("b", {}, `Content note: ${found.note}`), " "] : [];
    line?.replaceChildren(...note, ...found.excerpt);
  }
}
