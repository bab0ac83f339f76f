import assert from "node:assert/strict";
import { test } from "node:test";
import { scoreDay } from "../../../tools/hgd/app/day/scoring.js";
import { backupText, openBackup } from "../../../tools/hgd/app/store/backup.js";
import { Catalog } from "../../../tools/hgd/app/store/catalog.js";
import {
  entriesOf,
  entriesWithDeleted,
  logHour,
  markDaysHandedIn,
  sharedDays,
  unsentDays,
} from "../../../tools/hgd/app/store/hours.js";
import { MemoryStorage, newDevice, seeded } from "./devices.js";

const DAYS = ["2024-05-11", "2024-05-12"];
const LOG = `person: "Zoë"
day: 2024-05-11
entries:
  - id: "9be04417c0a3d265"
    at: "2024-05-11T09:40:00+03:00"
    mode: "play"
    game: "Go"
    with_others: true
`;

const open = (device, content) => openBackup(device, new Blob([content]));
const copy = async (from, to) => open(to, await backupText(from));

async function busyDevice() {
  const device = newDevice({ name: "Zoë" });
  const hour = { mode: "play", game: "囲碁", note: "Close 🎲", companions: ["Bo"] };
  logHour(device, { ...hour, at: "2024-05-11T09:40:00+03:00" });
  device.put("draft", { id: "d", title: "Tea", photos: ["p"] });
  await device.pictures.put("p", new Blob([Uint8Array.of(0, 255, 7)], { type: "image/png" }));
  return device;
}

/** Each person's days, as the page and a hand-in would have them. */
function daysOn(device) {
  return device.people.all().map(({ name }) => {
    device.people.choose(name);
    const options = { days: DAYS, notes: true, companions: true };
    return {
      days: sharedDays(device, new Catalog(), options),
      totals: DAYS.map((day) => scoreDay(name, day, entriesOf(device), new Catalog()).totals),
      unsent: unsentDays(device),
    };
  });
}

test("a backup moves hours, notes, drafts and pictures to a new device", async () => {
  const [old, fresh] = [await busyDevice(), newDevice()];
  await copy(old, fresh);
  assert.equal(fresh.name(), "Zoë");
  assert.deepEqual(daysOn(fresh), daysOn(old));
  assert.deepEqual(fresh.list("draft"), old.list("draft"));
  const picture = await fresh.pictures.get("p");
  assert.deepEqual(new Uint8Array(await picture.arrayBuffer()), Uint8Array.of(0, 255, 7));
});

test("two devices' random edits merge both ways to the same days", async () => {
  for (let seed = 1; seed <= 40; seed++) {
    const chance = seeded(seed);
    let time = 1000;
    // One clock is behind, and both are coarse enough for ties.
    const devices = [0, 5].map((lag) => newDevice({ now: () => Math.floor(time++ / 8) - lag }));
    const hour = () => ({
      at: `${chance.pick(DAYS)}T1${chance.pick([0, 1, 2])}:00:00+03:00`,
      mode: chance.pick(["play", "design"]),
      game: chance.pick(["Go", "Nim", "Tea"]),
      note: String(chance()),
    });
    const steps = [
      (device) => logHour(device, hour()),
      (device, id) => logHour(device, { ...hour(), id }),
      (device, id) => device.remove("entry", id),
      (device, id) => device.restore("entry", id),
      (device) => markDaysHandedIn(device, [{ day: chance.pick(DAYS) }]),
      (device) => copy(chance.pick(devices), device),
    ];
    for (let i = 0; i < 60; i++) {
      const device = chance.pick(devices);
      device.people.choose(chance.pick(["Ada", "Ada", "Bo"]));
      await chance.pick(steps)(device, chance.pick(entriesWithDeleted(device))?.id);
    }
    const [a, b] = devices;
    const [ofA, ofB] = [await backupText(a), await backupText(b)];
    await open(a, ofB);
    await open(b, ofA);
    assert.deepEqual(daysOn(a), daysOn(b), `seed ${seed}`);
    for (const again of [ofA, ofB]) assert.deepEqual({ ...(await open(a, again)).changes }, {});
  }
});

