import assert from "node:assert/strict";
import { test } from "node:test";
import { fieldsOf } from "../../../tools/hgd/app/store/edits.js";

const clash = (...notes) =>
  fieldsOf({ edits: notes.map((note, at) => ({ by: `device ${at}`, at, set: { note } })) }).note;

test("a clash keeps a word that is only part of another", () => {
  assert.equal(clash("fair", "unfair"), "fair\n\nunfair");
  assert.equal(clash("fair", "fair, but slow"), "fair, but slow");
});

test("devices that agree change nothing", () => {
  assert.equal(clash("Win\n\nWin again", "Win\n\nWin again"), "Win\n\nWin again");
  assert.equal(clash(null, null), undefined);
});
