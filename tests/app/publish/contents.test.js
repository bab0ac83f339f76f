import assert from "node:assert/strict";
import { test } from "node:test";
import {
  choose,
  markAsOffered,
  markAsSent,
  offersOf,
  sharedOf,
  stillToChoose,
} from "../../../tools/hgd/app/publish/contents.js";
import { handInFile } from "../../../tools/hgd/app/publish/file.js";
import { Catalog } from "../../../tools/hgd/app/store/catalog.js";
import { logHour } from "../../../tools/hgd/app/store/hours.js";
import { receiveComment } from "../../../tools/hgd/app/store/linked.js";
import { draftFor, saveDraft } from "../../../tools/hgd/app/store/writings.js";
import {
  at,
  become,
  comment,
  copy,
  GAME as id,
  MemoryStorage,
  newDevice,
  PREFIX,
  revise,
  withGame,
} from "../devices.js";

const waiting = (device) => offersOf(device, new Catalog()).filter(({ isNew }) => isNew);
const play = (device, game, more) =>
  logHour(device, { mode: "play", game, at: at("11:00"), ...more });
const fileOf = (device) => handInFile(device, { made: at("18:00"), ...sharedOf(waiting(device)) });

function send(device, isConfirmed = true) {
  const chosen = waiting(device);
  const shared = sharedOf(chosen);
  markAsOffered(device, chosen);
  if (isConfirmed) markAsSent(device);
  return shared;
}

test("a hand-in has only what was agreed to, and a name of its own", async () => {
  const device = withGame({ rules: "Secret ![Photo](photo-a.jpg)" });
  for (const name of ["photo-a.jpg", "photo-b.jpg"])
    await device.pictures.put(name, new Blob([name]));
  revise(device, { rules: "Run. ![Photo](photo-b.jpg)" });
  saveDraft(device, { ...draftFor(device, id), rules: "Secret" });
  receiveComment(device, comment("10:00", { text: "Secret" }));
  play(device, "Tag", { note: "Secret", companions: ["Secret Bo"] });
  choose(device, "versions", false);

  const file = await fileOf(device);
  assert.doesNotMatch(await file.text(), /Secret|owner|edits|"key"/);
  const { games, days } = JSON.parse(await file.text());
  assert.deepEqual(games[0].pictures, [{ name: "photo-b.jpg", data: btoa("photo-b.jpg") }]);
  assert.equal(days[0].entries.length, 2);
  assert.notEqual((await fileOf(device)).name, file.name);
});

test("a play of one's own game says so, since the archive may never see its design", () => {
  const device = withGame();
  play(device, "Kettle Race", { game_id: id });
  assert.deepEqual(
    send(device).days[0].entries.map(({ own }) => own),
    [undefined, true],
  );
});

test("notes stay in once they are chosen, on another device too, and can be taken out", async () => {
  const [phone, laptop] = [newDevice({ name: "Ada" }), newDevice()];
  play(phone, "Go", { note: "Fun", companions: ["Bo", "ada"] });
  for (const what of ["notes", "companions"]) choose(phone, what, true);
  send(phone);
  await copy(phone, laptop);
  play(laptop, "Nim", { at: at("12:00") });
  const [{ note, companions }] = send(laptop).days[0].entries;
  assert.deepEqual([note, companions], ["Fun", ["Bo"]]);
  choose(laptop, "notes", false);
  assert.equal(send(laptop).days[0].entries[0].note, undefined);
});

function upgradedDevice() {
  const hour = { mode: "play", game: "Go", day: "2024-05-11", at: at("10:00"), changed: 5 };
  const items = {
    [`${PREFIX}person a1`]: JSON.stringify({ id: "a1", name: "Ada", changed: 5 }),
    [`${PREFIX}current`]: '"a1"',
    [`${PREFIX}entry ${id}`]: JSON.stringify({
      ...hour,
      id,
      owner: "a1",
      note: "Fun",
      companions: ["Bo"],
    }),
  };
  return newDevice({ storage: new MemoryStorage(items) });
}

