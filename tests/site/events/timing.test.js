import assert from "node:assert/strict";
import { test } from "node:test";
import { countdown, phaseOf, readersTimes } from "../../../tools/hgd/site/events/timing.js";

process.env.TZ = "America/New_York";

const date = "2027-03-20";
const helsinki = { date, start: "2027-03-20T10:00:00+02:00", end: "2027-03-20T18:00:00+02:00" };

/**
 * @param {import("../../../tools/hgd/site/events/timing.js").Times} times
 * @param {string[]} moments
 */
const phases = (times, ...moments) => moments.map((now) => phaseOf(times, new Date(now)));

test("an event is on between its times, and through the reader's own day", () => {
  const early = { date, start: "2027-03-20T10:00:00+13:00", end: "2027-03-20T18:00:00+13:00" };
  const moments = ["2027-03-19T16:59", "2027-03-19T17:00", "2027-03-20T22:00", "2027-03-21T05:00"];
  const said = moments.map((now) => countdown(early, new Date(now)));
  assert.deepEqual(said, ["Today", "On now", "On today", ""]);
  assert.deepEqual(phases(early, ...moments), ["coming", "running", "running", "over"]);
});

test("with no end it runs until five the next morning, by its own clock too", () => {
  const open = { date, start: "2027-03-20T10:00:00-10:00" };
  assert.deepEqual(phases(open, "2027-03-21T14:59Z", "2027-03-21T15:00Z"), ["running", "over"]);
});

test("with no times it is the reader's own day", () => {
  const moments = ["2027-03-20T04:59", "2027-03-21T01:30", "2027-03-21T05:00"];
  assert.deepEqual(phases({ date }, ...moments), ["coming", "running", "over"]);
});

test("the countdown counts dates, across a change of the clocks", () => {
  const moments = ["2027-03-10T23:30", "2027-03-19T00:10", "2027-03-20T01:00", "2028-01-01T00:00"];
  const said = moments.map((now) => countdown(helsinki, new Date(now)));
  assert.deepEqual(said, ["In 10 days", "Tomorrow", "Today", ""]);
});

test("the reader's times are given only where they differ", () => {
  assert.match(readersTimes(helsinki), /04.00.*12.00$/);
  assert.equal(readersTimes({ date, start: "2027-03-20T10:00:00-04:00" }), "");
  assert.equal(readersTimes({ date, start: "2027-03-20T10:00:00" }), "");
});
