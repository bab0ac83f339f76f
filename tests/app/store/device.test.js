import assert from "node:assert/strict";
import { test } from "node:test";
import { Catalog } from "../../../tools/hgd/app/store/catalog.js";
import {
  entriesOf,
  logHour,
  markDaysHandedIn,
  sharedDays,
  unsentDays,
} from "../../../tools/hgd/app/store/hours.js";
import { MemoryStorage, newDevice, PREFIX } from "./devices.js";

const AT = "2024-05-11T09:40:00+03:00";
const play = (device, game, more) => logHour(device, { mode: "play", game, at: AT, ...more });
const games = (device) => entriesOf(device).map((entry) => entry.game);

test("format 1 opens whole, as its one person's", () => {
  const entry = { id: "a", day: "2024-05-11", at: AT, mode: "play", game: "Go", companions: [] };
  const storage = new MemoryStorage({
    [`${PREFIX}format`]: "1",
    [`${PREFIX}person`]: '"Ada"',
    [`${PREFIX}entry a`]: JSON.stringify(entry),
    [`${PREFIX}entry b`]: JSON.stringify({ ...entry, id: "b", game: "Nim", deleted: true }),
    [`${PREFIX}entry c`]: "{damaged",
    "hgd /other/log/ entry d": JSON.stringify({ ...entry, id: "d" }),
  });
  newDevice({ storage }).people.rename("Ada L");
  const device = newDevice({ storage });
  device.restore("entry", "b");
  assert.deepEqual([device.name(), games(device)], ["Ada L", ["Go", "Nim"]]);
  device.people.choose("Bo");
  assert.deepEqual(games(device), []);
});

test("two people share a device, and what was made before any name is the first one's", () => {
  const device = newDevice();
  device.put("draft", { id: "d" });
  device.people.choose("Ada");
  play(device, "Go");
  device.people.choose("Bo");
  play(device, "Nim");
  device.put("draft", { id: "d", text: "saved from Ada's tab" });
  assert.deepEqual([games(device), device.list("draft")], [["Nim"], []]);
  device.people.choose(" ADA ");
  assert.deepEqual([games(device), device.list("draft").length], [["Go"], 1]);
});

test("what does not fit is reported, still readable, and stored once there is room", () => {
  const storage = new MemoryStorage();
  const device = newDevice({ storage, name: "Ada" });
  storage.room = 100;
  assert.equal(device.put("draft", { id: "d", text: "x".repeat(200) }), false);
  assert.match(device.problem(), /full/);
  assert.equal(device.list("draft").length, 1);
  storage.room = Infinity;
  device.setSetting("form", 1);
  assert.equal(device.problem(), "");
  assert.equal(newDevice({ storage }).get("draft", "d").text.length, 200);
});

test("an edit is later than what it changed, even when the clock has gone back", () => {
  let time = 1000;
  const device = newDevice({ now: () => time-- });
  device.put("draft", { id: "d" });
  device.put("draft", { id: "d" });
  assert.equal(device.get("draft", "d").changed, 1001);
});

test("an erased record keeps nothing but its deletion", () => {
  const device = newDevice({ name: "Ada" });
  device.put("draft", { id: "d", text: "secret" });
  device.erase("draft", "d");
  assert.equal(device.restore("draft", "d"), false);
  assert.doesNotMatch(JSON.stringify(device.records.all("draft")), /secret/);
});

test("days are shared without notes or companions unless those are asked for", () => {
  const device = newDevice({ name: "Ada" });
  logHour(device, { mode: "design", game: "Tea", game_id: "t", at: "2024-05-01T09:00:00+03:00" });
  const { id } = play(device, "Tea", { game_id: "t", note: "Fun", companions: ["Bo", "ada"] });
  const shared = (more) => sharedDays(device, new Catalog(), { days: ["2024-05-11"], ...more });
  const entry = { id, at: AT, mode: "play", game: "Tea", game_id: "t", own: true };
  assert.deepEqual(shared(), [
    { person: "Ada", day: "2024-05-11", entries: [{ ...entry, with_others: true }] },
  ]);
  const [{ note, companions }] = shared({ notes: true, companions: true })[0].entries;
  assert.deepEqual([note, companions], ["Fun", ["Bo"]]);
});

test("a day is unsent again when an entry is moved from it or deleted", () => {
  const device = newDevice({ name: "Ada" });
  const [moved, deleted] = [play(device, "Go"), play(device, "Nim")];
  markDaysHandedIn(device, sharedDays(device, new Catalog()));
  assert.deepEqual(unsentDays(device), []);
  logHour(device, { id: moved.id, at: "2024-05-12T09:00:00+03:00" });
  device.remove("entry", deleted.id);
  const days = sharedDays(device, new Catalog());
  assert.deepEqual(
    days.map(({ day, entries, removed }) => [day, entries.length, removed]),
    [
      ["2024-05-11", 0, [deleted.id, moved.id]],
      ["2024-05-12", 1, undefined],
    ],
  );
  markDaysHandedIn(device, days);
  assert.deepEqual(unsentDays(device), []);
});
