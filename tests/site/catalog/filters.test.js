import assert from "node:assert/strict";
import { test } from "node:test";
import { pick, sift, understand } from "../../../tools/hgd/site/catalog/filters.js";
import { tableIn } from "../../../tools/hgd/site/catalog/sentence.js";

function game(slug, players, playersDoubt, name = "Ada Park") {
  const needs = {
    players: players && { min: players, max: players },
    playersDoubt,
    kit: [],
    kitDoubt: 0,
  };
  return {
    slug,
    title: slug,
    names: [name],
    by: [name.toLowerCase().replace(" ", "-")],
    tags: [],
    needs,
  };
}
const GAMES = [
  game("weak", 1, 3),
  game("silent", null, 1),
  game("sure", 1, 1, "Adam Łoś"),
  game("pair", 2, 0),
  game("stated", 1, 0),
];
const sifted = (query) => sift(GAMES, new URLSearchParams(query));
const slugs = (query) => Object.values(sifted(query)).map((games) => games.map(({ slug }) => slug));

test("stated fits come first, then the surest guesses, in any order that is chosen", () => {
  assert.deepEqual(slugs("players=1"), [["stated"], ["sure", "weak"], ["silent"]]);
  assert.deepEqual(slugs("players=1&sort=oldest"), [["stated"], ["sure", "weak"], ["silent"]]);
  assert.deepEqual(slugs("players=1&text=best"), [["stated"], ["weak", "sure"], ["silent"]]);
});

test("picking again moves on from stated fits to likely ones, and never to unknown ones", () => {
  const passed = [];
  for (let n = 0; n < 4; n++) passed.push(pick(sifted("players=1"), passed, () => 0).slug);
  assert.deepEqual(passed, ["stated", "sure", "weak", "stated"]);
});

test("a designer is known by slug, by name or by part of a name", () => {
  for (const [typed, count] of Object.entries({ "ada-park": 4, "Ada Park": 4, ada: 5, los: 1 })) {
    assert.equal(slugs({ designer: typed }).flat().length, count, typed);
  }
});

test("a choice that makes no sense is left out, with a remark", () => {
  const { chosen, remarks } = understand(new URLSearchParams("players=-2&have=dice&have=x"), GAMES);
  assert.equal(`${chosen}`, "have=dice");
  assert.equal(remarks.length, 2);
});

test("a sentence about the table is read as filters, and anything else as words", () => {
  for (const [typed, ...expected] of [
    ["alone, with cards and two dice", 1, null, ["dice", "cards"], ""],
    ["3 of us with pen and paper", 3, null, ["paper"], ""],
    ["games for two", 2, null, [], ""],
    ["three friends with a deck of cards", 3, null, ["cards"], ""],
    ["me and three friends, with index cards", 4, null, ["paper"], ""],
    ["with a friend", 2, null, [], ""],
    ["card game for 3", 3, null, ["cards"], "card"],
    ["a 2-player pirate game in 20 minutes", 2, 20, [], "pirate"],
    ["I’m alone and have nothing", 1, null, ["nothing"], ""],
    ["two of us, no dice or cards", 2, null, ["nothing"], ""],
    ["4 people with cards, but we don’t have a pen", 4, null, ["cards"], ""],
    ["solo ghost game", 1, null, [], "ghost"],
    ["we have two coins", null, null, ["counters"], ""],
  ]) {
    assert.deepEqual(Object.values(tableIn(typed) ?? {}), expected, typed);
  }
  for (const words of [
    "cards",
    "alone",
    "2d6",
    "two dice",
    "alone in the dark",
    "dice with death",
  ]) {
    assert.equal(tableIn(words), null, words);
  }
});

test("a game's own title is looked for, though it reads as a sentence", () => {
  const { chosen } = understand(new URLSearchParams("text=Tea for two"), [game("Tea for Two")]);
  assert.deepEqual([...chosen.keys()], ["text"]);
});

test("a post about the day is listed, but fits no table and is never picked", () => {
  const post = game("post", 1, 0);
  post.needs.isAboutTheDay = true;
  const groups = (query) => sift([post], new URLSearchParams(query));
  assert.deepEqual(groups("").stated, [post]);
  assert.equal(pick(groups(""), []), undefined);
  assert.deepEqual(Object.values(groups("players=1")).flat(), []);
});
