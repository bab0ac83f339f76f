import assert from "node:assert/strict";
import { test } from "node:test";
import { backupText } from "../../../tools/hgd/app/store/backup.js";
import { readFile } from "../../../tools/hgd/app/store/files.js";
import { entriesOf, logHour } from "../../../tools/hgd/app/store/hours.js";
import { become, copy, MemoryStorage, newDevice, open, seeded } from "../devices.js";

const AT = "2024-05-11T09:40:00+03:00";
const LOG = `person: Zoë
day: 2024-05-11
entries:
  - id: 9be04417c0a3d265
    at: ${AT}
    mode: play
    game: 1830
    with_others: yes
`;
const no = async () => false;
const names = (device) => device.people.all().map(({ name }) => name);
const hoursOn = (device) =>
  entriesOf(device)
    .map(({ changed: _, owner: __, ...hour }) => hour)
    .sort((a, b) => a.id.localeCompare(b.id));

async function busyDevice() {
  const device = newDevice({ name: "Zoë" });
  logHour(device, { mode: "play", game: "囲碁", note: "Close 🎲", companions: ["Bo"], at: AT });
  device.put("draft", "d", { title: "Tea" });
  await device.pictures.put("p", new Blob([Uint8Array.of(0, 255, 7)], { type: "image/png" }));
  return device;
}

test("a backup moves hours, notes, drafts, pictures and the key to a new device", async () => {
  const [old, fresh] = [await busyDevice(), newDevice()];
  await copy(old, fresh);
  assert.deepEqual(fresh.everything().sort(), old.everything().sort());
  assert.deepEqual(fresh.people.current(), old.people.current());
  const picture = await fresh.pictures.get("p");
  assert.deepEqual(new Uint8Array(await picture.arrayBuffer()), Uint8Array.of(0, 255, 7));
  assert.deepEqual((await copy(old, fresh)).changes, {});
});

test("an older backup does not bring back what was deleted or taken out", async () => {
  const device = await busyDevice();
  const [before, [{ id }]] = [await backupText(device), entriesOf(device)];
  logHour(device, { id, note: "" });
  device.setDeleted("entry", id);
  device.erase("draft", "d");
  await open(device, before);
  assert.deepEqual([entriesOf(device), device.list("draft")], [[], []]);
  assert.equal(device.get("entry", id).note, "");
});

test("two people with one name stay two unless someone says otherwise, who is asked once", async () => {
  const [one, other] = [await busyDevice(), await busyDevice()];
  await copy(one, other, no);
  await copy(one, other, () => assert.fail("It was answered."));
  assert.deepEqual([names(other), entriesOf(other).length], [["Zoë", "Zoë"], 1]);
});

test("a person stays one through a respelling on either device", async () => {
  const [phone, laptop] = [await busyDevice(), await busyDevice()];
  await copy(phone, laptop);
  await new Promise((later) => setTimeout(later, 5));
  phone.people.rename("Zoë Lind");
  await copy(phone, laptop, no);
  await copy(laptop, phone, no);
  for (const device of [phone, laptop])
    assert.deepEqual([names(device), entriesOf(device).length], [["Zoë Lind"], 2]);
});

test("a log opens as its person's, and never replaces the device's own copy", async () => {
  const device = newDevice({ name: "Bo" });
  await open(device, `${LOG}    note: Old`);
  assert.deepEqual(entriesOf(device), []);
  become(device, "Zoë");
  logHour(device, { id: entriesOf(device)[0].id, note: "Kept" });
  await open(device, `${LOG}    note: Old`, no);
  const kept = entriesOf(device).map(({ game, with_others, note }) => [game, with_others, note]);
  assert.deepEqual([kept, names(device)], [[["1830", true, "Kept"]], ["Bo", "Zoë"]]);
});

test("an hour that went as a log without its note comes back with both changes", async () => {
  const [phone, laptop, id] = [newDevice({ name: "Zoë" }), newDevice(), "9be04417c0a3d265"];
  logHour(phone, { id, mode: "play", game: "1830", at: AT, with_others: true, note: "Close." });
  await open(laptop, LOG);
  await new Promise((later) => setTimeout(later, 5));
  logHour(laptop, { id, at: AT.replace("T09", "T11") });
  await copy(laptop, phone, no);
  const [{ at, note }] = entriesOf(phone);
  assert.deepEqual([at.slice(11, 13), note, names(phone)], ["11", "Close.", ["Zoë"]]);
});

test("a log that was typed by hand has its times by this device's clock", async () => {
  process.env.TZ = "Europe/Helsinki";
  const device = newDevice();
  const entries =
    '[{at: "01:30", mode: play, game: Go}, {at: 2024-05-11T09:40+03:00, mode: design, game: Tea}]';
  for (const _ of "twice") await open(device, `person: Ada\nday: 2024-05-11\nentries: ${entries}`);
  assert.deepEqual(
    entriesOf(device)
      .map(({ at }) => at)
      .sort(),
    [AT, "2024-05-12T01:30:00+03:00"],
  );
});

test("a file opens alike as Windows would save it", async () => {
  for (const text of [LOG, await backupText(await busyDevice())]) {
    const clean = newDevice();
    await open(clean, text);
    const resaved = `\ufeff${text.replaceAll("\n", " \r\n")}\r\n`;
    for (const content of [resaved, Buffer.from(resaved, "utf16le")]) {
      const device = newDevice();
      await open(device, content);
      assert.deepEqual(hoursOn(device), hoursOn(clean));
    }
  }
});

test("any other file is refused, with the reason", async () => {
  const refusals = [
    ["", /empty/],
    ["# Kettle Race", /neither/],
    [Uint8Array.of(255, 216, 255), /not text/],
    ['{"hourly_game_day": "hand-in"}', /hand-in/],
    ['{"hourly_game_day": "backup", "format": 3}', /newer version/],
    ['{"hourly_game_day": "backup", "for', /cut off/],
    [(await backupText(await busyDevice())).replace('"draft"', '"writing"'), /writing 1/],
    [LOG.replace("mode: play", "mode: play: it"), /line 6/],
    [LOG.replace("day: 2024-05-11", "day: 2024-02-30"), /“day”/],
    [LOG.replace("with_others", "with_other"), /unknown field/],
  ];
  for (const [content, why] of refusals) await assert.rejects(open(newDevice(), content), why);
  await assert.rejects(readFile({ size: 201e6 }), /over 200 MB/);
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
    () => JSON.stringify(JSON.parse(backup), (_, v) => (chance() < 0.03 ? chance.pick(odd) : v)),
  ];
  let opened = 0;
  for (let i = 0; i < 600; i++) {
    const text = chance.pick([backup, LOG]);
    const damaged = chance.pick(damages)(text, Math.floor(chance() * text.length)) ?? "";
    const device = newDevice();
    const error = await open(device, damaged).then(
      () => null,
      (refusal) => refusal,
    );
    if (error) {
      assert.match(`${error}`, /^RangeError: (It|A newer)/, damaged);
      assert.deepEqual(device.everything(), [], damaged);
    } else {
      opened++;
      const other = newDevice();
      await copy(device, other);
      assert.deepEqual(hoursOn(other), hoursOn(device), damaged);
    }
  }
  assert.ok(opened > 30 && opened < 570);
});
