// The jobs that Python does too. test_both_languages.py reads the same cases.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { nearMiss, twinOf } from "../../../tools/hgd/app/day/near-miss.js";
import { scoreDay } from "../../../tools/hgd/app/day/scoring.js";
import { timeline } from "../../../tools/hgd/app/day/timeline.js";
import { Catalog } from "../../../tools/hgd/app/store/catalog.js";
import { clockOf, hourOf, hoursOf } from "../../../tools/hgd/web/scripts/clock.js";
import { nameKey, splitNames } from "../../../tools/hgd/web/scripts/names.js";

const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../../fixtures/${name}`, import.meta.url)));
const cases = fixture("both-languages.json");

test("near misses", () => {
  const catalog = new Catalog({ games: cases.games });
  for (const [typed, slug] of cases.near_misses) {
    assert.equal(nearMiss(typed, catalog)?.slug ?? null, slug, typed);
  }
});

test("a design that is in the archive under another title", () => {
  const designs = cases.games.map(({ slug, designers }) => ({ person: designers[0], game: slug }));
  const catalog = new Catalog({ games: cases.games, events: { "2012-02-01": { designs } } });
  for (const [game, slug] of cases.twins) {
    const entry = { day: "2012-02-01", at: "2012-02-01T09:00:00+00:00", mode: "design", game };
    const { items } = scoreDay("Ada", entry.day, [entry], catalog);
    assert.equal(twinOf(items[0], items)?.slug ?? null, slug, game);
  }
});

test("name keys", () => {
  const groups = fixture("name-keys.json").map((spellings) => [...new Set(spellings.map(nameKey))]);
  for (const keys of groups) assert.equal(keys.length, 1, keys.join());
  assert.equal(new Set(groups.flat()).size, groups.length);
});

test("the people in a line", () => {
  for (const [line, names] of cases.names) assert.deepEqual(splitNames(line), names);
});

test("the hours of a day", () => {
  for (const { zone, day, count, first, last } of cases.hours_of_a_day) {
    process.env.TZ = zone;
    const hours = hoursOf(day);
    assert.deepEqual([new Set(hours).size, hours.at(-1), hours[0]], [count, first, last]);
  }
});

test("timelines", () => {
  const words = ({ start, hours }) =>
    hours ? `${hours} from ${clockOf(new Date(start).toISOString())} UTC` : "entry";
  for (const { at, now, rows } of cases.timelines) {
    const items = at.map((each) => ({ hour: hourOf(each) }));
    assert.deepEqual(timeline(items, now && Date.parse(now)).map(words), rows);
  }
});
