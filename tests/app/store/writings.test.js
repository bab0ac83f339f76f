import assert from "node:assert/strict";
import { test } from "node:test";
import { entriesOf, logHour } from "../../../tools/hgd/app/store/hours.js";
import {
  keep,
  keptCopy,
  makeComment,
  receiveComment,
} from "../../../tools/hgd/app/store/linked.js";
import {
  commentsOn,
  designOf,
  draftFor,
  finish,
  removeUnusedPhotos,
  saveDraft,
  writingOf,
  writingsOf,
} from "../../../tools/hgd/app/store/writings.js";
import {
  at,
  become,
  comment,
  copy,
  DRAFT,
  GAME as id,
  MemoryStorage,
  newDevice,
  revise,
  withGame,
} from "../devices.js";

const hours = (device) => entriesOf(device).map((it) => [it.at, it.game, it.game_id]);

test("a revision is the next version, and its hour is the one that it had", () => {
  const device = withGame({ summary: "Quick." });
  const writing = revise(device, {
    title: "Kettle Walk",
    rules: "Walk.",
    note: "Safer",
    summary: "",
  });
  assert.deepEqual(writing.versions, [
    { number: 1, at: at("09:40"), text: "Run." },
    { number: 2, at: at("12:00"), text: "Walk.", note: "Safer" },
  ]);
  assert.equal(writing.summary, undefined);
  assert.deepEqual(hours(device), [[at("09:40"), "Kettle Walk", id]]);
  assert.throws(() => revise(device, { rules: "Walk.\n" }), /Nothing has changed/);
});

test("a title alone is logged, and its rules make version 1 in that hour", () => {
  const device = withGame({ rules: "" });
  assert.equal(writingOf(device, id), null);
  const writing = revise(device, { rules: "Run." });
  assert.deepEqual([writing.at, writing.versions.length], [at("09:40"), 1]);
  assert.deepEqual(hours(device), [[at("09:40"), "Kettle Race", id]]);
});

test("a design that was logged by its title is not logged again", () => {
  const device = newDevice({ name: "Ada" });
  logHour(device, { mode: "design", game: "kettle race", at: at("08:10") });
  finish(device, DRAFT, at("09:40"));
  assert.deepEqual(hours(device), [[at("08:10"), "Kettle Race", id]]);
});

test("a report takes no hour, and a revision does not bring a deleted hour back", () => {
  assert.deepEqual(hours(withGame({ kind: "report" })), []);
  const device = withGame();
  device.setDeleted("entry", designOf(device, id).id);
  revise(device, { rules: "Walk." });
  assert.deepEqual(hours(device), []);
});

test("a game follows its writer's name and its hour", () => {
  const device = withGame({ co_designers: "Bo" });
  device.people.rename("Ada Okoro");
  logHour(device, { id: designOf(device, id).id, at: at("07:00") });
  const writing = writingOf(device, id);
  assert.deepEqual([writing.by, writing.at], [["Ada Okoro", "Bo"], at("07:00")]);
});

test("a stale form loses no version, whoever's day is open and even if the game is deleted", () => {
  const device = withGame();
  const stale = { ...draftFor(device, id), rules: "Walk." };
  saveDraft(device, stale);
  become(device, "Bo");
  assert.equal(draftFor(device, id), null);
  assert.throws(() => finish(device, stale), /somebody else/);
  become(device, "Ada");
  device.setDeleted("writing", id);
  finish(device, stale);
  assert.equal(writingOf(device, id).versions.length, 2);
});

test("the draft stays if the finished game cannot be stored", () => {
  const storage = new MemoryStorage();
  const device = newDevice({ storage, name: "Ada" });
  saveDraft(device, DRAFT);
  storage.room = 150;
  finish(device, DRAFT);
  assert.equal(draftFor(newDevice({ storage }), id).rules, "Run.");
});

test("a comment lands once, and its author's latest word holds, on any device", async () => {
  const [phone, laptop] = [withGame(), newDevice()];
  await copy(phone, laptop);
  const [yes, no] = [comment("10:00", { publish: true }), comment("11:00", { publish: false })];
  for (const each of [yes, no, yes, comment("12:00", { game_id: "ffffffff" })])
    receiveComment(phone, each);
  receiveComment(laptop, yes);
  await copy(laptop, phone);
  assert.deepEqual(commentsOn(phone, id), [no]);
});

test("an older link never replaces a kept game, and each person has their own copy", () => {
  const [designer, friends] = [withGame(), newDevice()];
  const [first, second] = [writingOf(designer, id), revise(designer, { rules: "Walk." })];
  for (const name of ["Bo", "Cy"]) {
    become(friends, name);
    for (const writing of [first, second, first]) keep(friends, writing);
  }
  friends.setDeleted("kept", friends.list("kept")[0].id);
  assert.equal(keptCopy(friends, id), undefined);
  become(friends, "Bo");
  assert.deepEqual(keptCopy(friends, id), second);
});

test("a Yes can be taken back under a respelled name, but not by somebody else", () => {
  const [writing, device] = [writingOf(withGame(), id), newDevice({ name: "Bo" })];
  const first = makeComment(device, writing, "Ouch.", true);
  device.people.rename("Bob");
  assert.equal(makeComment(device, writing, "Ouch.", false).id, first.id);
  become(device, "Cy");
  assert.notEqual(makeComment(device, writing, "Ouch.", true).id, first.id);
});

test("a revision carries on under a last photo or table, not in it", () => {
  for (const rules of ["![Photo](photo-a.jpg)", "| a |\n| --- |\n| b |"]) {
    const device = withGame({ rules });
    assert.equal(draftFor(device, id).rules, `${rules}\n\n`);
    assert.throws(() => revise(device, {}), /Nothing has changed/);
  }
});

test("only photos that nothing can show again are removed", async () => {
  const device = withGame({ rules: "![Photo](photo-a.jpg)" });
  for (const name of ["photo-a.jpg", "photo-b.jpg"]) await device.pictures.put(name, new Blob([]));
  device.setDeleted("writing", id);
  await removeUnusedPhotos(device);
  assert.deepEqual(await device.pictures.ids(), ["photo-a.jpg"]);
});

test("a game that another tab finished is found before that tab's change is announced", () => {
  const storage = new MemoryStorage();
  const waiting = newDevice({ storage, name: "Ada" });
  assert.deepEqual(writingsOf(waiting), []);
  withGame({}, storage);
  assert.equal(draftFor(waiting, id).version, "1");
});
