// Three devices for test_three_devices.py. Each line in is an order, and each line out its answer.

import { createInterface } from "node:readline";
import { scoreDay } from "../../../tools/hgd/app/day/scoring.js";
import { backupText, dayForParty } from "../../../tools/hgd/app/store/backup.js";
import { Catalog } from "../../../tools/hgd/app/store/catalog.js";
import { otherGamesOf } from "../../../tools/hgd/app/store/edits.js";
import { entriesOf, logHour } from "../../../tools/hgd/app/store/hours.js";
import { draftFor, finish, writingsOf } from "../../../tools/hgd/app/store/writings.js";
import { newDevice, open } from "../devices.js";

const devices = [0, 1, 2].map(() => newDevice({ name: "Ada" }));
const ORDERS = {
  log: logHour,
  remove: (device, id, isDeleted) => device.setDeleted("entry", id, isDeleted),
  write: (device, id, changes, now) =>
    finish(device, { ...draftFor(device, id), id, ...changes }, now),
  backup: backupText,
  open,
  bring: async (device, day) =>
    JSON.stringify(
      await dayForParty(
        device,
        day,
        writingsOf(device).map(({ id }) => id),
        [],
      ),
    ),
  state: (device, day) => ({
    hours: device
      .listWithDeleted("entry")
      .map(({ changed: _, owner: __, ...hour }) => ({
        ...hour,
        others: otherGamesOf(device.stored("entry", hour.id)).map(({ game }) => game),
      }))
      .sort((a, b) => a.id.localeCompare(b.id)),
    games: writingsOf(device),
    totals: scoreDay("Ada", day, entriesOf(device), new Catalog()).totals,
  }),
};

for await (const line of createInterface({ input: process.stdin })) {
  const [number, order, ...values] = JSON.parse(line);
  console.log(JSON.stringify((await ORDERS[order](devices[number], ...values)) ?? null));
}
