import assert from "node:assert/strict";
import { test } from "node:test";
import { answersFor, hourFrom } from "../../../tools/hgd/app/day/answers.js";
import { scoreDay } from "../../../tools/hgd/app/day/scoring.js";
import { picksFor } from "../../../tools/hgd/app/day/suggestions.js";
import { fileName } from "../../../tools/hgd/app/day/words.js";
import { Catalog } from "../../../tools/hgd/app/store/catalog.js";
import { entriesOf, logHour } from "../../../tools/hgd/app/store/hours.js";
import { rememberFilters, setSaved } from "../../../tools/hgd/app/store/marks.js";
import { gameFinder } from "../../../tools/hgd/web/scripts/titles.js";
import { newDevice } from "../devices.js";

const games = [
  { slug: "shadow-tag", title: "Shadow Tag", designers: ["Zoë"] },
  { slug: "tag-team", title: "Tag Team", designers: ["Bo"] },
];
const catalog = new Catalog({ games });
const at = (hour) => `2024-05-11T${hour}:00:00+03:00`;
const hour = (answers, known) =>
  hourFrom(
    { mode: "play", game: "Go", with: "", note: "", ...answers },
    { person: "Ada", catalog, copies: [], entries: [], ...known },
  );

test("a word for nobody is not company", () => {
  for (const typed of ["nobody", "Alone!", "no one", "just me", "-", "N/A", "me and ADA"]) {
    assert.equal(hour({ with: typed }).with_others, false, typed);
  }
  assert.deepEqual(hour({ with: "me, Noone Lind & Bo, bo" }).companions, ["Noone Lind", "Bo"]);
});

test("a design with the title of someone else's game is another game, and scores once", () => {
  const device = newDevice({ name: "Ada" });
  for (const [index, mode] of ["play", "design", "design"].entries()) {
    const answers = hour({ mode, game: "shadow tag" }, { entries: entriesOf(device) });
    logHour(device, { ...answers, at: at(10 + index) });
  }
  const { totals } = scoreDay("Ada", "2024-05-11", entriesOf(device), catalog);
  assert.deepEqual(totals, { designer: 1, player: 1, posts: 0 });
});

test("a game from a link is known by its id, and a shared title must be chosen", () => {
  const copies = ["Kettle", "Tag Team"].map((title) => ({ id: `id of ${title}`, title }));
  assert.equal(hour({ game: "kettle" }, { copies }).game_id, "id of Kettle");
  assert.throws(() => hour({ game: "Tag Team" }, { copies }), /Several games/);
  assert.equal(hour({ game: "tag-team" }, { copies }).game_id, undefined);
  assert.equal(hour({ game: "Tag Team", chosen: copies[1] }, { copies }).game_id, copies[1].id);
});

test("a design keeps its id when it is retitled, and never takes the id of a game picked to play", () => {
  const entry = { mode: "design", game_id: "t", companions: [], note: "" };
  assert.equal(hour({ ...answersFor(entry, "Tea"), game: "Green Tea" }).game_id, "t");
  assert.equal(hour({ mode: "design", chosen: { title: "Go", id: "theirs" } }).game_id, undefined);
});

test("picks come from each list in turn, and never include what was played today", () => {
  const device = newDevice({ name: "Ada" });
  const all = new Catalog({ games: [..."abcdef"].map((slug) => ({ slug, title: slug })) });
  for (const slug of "ab") setSaved(device, slug, true);
  rememberFilters(device, { words: "two", query: "players=2", slugs: [..."ef"] });
  logHour(device, { mode: "play", game: "a" });
  assert.deepEqual(
    picksFor(device, all, all.games).map(({ slug }) => slug),
    [..."befc"],
  );
});

test("games are found by any words of their title or designers, the likeliest first", () => {
  const slugs = (typed) => gameFinder(games)(typed).map(({ slug }) => slug);
  assert.deepEqual(slugs("TAG"), ["tag-team", "shadow-tag"]);
  assert.deepEqual(slugs("zoe tag"), ["shadow-tag"]);
  assert.deepEqual(slugs(" "), []);
});

test("a file is named for its person in their own script", () => {
  const names = ["山田", "Иван П.", "../🎲"].map((name) => fileName(name, "2024-05-11.yml"));
  assert.deepEqual(names, [
    "山田-2024-05-11.yml",
    "иван-п-2024-05-11.yml",
    "player-2024-05-11.yml",
  ]);
});
