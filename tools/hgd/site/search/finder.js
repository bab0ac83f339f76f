// Asks Pagefind's index, which is fetched a piece at a time, and only once somebody searches.

import { element } from "../../web/scripts/elements.js";
import { excerptOf } from "./excerpt.js";
import { isAmong, queryWords, textWords } from "./words.js";

/**
 * @typedef {{raw_url: string, content: string, meta: Record<string, string>}} Fragment
 * @typedef {{id: string, score: number, words: number[], data: () => Promise<Fragment>}} Result
 * @typedef {{search: (term: string) => Promise<{results: Result[]}>}} Pagefind
 * @typedef {{shards: number, version: string}} Contents
 * @typedef {{url: URL, title: string, by?: string, note?: string, excerpt: (Node | string)[]}} Shown
 * @typedef {{id: string, show: () => Promise<Shown>}} Hit
 */

export const ROOT = new URL("../../../../", import.meta.url);
const FOLDER = new URL("pagefind/", ROOT);
// Nearly every page has these, and each word of a query is a piece of the index to fetch.
const COMMON = /^([a-z]|an|and|for|in|is|of|on|or|the|to|with)$/;
const MOST_WORDS = 8;

/** @type {Promise<SearchIndex> | undefined} */
let opened;
let attempts = 0;

/**
 * The pages that have every word, best first. It fails if the index cannot be reached.
 * @param {string} query
 * @returns {Promise<{hits: Hit[], index: SearchIndex}>}
 */
export async function search(query) {
  const index = await open();
  const hits = await index.find(query);
  // Pagefind takes a piece that it could not fetch for an empty one, so ask if it is all there.
  if (hits.length) return { hits, index };
  index.forget();
  if ((await fetchContents()).version === index.contents.version) return { hits, index };
  opened = undefined;
  return search(query);
}

export function open() {
  opened ??= SearchIndex.open().catch((problem) => {
    opened = undefined;
    throw problem;
  });
  return opened;
}

/** @param {string} name @param {RequestInit} [options] */
async function fetchJson(name, options) {
  const response = await fetch(new URL(name, FOLDER), options);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.json();
}

/** @returns {Promise<Contents>} */
const fetchContents = () => fetchJson("contents.json", { cache: "no-cache" });

class SearchIndex {
  /** @type {Map<string, Promise<Result[]>>} */
  #byWord = new Map();
  /** @type {Map<string, string> | undefined} */
  #slugs;

  /** @param {Pagefind} pagefind @param {Contents} contents */
  constructor(pagefind, contents) {
    this.pagefind = pagefind;
    this.contents = contents;
  }

  static async open() {
    // A browser never tries an address again once importing it has failed.
    const script = new URL(`0/pagefind.js${attempts++ ? `?${attempts}` : ""}`, FOLDER);
    const [contents, { createInstance }] = await Promise.all([
      fetchContents(),
      import(script.href),
    ]);
    const options = { metaCacheTag: contents.version };
    const pagefind = createInstance({ ...options, noWorker: true });
    await pagefind.search(""); // fails if it could not start, where merging would wait for ever
    const others = Array.from({ length: contents.shards - 1 }, (_, n) => `${n + 1}/`);
    await Promise.all(others.map((n) => pagefind.mergeIndex(new URL(n, FOLDER).pathname, options)));
    return new SearchIndex(pagefind, contents);
  }

  /** @param {string} query @returns {Promise<Hit[]>} */
  async find(query) {
    const typed = [...new Set(queryWords(query))];
    const telling = typed.filter((word) => !COMMON.test(word));
    const words = (telling.length ? telling : typed).slice(0, MOST_WORDS);
    const found = await Promise.all(words.map((word) => this.#having(word)));
    /** @type {Map<string, Result[]>} */
    const pages = new Map();
    for (const result of found.flat())
      pages.set(result.id, [...(pages.get(result.id) ?? []), result]);
    return [...pages.values()]
      .filter((results) => results.length === words.length)
      .map((results) => ({ results, score: results.reduce((sum, each) => sum + each.score, 0) }))
      .sort((a, b) => b.score - a.score)
      .map(({ results }) => ({ id: results[0].id, show: () => shown(results, words) }));
  }

  /** Each game's slug, by its hit's id. With it, filters need not fetch every hit. */
  async slugs() {
    const { shards, version } = this.contents;
    const parts = () =>
      Array.from({ length: shards }, (_, n) => fetchJson(`${n}/games.json?${version}`));
    this.#slugs ??= new Map((await Promise.all(parts())).flatMap((part) => Object.entries(part)));
    return this.#slugs;
  }

  forget() {
    this.#byWord.clear();
  }

  /** @param {string} word */
  #having(word) {
    const results = this.#byWord.get(word) ?? this.#lookUp(word);
    this.#byWord.set(word, results);
    results.catch(() => this.#byWord.delete(word));
    return results;
  }

  /**
   * A shard that lacks a word answers with what it has instead: "bar" for "barbarian".
   * So its answer counts only if it has the very word, or if its first page bears that out.
   * @param {string} word
   */
  async #lookUp(word) {
    const { results } = await this.pagefind.search(word);
    const exact = await this.pagefind.search(`"${word}"`);
    const isRight = new Map(exact.results.map((result) => [shardOf(result), true]));
    for (const result of results) {
      if (isRight.has(shardOf(result))) continue;
      isRight.set(shardOf(result), isAmong(word, textWords((await result.data()).content)));
    }
    return results.filter((result) => isRight.get(shardOf(result)));
  }
}

/** @param {Result} result */
const shardOf = (result) => result.id.split("_")[0];

/** @param {Result[]} results One page's, for each word. @param {string[]} words */
async function shown(results, words) {
  const { raw_url, content, meta } = await results[0].data();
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
