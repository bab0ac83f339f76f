import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { guess } from "../../tools/hgd/guesses/guess.js";
import { playersText } from "../../tools/hgd/web/editor/drafts.js";

const cases = JSON.parse(readFileSync(new URL("cases.json", import.meta.url), "utf8"));

for (const [rules, ...expected] of cases) {
  test(`reads ${JSON.stringify(rules)}`, () => {
    const { players, materials } = guess(rules);
    assert.deepEqual([players && playersText(players), materials], expected);
  });
}
