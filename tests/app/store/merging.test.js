// One person's edits on two devices. party/test_three_devices.py adds a third, and a party.

import assert from "node:assert/strict";
import { test } from "node:test";
import { backupText } from "../../../tools/hgd/app/store/backup.js";
import { entriesOf, logHour } from "../../../tools/hgd/app/store/hours.js";
import {
  draftFor,
  draftsOf,
  finish,
  saveDraft,
  writingOf,
} from "../../../tools/hgd/app/store/writings.js";
import { copy, newDevice, open, seeded } from "../devices.js";

const id = "0123456789abcdef";
const at = (minute) =>
  new Date(Date.UTC(2024, 4, 11, 9, minute)).toJSON().replace(".000Z", "+00:00");
const type = (device, rules) => saveDraft(device, { ...draftFor(device, id), rules });
const revise = (device, changes, minute) =>
  finish(device, { ...draftFor(device, id), ...changes }, at(minute));
const play = (device) => entriesOf(device).find((entry) => entry.id === "play");

async function twoDevices(lag = 0) {
  let time = 1000;
  const [phone, laptop] = [0, lag].map((behind) => newDevice({ now: () => time++ - behind }));
  finish(phone, { id, person: "Ada", title: "Kettle Race", rules: "Run." }, at(0));
  logHour(phone, { id: "play", mode: "play", game: "Go", at: at(5), note: "Close." });
  await copy(phone, laptop);
  return [phone, laptop];
}

async function swap(phone, laptop) {
  const backups = [await backupText(phone), await backupText(laptop)];
  for (const text of [...backups, ...backups])
    for (const each of [phone, laptop]) await open(each, text);
  assert.deepEqual(writingOf(phone, id), writingOf(laptop, id));
  assert.deepEqual(draftFor(phone, id), draftFor(laptop, id));
  assert.deepEqual({ ...play(phone), changed: 0 }, { ...play(laptop), changed: 0 });
}

test("changes to different fields both survive, as a change that is later than either", async () => {
  const [phone, laptop] = await twoDevices();
  logHour(phone, { id: "play", note: "Won by one." });
  const { changed } = logHour(laptop, { id: "play", companions: ["Bo"] });
  await swap(phone, laptop);
  const { note, companions, with_others } = play(laptop);
  assert.deepEqual([note, companions, with_others], ["Won by one.", ["Bo"], true]);
  assert.ok(play(laptop).changed > changed);
});

test("a real clash keeps both texts, until one of them is edited", async () => {
  const [phone, laptop] = await twoDevices();
  logHour(phone, { id: "play", note: "Won.", companions: ["Bo"] });
  logHour(laptop, { id: "play", note: "Lost.", companions: ["Cy"] });
  await swap(phone, laptop);
  assert.deepEqual([play(phone).note, play(phone).companions], ["Won.\n\nLost.", ["Bo", "Cy"]]);
  logHour(phone, { id: "play", note: "A draw." });
  await swap(phone, laptop);
  assert.equal(play(laptop).note, "A draw.");
});

test("an hour that one device deleted comes back with the other's longer note", async () => {
  const [phone, laptop] = await twoDevices();
  logHour(phone, { id: "play", note: "Close to the end." });
  laptop.setDeleted("entry", "play");
  await swap(phone, laptop);
  assert.equal(play(phone), undefined);
  laptop.setDeleted("entry", "play", false);
  assert.equal(play(laptop).note, "Close to the end.");
});

test("a game that was revised on two devices has both versions, in order of time", async () => {
  const [phone, laptop] = await twoDevices();
  revise(laptop, { rules: "Hop.", title: "Kettle Hop" }, 20);
  revise(phone, { rules: "Walk.", players: "2" }, 10);
  await swap(phone, laptop);
  const { title, players, versions } = writingOf(phone, id);
  assert.deepEqual([title, players], ["Kettle Hop", "2"]);
  assert.deepEqual(
    versions.map((it) => `${it.number} ${it.text}`),
    ["1 Run.", "2 Walk.", "3 Hop."],
  );
});

test("a draft that was typed on two devices has both texts, once", async () => {
  const [phone, laptop] = await twoDevices();
  type(phone, "Walk.");
  type(laptop, "Hop.");
  await swap(phone, laptop);
  assert.equal(draftFor(phone, id).rules, "Walk.\n\n---\n\nHop.");
});

test("a draft is listed as the version after those that a merge brought", async () => {
  const [phone, laptop] = await twoDevices();
  type(phone, "Walk.");
  revise(laptop, { rules: "Hop." }, 10);
  await swap(phone, laptop);
  assert.deepEqual(
    draftsOf(phone).map((it) => [it.version, it.rules]),
    [["2", "Walk."]],
  );
});

test("an old copy of a draft adds nothing, and does not come back once it is finished", async () => {
  const [phone, laptop] = await twoDevices();
  type(phone, "Walk.");
  const old = await backupText(phone);
  await open(laptop, old);
  type(laptop, "Hop.");
  await swap(phone, laptop);
  assert.equal(draftFor(phone, id).rules, "Hop.");
  revise(phone, {}, 10);
  await open(phone, old);
  assert.deepEqual(draftsOf(phone), []);
});

test("no words are lost in random typing, finishing and merging, though one clock is behind", async () => {
  for (let seed = 1; seed <= 30; seed++) {
    const [chance, both, typed] = [seeded(seed), await twoDevices(seed % 9), []];
    for (let step = 1; step <= 16; step++) {
      const [device, action] = [chance.pick(both), chance.pick(["type", "finish", "copy"])];
      if (action === "copy") await copy(chance.pick(both), device);
      else {
        typed.push(`Rule ${step}.`);
        type(device, `${draftFor(device, id).rules} ${typed.at(-1)}`);
        if (action === "finish") revise(device, {}, device === both[0] ? step : step + 5);
      }
    }
    await swap(...both);
    const kept = JSON.stringify([writingOf(both[0], id), draftFor(both[0], id)]);
    assert.deepEqual(
      typed.filter((words) => !kept.includes(words)),
      [],
      `seed ${seed}`,
    );
  }
});

test("a draft that both devices finished leaves no blanks in the next revision", async () => {
  const [phone, laptop] = await twoDevices();
  type(phone, "Hop.");
  await copy(phone, laptop);
  for (const device of [phone, laptop]) revise(device, {}, 10);
  await swap(phone, laptop);
  assert.equal(draftFor(phone, id).rules, "Hop.");
});
