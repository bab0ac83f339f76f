// Asks Pagefind's index, which is fetched a piece at a time, and only once somebody searches.

import { element } from "../../web/scripts/elements.js";
import { excerptOf } from "./excerpt.js";
import { isAmong, queryWords, textWords } from "./words.js";

/**
 * @typedef {{raw_url: string, content: string, meta: Record<string, string>}} Fragment
 * @typedef {{id: string, score: number, words: number[], data: () => Promise<Fragment>}} Result
 * @typedef {{search: (term: string | null, options?: object) => Promise<{results: Result[]}>}} Pagefind
 * @typedef {{shards: number, version: string}} Contents
 * @typedef {{url: URL, title: string, by?: string, note?: string, excerpt: (Node | string)[]}} Shown
 * @typedef {{id: string, show: () => Promise<Shown>}} Hit
 */

export const ROOT = new URL("../../../../", import.meta.url);
const FOLDER = new URL("pagefind/", ROOT);
// Nearly every page has these, and each word of a query is a piece of the index to fetch.
const COMMON = /^([a-z]|an|and|for|in|is|of|on|or|the|to|with)$/;
const AT_ONCE = 8; // words. Of a pasted paragraph, the first few usually rule out every page.

/** @type {Promise<SearchIndex> | undefined} */
let opened;
let attempts = 0;
let misses = 0;

// Pagefind takes a piece that it could not fetch for an empty one, and has no way to say so.
const plainFetch = fetch;
window.fetch = async (address, options) => {
  if (!`${address}`.includes(FOLDER.pathname)) return plainFetch(address, options);
  try {
    const response = await plainFetch(address, options);
    if (!response.ok) throw new Error(`${address}: ${response.status}`);
    return new Response(await response.arrayBuffer());
  } catch (problem) {
    misses++;
    throw problem;
  }
};

/**
 * The pages that have every word, best first. It fails if any of the index cannot be reached.
 * @param {string} query
 * @returns {Promise<{hits: Hit[], index: SearchIndex}>}
 */
export async function search(query) {
  const index = await open();
  const hits = await index.find(query).catch(() => undefined);
  const isWhole = hits && misses === index.missesBefore;
  if (isWhole && hits.length) return { hits, index };
  if (!isWhole) opened = undefined;
  if ((await fetchContents()).version !== index.contents.version) {
    opened = undefined;
    return search(query);
  }
  if (!isWhole) throw new Error("A piece of the index is missing.");
  return { hits, index };
}

export function open() {
  opened ??= SearchIndex.open().catch((problem) => {
    opened = undefined;
    throw problem;
  });
  return opened;
}

/** @param {string} name @param {RequestInit} [options] */
const fetchJson = async (name, options) => (await fetch(new URL(name, FOLDER), options)).json();

/** @returns {Promise<Contents>} */
const fetchContents = () => fetchJson("contents.json", { cache: "no-cache" });

class SearchIndex {
  /** @type {Map<string, Promise<Result[]>>} */
  #byWord = new Map();
  /** @type {Map<string, string> | undefined} */
  #slugs;
  missesBefore = misses;

  /** @param {Pagefind} pagefind @param {Contents} contents */
  constructor(pagefind, contents) {
    this.pagefind = pagefind;
    this.contents = contents;
    this.shards = Array.from({ length: contents.shards }, (_, number) => `${number}`);
  }

  static async open() {
    // A browser never tries an address again once importing it has failed.
    const script = new URL(`0/pagefind.js${attempts++ ? `?${attempts}` : ""}`, FOLDER);
    const [contents, { createInstance }] = await Promise.all([
      fetchContents(),
      import(script.href),
    ]);
    /** @param {string} shard */
    const options = (shard) => ({ metaCacheTag: contents.version, mergeFilter: { shard } });
    const pagefind = createInstance({ ...options("0"), noWorker: true });
    await pagefind.search(""); // fails if it could not start, where merging would wait for ever
    const index = new SearchIndex(pagefind, contents);
    await Promise.all(
      index.shards
        .slice(1)
        .map((shard) => pagefind.mergeIndex(`${FOLDER.pathname}${shard}/`, options(shard))),
    );
    return index;
  }

  /** @param {string} query @returns {Promise<Hit[]>} */
  async find(query) {
    const typed = [...new Set(queryWords(query))];
    const telling = typed.filter((word) => !COMMON.test(word));
    const words = telling.length ? telling : typed;
    /** @type {Map<string, Result[]>} */
    const pages = new Map();
    /** @param {number} count */
    const havingFirst = (count) => [...pages.values()].filter(({ length }) => length === count);
    for (let at = 0; at < words.length && (!at || havingFirst(at).length); at += AT_ONCE) {
      const found = await Promise.all(words.slice(at, at + AT_ONCE).map((it) => this.#having(it)));
      for (const result of found.flat())
        pages.set(result.id, [...(pages.get(result.id) ?? []), result]);
    }
    return havingFirst(words.length)
      .map((results) => ({ results, score: results.reduce((sum, each) => sum + each.score, 0) }))
      .sort((a, b) => b.score - a.score)
      .map(({ results }) => ({ id: results[0].id, show: () => shown(results, words) }));
  }

  /** Each game's slug, by its hit's id. With it, filters need not fetch every hit. */
  async slugs() {
    /** @param {string} shard @returns {Promise<[string, string][]>} */
    const gamesIn = async (shard) => {
      const slugs = await fetchJson(`${shard}/games.json?${this.contents.version}`);
      const pages = await this.#ask(shard, null, { place: "asc" });
      return pages.flatMap(({ id }, place) => (slugs[place] ? [[id, slugs[place]]] : []));
    };
    this.#slugs ??= new Map((await Promise.all(this.shards.map(gamesIn))).flat());
    return this.#slugs;
  }

  /** @param {string} word */
  #having(word) {
    const results =
      this.#byWord.get(word) ??
      Promise.all(this.shards.map((shard) => this.#lookUp(shard, word))).then((all) => all.flat());
    this.#byWord.set(word, results);
    return results;
  }

  /**
   * A shard that lacks a word answers with what it has instead: "bar" for "barbarian".
   * So its answer counts only if it has the very word, or if its first page bears that out.
   * @param {string} shard @param {string} word
   */
  async #lookUp(shard, word) {
    const results = await this.#ask(shard, word);
    if (!results.length || (await this.#ask(shard, `"${word}"`)).length) return results;
    return isAmong(word, textWords((await results[0].data()).content)) ? results : [];
  }

  /** Two shards may use the same id. @param {string} shard @param {string | null} term */
  async #ask(shard, term, sort = {}) {
    const { results } = await this.pagefind.search(term, { filters: { shard }, sort });
    return results.map((result) => ({ ...result, id: `${shard} ${result.id}` }));
  }
}

/** @param {Result[]} results One page's, for each word. @param {string[]} words */
async function shown(results, words) {
  const { raw_url, content, meta } = await results[0].data().catch((problem) => {
    opened = undefined; // Pagefind would never ask for that piece again
    throw problem;
  });
  const pieces = excerptOf(
    content,
    words,
    results.flatMap((result) => result.words),
  );
  return {
    url: new URL(`.${raw_url.replace(/\.html$/, "/")}`, ROOT),
    title: meta.title,
    by: meta.by,
    note: meta.note,
    excerpt: pieces.map(({ text, isMatch }) => (isMatch ? element("mark", {}, text) : text)),
  };
}