test("notes and names that an earlier release may have published are asked about, once", () => {
  const [device, fresh] = [upgradedDevice(), newDevice({ name: "Cy" })];
  for (const what of ["notes", "companions"]) {
    assert.equal(stillToChoose(device, waiting(device)), what);
    choose(device, what, false);
  }
  play(fresh, "Go", { note: "Fun" });
  for (const each of [device, fresh]) assert.equal(stillToChoose(each, waiting(each)), undefined);
});

test("a backup carries the key that published, between devices that were upgraded apart", async () => {
  const [phone, laptop] = [upgradedDevice(), upgradedDevice()];
  await copy(phone, laptop);
  assert.ok(laptop.people.current().keys.includes(phone.people.current().keys[0]));
});

test("a day waits again when an hour is moved from it or deleted", () => {
  const device = newDevice({ name: "Ada" });
  const [moved, deleted] = [play(device, "Go"), play(device, "Nim")];
  send(device);
  assert.deepEqual(waiting(device), []);
  logHour(device, { id: moved.id, at: "2024-05-12T09:00:00+03:00" });
  device.setDeleted("entry", deleted.id);
  const { days, removed_at } = send(device);
  const ids = [deleted.id, moved.id].sort();
  assert.deepEqual(
    days.map(({ day, entries, removed }) => [day, entries.length, removed?.sort()]),
    [
      ["2024-05-11", 0, ids],
      ["2024-05-12", 1, undefined],
    ],
  );
  assert.deepEqual([Object.keys(removed_at).sort(), waiting(device)], [ids, []]);
});

test("a correction has a later time of change than a stale device's copy", async () => {
  const [phone, laptop] = [newDevice({ name: "Ada" }), newDevice()];
  const hour = play(phone, "Go");
  await copy(phone, laptop);
  logHour(phone, { id: hour.id, game: "Nim" });
  const [corrected, stale] = [phone, laptop].map((it) => send(it).days[0].entries[0].changed);
  assert.ok(corrected > stale);
});

test("a comment and a game that were sent can be taken back, once", () => {
  const device = withGame();
  receiveComment(device, comment("10:00", { publish: true }));
  send(device);
  receiveComment(device, comment("11:00", { publish: false }));
  const [withdrawn] = send(device).comments;
  assert.deepEqual([withdrawn.publish, withdrawn.text], [false, "Withdrawn."]);
  device.setDeleted("writing", id);
  assert.deepEqual(Object.keys(send(device)), ["removed", "removed_at"]);
  assert.deepEqual(waiting(device), []);
});

test("what may have been sent is still offered, and can be taken back", () => {
  const device = withGame();
  send(device, false);
  assert.equal(waiting(device).length, 2);
  for (const kind of ["writing", "entry"]) device.setDeleted(kind, id);
  const { removed, days } = send(device);
  assert.deepEqual([removed, days[0].removed], [[id], [id]]);
});

test("saying that it has gone marks only its own person's work", () => {
  const device = withGame();
  send(device, false);
  become(device, "Bo");
  play(device, "Go");
  markAsSent(device);
  assert.equal(waiting(device).length, 1);
  become(device, "Ada");
  markAsSent(device);
  assert.deepEqual(waiting(device), []);
});

test("a respelled name, or a change to “sketch”, makes a game and its day wait again", () => {
  const device = withGame();
  send(device);
  device.people.rename("Ada Okoro");
  const { games, days } = send(device);
  assert.deepEqual([games[0].by, days[0].person], [["Ada Okoro"], "Ada Okoro"]);
  logHour(device, { id, sketch: true });
  assert.equal(send(device).games[0].sketch, true);
});

test("two devices' notes that are too long together are refused, by name", async () => {
  const device = newDevice({ name: "Ada" });
  play(device, "Go", { note: "x".repeat(2001) });
  choose(device, "notes", true);
  await assert.rejects(fileOf(device), /“note” is too long/);
});
