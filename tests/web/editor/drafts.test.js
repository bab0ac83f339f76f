import assert from "node:assert/strict";
import { test } from "node:test";
import { detailsOf, draftOf, problemOf } from "../../../tools/hgd/web/editor/drafts.js";

const DRAFT = { person: " Ada ", title: "Kettle  Race", rules: "Run." };

test("what was left empty is left out", () => {
  assert.deepEqual(detailsOf({ ...DRAFT, players: "", sketch: "", summary: " " }), {
    title: "Kettle Race",
    by: ["Ada"],
  });
});

test("a revision starts from all that the game says of itself", () => {
  const more = { co_designers: "Bo and Cy", players: "two+", minutes: "1 hour", sketch: "yes" };
  const details = detailsOf({ ...DRAFT, ...more, materials: "tea; cups", inspired_by: "A, b" });
  assert.deepEqual(details, {
    title: "Kettle Race",
    by: ["Ada", "Bo", "Cy"],
    sketch: true,
    players: "2+",
    minutes: 60,
    materials: ["tea", "cups"],
    inspired_by: ["A, b"],
  });
  assert.deepEqual(detailsOf(draftOf(details, "Run.")), details);
});

test("a problem names its field", () => {
  const fieldAtFault = (changes) => problemOf({ ...DRAFT, ...changes })?.field;
  assert.equal(fieldAtFault({ title: " " }), "title");
  assert.equal(fieldAtFault({ person: "" }), "person");
  assert.equal(fieldAtFault({ players: "lots" }), "players");
  assert.equal(fieldAtFault({ minutes: "10-15" }), "minutes");
  assert.equal(fieldAtFault({ rules: "a".repeat(100_001) }), "rules");
  assert.equal(fieldAtFault({ rules: "[".repeat(5_001) }), "rules");
  assert.equal(fieldAtFault({ kind: "idea", players: "lots" }), undefined);
});

test("only a new game may be a title alone", () => {
  assert.equal(problemOf({ ...DRAFT, rules: "" }), undefined);
  assert.equal(problemOf({ ...DRAFT, rules: "", version: "1" }).field, "rules");
  assert.equal(problemOf({ ...DRAFT, rules: "", kind: "report" }).field, "rules");
});
