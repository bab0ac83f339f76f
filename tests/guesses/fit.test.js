import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fit, ranked } from "../../tools/hgd/guesses/fit.js";

const cases = JSON.parse(readFileSync(new URL("fits.json", import.meta.url), "utf8"));
const games = Object.entries(cases.games).map(([slug, needs]) => ({ slug, needs }));

for (const [table, expected] of cases.tables) {
  test(`ranks the games for ${JSON.stringify(table)}`, () => {
    const fits = ranked(games, table).map(({ slug, needs }) => [slug, fit(needs, table)]);
    assert.deepEqual(fits, Object.entries(expected));
  });
}
