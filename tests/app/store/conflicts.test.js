import assert from "node:assert/strict";
import { test } from "node:test";
import { backupText, openBackup } from "../../../tools/hgd/app/store/backup.js";
import { Library } from "../../../tools/hgd/app/write/library.js";
import { newDevice, seeded } from "./devices.js";

const id = "0123456789abcdef";
const at = (minute) =>
  new Date(Date.UTC(2024, 4, 11, 9, minute)).toJSON().replace(".000Z", "+00:00");
const open = ({ device }, text) => openBackup(device, new Blob([text]));
const copy = async (from, to) => open(to, await backupText(from.device));
const type = (library, rules) => library.saveDraft({ ...library.draft(id), rules });
const finish = (library, changes, minute) =>
  library.finish({ ...library.draft(id), ...changes }, at(minute));

async function twoDevices(lag = 0) {
  let time = 1000;
  const [phone, laptop] = [0, lag].map(
    (behind) => new Library(newDevice({ now: () => time++ - behind })),
  );
  phone.finish({ id, person: "Ada", title: "Kettle Race", rules: "Run." }, at(0));
  await copy(phone, laptop);
  return [phone, laptop];
}

async function swap(phone, laptop) {
  const backups = [await backupText(phone.device), await backupText(laptop.device)];
  for (const text of [...backups, ...backups])
    for (const each of [phone, laptop]) await open(each, text);
  assert.deepEqual(phone.writing(id), laptop.writing(id));
  assert.deepEqual(phone.draft(id), laptop.draft(id));
}

test("a game that was revised on two devices has both versions, in order of time", async () => {
  const [phone, laptop] = await twoDevices();
  finish(laptop, { rules: "Hop.", title: "Kettle Hop" }, 20);
  finish(phone, { rules: "Walk." }, 10);
  await swap(phone, laptop);
  const { title, versions } = phone.writing(id);
  assert.equal(title, "Kettle Hop");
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
  assert.equal(phone.draft(id).rules, "Hop.\n\n---\n\nFrom another device:\n\nWalk.");
});

test("a draft is listed as the version after those that a merge brought", async () => {
  const [phone, laptop] = await twoDevices();
  type(phone, "Walk.");
  finish(laptop, { rules: "Hop." }, 10);
  await swap(phone, laptop);
  assert.deepEqual(
    phone.drafts().map((it) => [it.version, it.rules]),
    [["2", "Walk."]],
  );
});

test("an old copy of a draft adds nothing, and does not come back once it is finished", async () => {
  const [phone, laptop] = await twoDevices();
  type(phone, "Walk.");
  const old = await backupText(phone.device);
  await open(laptop, old);
  type(laptop, "Hop.");
  await swap(phone, laptop);
  assert.equal(phone.draft(id).rules, "Hop.");
  finish(phone, {}, 10);
  await open(phone, old);
  assert.deepEqual(phone.drafts(), []);
});

test("no words are lost in two devices' random typing, finishing and merging", async () => {
  for (let seed = 1; seed <= 30; seed++) {
    const [chance, both, typed] = [seeded(seed), await twoDevices(seed % 9), []];
    for (let step = 1; step <= 16; step++) {
      const [library, action] = [chance.pick(both), chance.pick(["type", "finish", "copy"])];
      if (action === "copy") await copy(chance.pick(both), library);
      else {
        typed.push(`Rule ${step}.`);
        type(library, `${library.draft(id).rules} ${typed.at(-1)}`);
        if (action === "finish") finish(library, {}, library === both[0] ? step : step + 5);
      }
    }
    await swap(...both);
    const kept = JSON.stringify([both[0].writing(id), both[0].draft(id)]);
    assert.deepEqual(
      typed.filter((words) => !kept.includes(words)),
      [],
      `seed ${seed}`,
    );
  }
});
