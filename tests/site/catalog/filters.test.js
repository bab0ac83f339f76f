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
  assert.deepEqual(tableIn("alone, with cards and two dice"), {
    players: 1,
    have: ["dice", "cards"],
  });
  assert.deepEqual(tableIn("3 of us with pen and paper"), { players: 3, have: ["paper"] });
  assert.deepEqual(tableIn("games for two"), { players: 2, have: [] });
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
