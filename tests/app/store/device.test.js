import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { mock, test } from "node:test";
import { includedBy, offersOf } from "../../../tools/hgd/app/publish/contents.js";
import { Catalog } from "../../../tools/hgd/app/store/catalog.js";
import { entriesOf, logHour } from "../../../tools/hgd/app/store/hours.js";
import { keptCopy } from "../../../tools/hgd/app/store/linked.js";
import { commentsOn, draftsOf, writingsOf } from "../../../tools/hgd/app/store/writings.js";
import { become, MemoryStorage, newDevice, open, PREFIX } from "../devices.js";

const AT = "2024-05-11T09:40:00+03:00";
const play = (device, game) => logHour(device, { mode: "play", game, at: AT });
const games = (device) =>
  entriesOf(device)
    .map((entry) => entry.game)
    .sort();
const fixture = (name) => String(readFileSync(new URL(`../../fixtures/${name}`, import.meta.url)));
const storageFrom = (name) =>
  new MemoryStorage(JSON.parse(fixture(name).replaceAll("/archive/", "/club/")));

test("format 1 is upgraded once, as its one person's", () => {
  const storage = storageFrom("format-1-storage.json");
  storage.setItem(`${PREFIX}entry c`, "{damaged");
  storage.setItem("hgd /other/log/ entry d", '{"id": "d"}');
  newDevice({ storage }).people.rename("Zoë L");
  const once = [...storage.items];
  const device = newDevice({ storage });
  assert.deepEqual([...storage.items], once);
  device.setDeleted("entry", "065000f25c3b7683", false);
  assert.deepEqual([device.name(), games(device)], ["Zoë L", ["Go", "Nim", "Tea", "suwena"]]);
  become(device, "Bo");
  assert.deepEqual(games(device), []);
});

test("the last release's storage and its backup open whole, alike, and together", async () => {
  const upgraded = newDevice({ storage: storageFrom("phone-f9ef182/storage.json") });
  const restored = newDevice();
  const neverAsked = () => assert.fail("The ids say who is who.");
  for (const device of [restored, restored, upgraded])
    await open(device, fixture("phone-f9ef182/backup.txt"), neverAsked);
  assert.equal(includedBy(upgraded).versions, false);
  assert.equal(upgraded.setting(`form-${upgraded.people.current().id}`).note, "Half a thought");
  for (const device of [upgraded, restored]) {
    const [game] = writingsOf(device);
    assert.deepEqual(
      device.people.all().map(({ name }) => name),
      ["Cy", "Zoë"],
    );
    assert.deepEqual(games(device), ["Kettle Race", "Spoons"]);
    assert.deepEqual(
      game.versions.map(({ note }) => note),
      [undefined, "No running."],
    );
    assert.equal(commentsOn(device, game.id)[0].text, "Too much running.");
    assert.deepEqual(
      draftsOf(device).map(({ rules }) => rules),
      ["Only this far"],
    );
    assert.equal(keptCopy(device, entriesOf(device).find((it) => it.note).game_id).title, "Spoons");
    assert.deepEqual(
      offersOf(device, new Catalog()).map(({ isNew }) => isNew),
      [false, false],
    );
    assert.equal((await device.pictures.ids()).length, 1);
    become(device, "Cy");
    assert.equal(entriesOf(device)[0].note, "Cy's own note");
  }
});

test("an upgrade that does not fit loses nothing, and is made when there is room", () => {
  const storage = Object.assign(storageFrom("phone-f9ef182/storage.json"), { room: 300 });
  assert.deepEqual(games(newDevice({ storage })), ["Kettle Race", "Spoons"]);
  storage.room = Infinity;
  assert.deepEqual(games(newDevice({ storage })), ["Kettle Race", "Spoons"]);
});

test("two people share a device, and what was made before any name is the first one's", () => {
  const device = newDevice();
  device.put("draft", "d", { title: "Tea" });
  become(device, "Ada");
  play(device, "Go");
  become(device, "Bo");
  play(device, "Nim");
  device.put("draft", "d", { rules: "saved from Ada's tab" });
  assert.deepEqual([games(device), device.list("draft")], [["Nim"], []]);
  become(device, " ADA ");
  assert.deepEqual([games(device), device.list("draft").length], [["Go"], 1]);
});

test("what does not fit is reported, still readable, and stored once there is room", () => {
  const storage = new MemoryStorage();
  const device = newDevice({ storage, name: "Ada" });
  storage.room = 100;
  assert.equal(device.put("draft", "d", { rules: "x".repeat(200) }), false);
  assert.match(device.problem(), /full/);
  assert.equal(device.list("draft").length, 1);
  storage.room = Infinity;
  device.setSetting("form", 1);
  assert.equal(device.problem(), "");
  assert.equal(newDevice({ storage }).get("draft", "d").rules.length, 200);
});

test("an edit is later than what it changed, even when the clock has gone back", () => {
  let time = 1000;
  const device = newDevice({ now: () => time-- });
  for (const rules of "ab") device.put("draft", "d", { rules });
  assert.equal(device.get("draft", "d").changed, 1001);
});

test("a record keeps no word that was replaced or erased, and does not grow as it is typed", () => {
  const device = newDevice({ name: "Ada" });
  for (let i = 0; i < 50; i++) device.put("draft", "d", { rules: `secret ${i}` });
  assert.equal(device.stored("draft", "d").edits.length, 1);
  device.erase("draft", "d");
  assert.doesNotMatch(JSON.stringify(device.everything()), /secret/);
});

test("logging an hour reads no other hour again, and another tab's hour still arrives", () => {
  const storage = new MemoryStorage();
  const device = newDevice({ storage, name: "Ada" });
  const { id } = play(device, "Go");
  assert.deepEqual(games(device), ["Go"]);
  const reading = mock.method(storage, "getItem");
  play(device, "Nim");
  assert.deepEqual(games(device), ["Go", "Nim"]);
  assert.ok(!reading.mock.calls.some((call) => call.arguments[0].endsWith(id)));

  const otherTab = newDevice({ storage });
  device.store.changed(`entry ${play(otherTab, "Tag").id}`);
  assert.deepEqual(games(device), ["Go", "Nim", "Tag"]);
  otherTab.setDeleted("entry", id);
  device.store.changed();
  assert.deepEqual(games(device), ["Nim", "Tag"]);
});
