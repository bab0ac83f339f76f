// For test_one_tap.py: the hours of a device that had these, once "Log this hour" has been tapped.

import { openDevice } from "../../../tools/hgd/app/store/device.js";
import { entriesOf, logHour } from "../../../tools/hgd/app/store/hours.js";
import { MemoryStorage } from "../devices.js";

const [now, hours, taps] = JSON.parse(process.argv[2]);

Object.assign(globalThis, {
  addEventListener: () => {},
  document: { cookie: "" },
  localStorage: new MemoryStorage(),
  Date: class extends Date {
    constructor(...given) {
      super(...(given.length ? given : [now]));
    }
  },
});
const { logPlay } = await import("../../../tools/hgd/app/day/log-play.js");
const device = openDevice();
device.people.add("Ada");
for (const { deleted, ...hour } of hours)
  device.setDeleted("entry", logHour(device, hour).id, Boolean(deleted));
for (const withOthers of taps)
  await logPlay({ slug: "suwena", title: "Suwena", id: "" }, withOthers);
console.log(JSON.stringify(entriesOf(device)));