test("an older backup does not bring back what was deleted", async () => {
  const device = await busyDevice();
  const before = await backupText(device);
  device.remove("entry", entriesOf(device)[0].id);
  device.erase("draft", "d");
  await open(device, before);
  assert.deepEqual([entriesOf(device), device.list("draft")], [[], []]);
});

test("a downloaded log opens as its person's, and never replaces the device's own copy", async () => {
  const device = newDevice({ name: "Bo" });
  await open(device, LOG);
  assert.deepEqual(entriesOf(device), []);
  device.people.choose("Zoë");
  logHour(device, { id: entriesOf(device)[0].id, note: "Kept" });
  await open(device, LOG);
  const kept = entriesOf(device).map(({ game, with_others, note }) => [game, with_others, note]);
  assert.deepEqual(kept, [["Go", true, "Kept"]]);
});

test("a file opens alike as Windows would save it", async () => {
  for (const text of [LOG, await backupText(await busyDevice())]) {
    const clean = newDevice();
    await open(clean, text);
    const resaved = `\ufeff${text.replaceAll("\n", " \r\n")}\r\n`;
    for (const content of [resaved, Buffer.from(resaved, "utf16le")]) {
      const device = newDevice();
      await open(device, content);
      assert.deepEqual(daysOn(device), daysOn(clean));
    }
  }
});

test("any other file is refused, with the reason", async () => {
  const refusals = [
    ["", /empty/],
    ["# Kettle Race", /neither/],
    [Uint8Array.of(255, 216, 255), /not text/],
    ['{"hourly_game_day": "hand-in"}', /hand-in/],
    ['{"hourly_game_day": "backup", "format": 2}', /newer version/],
    ['{"hourly_game_day": "backup", "for', /cut off/],
    [(await backupText(await busyDevice())).replace('"draft"', '"writing"'), /writing 1/],
    [LOG.replace('"play"', "play"), /Line 6/],
    [LOG.replace("day: 2024-05-11", "day: 2024-02-30"), /“day”/],
    [LOG.replace("with_others", "with_other"), /unknown field/],
  ];
  for (const [content, why] of refusals) await assert.rejects(open(newDevice(), content), why);
  await assert.rejects(openBackup(newDevice(), { size: 201e6 }), /larger than 200 MB/);
});

test("a backup that does not fit says so", async () => {
  const storage = Object.assign(new MemoryStorage(), { room: 100 });
  assert.equal((await copy(await busyDevice(), newDevice({ storage }))).isStored, false);
});

test("a damaged file is refused whole, or else leaves a device that works", async () => {
  const chance = seeded(15);
  const backup = await backupText(await busyDevice());
  const odd = [null, -1, 1e99, "", " ", "__proto__", "2024-13-45", [], [null], {}, true, undefined];
  const damages = [
    (text, at) => text.slice(0, at),
    (text, at) => text.slice(0, at) + chance.pick([...'"{}[],:0 a\n\\', ""]) + text.slice(at + 1),
    () => JSON.stringify(JSON.parse(backup), (_, v) => (chance() < 0.04 ? chance.pick(odd) : v)),
  ];
  let opened = 0;
  for (let i = 0; i < 1000; i++) {
    const text = chance.pick([backup, LOG]);
    const damaged = chance.pick(damages)(text, Math.floor(chance() * text.length)) ?? "";
    const storage = new MemoryStorage();
    const device = newDevice({ storage });
    const error = await open(device, damaged).then(
      () => null,
      (refusal) => refusal,
    );
    if (error) {
      assert.match(`${error}`, /^RangeError: (It|The|Line|Entry|A newer)/, damaged);
      assert.equal(storage.length, 1, damaged);
    } else {
      opened++;
      const other = newDevice();
      await copy(device, other);
      assert.deepEqual(daysOn(other), daysOn(device), damaged);
    }
  }
  assert.ok(opened > 50 && opened < 950);
});
