import assert from "node:assert/strict";
import test from "node:test";
import { diceIn, nameOf, nextCard, roll, timesIn } from "../../../tools/hgd/web/tray/luck.js";

test("the dice that rules name are found, once each and in order", () => {
  const cases = {
    "Roll 2d6+1, then a D20, then 2d6 + 1 again.": ["2d6+1", "d20"],
    "Take two ten-sided dice and a 20 sided die.": ["2d10", "d20"],
    "Throw three dice, or d%, or 1d4-1.": ["3d6", "d100", "d4−1"],
    "Add 1d6+2d8.": ["d6", "2d8"],
    "D&D in 3D, a one-sided story, 0d6 and 99d6, good4you.": [],
  };
  for (const [rules, names] of Object.entries(cases)) {
    assert.deepEqual(diceIn(rules).map(nameOf), names, rules);
  }
});

test("the times that rules name are found", () => {
  const rules = "Talk for five minutes, take a 45-second break, then 5 min more. Wait one second.";
  assert.deepEqual(timesIn(rules), [300, 45]);
});

test("a roll reaches every total that the dice allow, and no other", () => {
  const totals = Array.from({ length: 2000 }, () => roll({ count: 2, sides: 3, plus: -1 }).total);
  assert.deepEqual([...new Set(totals)].sort(), [1, 2, 3, 4, 5]);
});

test("a deck gives 52 different cards, and then none", () => {
  const drawn = [];
  for (let card = nextCard(drawn); card; card = nextCard(drawn)) drawn.push(card);
  assert.deepEqual([drawn.length, new Set(drawn).size], [52, 52]);
});
