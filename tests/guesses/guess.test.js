import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { guess, playersText } from "../../tools/hgd/guesses/guess.js";

const cases = JSON.parse(readFileSync(new URL("cases.json", import.meta.url), "utf8"));

for (const [rules, ...expected] of cases) {
  test(`reads ${JSON.stringify(rules)}`, () => {
    const { players, things } = guess(rules);
    assert.deepEqual([players && playersText(players), things.map((each) => each.name)], expected);
  });
}
