import assert from "node:assert/strict";
import { test } from "node:test";
import { followLog, HandIn, takenBack } from "../../../tools/hgd/app/publish/contents.js";
import { makeComment, receiveComment } from "../../../tools/hgd/app/read/comments.js";
import { Catalog } from "../../../tools/hgd/app/store/catalog.js";
import { isUnsent } from "../../../tools/hgd/app/store/handed-in.js";
import { entriesOf, logHour, unsentDays } from "../../../tools/hgd/app/store/hours.js";
import { keptOn } from "../../../tools/hgd/app/store/kept.js";
import { Library } from "../../../tools/hgd/app/write/library.js";
import { MemoryStorage, newDevice } from "../store/devices.js";

const id = "0123456789abcdef";
const at = (clock) => `2024-05-11T${clock}:00+03:00`;
const DRAFT = { id, person: "Ada", title: "Kettle Race", rules: "Run." };

function withGame(changes = {}, storage = new MemoryStorage()) {
  const library = new Library(newDevice({ storage }));
  library.finish({ ...DRAFT, ...changes }, at("09:40"));
  return library;
}

const revise = (library, changes) =>
  library.finish({ ...library.draft(id), ...changes }, at("12:00"));
const hours = ({ device }) => entriesOf(device).map((it) => [it.at, it.game, it.game_id]);
const comment = (more) => ({ id: "c0000001", game_id: id, author: "Bo", text: "Ouch.", ...more });
const handIn = (library, choice) =>
  new HandIn(library, new Catalog(), { writings: [id], days: [], removed: [], ...choice });

test("a revision is the next version, and its hour is the one that it had", () => {
  const library = withGame();
  const { versions } = revise(library, { title: "Kettle Walk", rules: "Walk.", note: "Safer" });
  assert.deepEqual(versions, [
    { number: 1, at: at("09:40"), text: "Run." },
    { number: 2, at: at("12:00"), text: "Walk.", note: "Safer" },
  ]);
  assert.deepEqual(hours(library), [[at("09:40"), "Kettle Walk", id]]);
  assert.throws(() => revise(library, { rules: "Walk.\n" }), /Nothing has changed/);
});

test("a title alone is logged, and its rules make version 1 in that hour", () => {
  const library = withGame({ rules: "" });
  assert.equal(library.writing(id), null);
  const writing = revise(library, { rules: "Run." });
  assert.deepEqual([writing.at, writing.versions.length], [at("09:40"), 1]);
  assert.deepEqual(hours(library), [[at("09:40"), "Kettle Race", id]]);
});

test("a design that was logged by its title is not logged again", () => {
  const library = new Library(newDevice({ name: "Ada" }));
  logHour(library.device, { mode: "design", game: "kettle race", at: at("08:10") });
  library.finish(DRAFT, at("09:40"));
  assert.deepEqual(hours(library), [[at("08:10"), "Kettle Race", id]]);
});

test("a report takes no hour, and a revision does not bring a deleted hour back", () => {
  assert.deepEqual(hours(withGame({ kind: "report" })), []);
  const library = withGame();
  library.device.remove("entry", library.designOf(id).id);
  revise(library, { rules: "Walk." });
  assert.deepEqual(hours(library), []);
});

test("a game follows its writer's name and its hour on the Log page", () => {
  const library = withGame({ co_designers: "Bo" });
  library.device.people.rename("Ada Okoro");
  logHour(library.device, { id: library.designOf(id).id, at: at("07:00") });
  const writing = library.writing(id);
  assert.deepEqual([writing.by, writing.at], [["Ada Okoro", "Bo"], at("07:00")]);
});

test("a stale form loses no version, whoever's log is open and even if the game is deleted", () => {
  const library = withGame();
  const stale = { ...library.draft(id), rules: "Walk." };
  library.saveDraft(stale);
  library.device.people.choose("Bo");
  assert.equal(library.draft(id), null);
  assert.throws(() => library.finish(stale), /somebody else/);
  library.device.people.choose("Ada");
  library.device.remove("writing", id);
  assert.equal(library.finish(stale).versions.length, 2);
});

test("the draft stays if the finished game cannot be stored", () => {
  const storage = new MemoryStorage();
  const library = new Library(newDevice({ storage, name: "Ada" }));
  library.saveDraft(DRAFT);
  storage.room = 150;
  library.finish(DRAFT);
  assert.equal(new Library(newDevice({ storage })).draft(id).rules, "Run.");
});

test("a comment lands once, and its author's latest word holds", () => {
  const library = withGame();
  const [yes, no] = [comment({ at: at("10:00"), publish: true }), comment({ at: at("11:00") })];
  for (const each of [yes, no, yes]) assert.ok(receiveComment(library, each));
  assert.deepEqual(
    library.commentsOn(id).map((it) => it.publish),
    [undefined],
  );
  assert.equal(receiveComment(library, comment({ game_id: "ffffffff" })), false);
});

test("an older link never replaces a kept game", () => {
  const designer = withGame();
  const [first, second] = [designer.writing(id), revise(designer, { rules: "Walk." })];
  const friend = new Library(newDevice());
  for (const writing of [first, second, first]) friend.keep(writing);
  assert.deepEqual(friend.kept(id), second);
});

test("a hand-in has only what was agreed to", async () => {
  const library = withGame({ rules: "Secret ![Photo](photo-a.jpg)" });
  for (const name of ["photo-a.jpg", "photo-b.jpg"])
    await library.device.pictures.put(name, new Blob([name]));
  revise(library, { rules: "Run. ![Photo](photo-b.jpg)" });
  library.saveDraft({ ...library.draft(id), rules: "Secret" });
  receiveComment(library, comment({ at: at("10:00"), text: "Secret" }));
  logHour(library.device, { mode: "play", game: "Tag", at: at("11:00"), note: "Secret" });

  const text = await (
    await handIn(library, { days: ["2024-05-11"], comments: true }).file()
  ).text();
  assert.doesNotMatch(text, /Secret|owner|changed/);
  const { games, days } = JSON.parse(text);
  assert.deepEqual(games[0].pictures, [{ name: "photo-b.jpg", data: btoa("photo-b.jpg") }]);
  assert.equal(days[0].entries.length, 2);
});

test("what was handed in can be taken back, once", () => {
  const library = withGame();
  receiveComment(library, comment({ at: at("10:00"), publish: true }));
  handIn(library, { comments: true }).markAsSent();
  receiveComment(library, comment({ at: at("11:00"), publish: false }));
  const [withdrawn] = handIn(library).shared.comments;
  assert.deepEqual([withdrawn.publish, withdrawn.text], [false, "Withdrawn."]);

  library.device.remove("writing", id);
  const last = handIn(library, { removed: [id] });
  assert.deepEqual(Object.keys(last.shared), ["made", "removed"]);
  last.markAsSent();
  assert.deepEqual(takenBack(library), []);
});

test("what may have been sent is still offered, and can be taken back", () => {
  const library = withGame();
  handIn(library).markAsOffered();
  assert.ok(isUnsent(library.device, "writing", library.writings()[0]));
  library.device.remove("writing", id);
  assert.deepEqual(handIn(library, { removed: [id] }).shared.removed, [id]);
});

test("a change on the Log page makes a version only of a game that the archive may have", () => {
  const library = withGame();
  const { device } = library;
  const send = () => {
    followLog(library);
    const sent = handIn(library, { days: unsentDays(device) });
    sent.markAsSent();
    const [{ by, sketch, versions }] = sent.shared.games;
    return [by[0], sketch, versions[0].number, sent.shared.days?.length];
  };
  device.people.rename("Ada O");
  assert.deepEqual(send(), ["Ada O", undefined, 1, 1]);
  assert.deepEqual(send(), ["Ada O", undefined, 1, undefined]);
  device.people.rename("Ada Okoro");
  assert.deepEqual(send(), ["Ada Okoro", undefined, 2, 1]);
  logHour(device, { id, sketch: true });
  assert.deepEqual(send(), ["Ada Okoro", true, 3, 1]);
  assert.deepEqual(send(), ["Ada Okoro", true, 3, undefined]);
});

test("two people on one phone each keep and delete their own copy of a game", () => {
  const [writing, library] = [withGame().writing(id), new Library(newDevice())];
  const { device } = library;
  for (const name of ["Bo", "Cy"]) {
    device.people.choose(name);
    library.keep(writing);
    assert.deepEqual(library.kept(id), writing);
  }
  device.remove("kept", keptOn(device)[0].key);
  assert.equal(library.kept(id), null);
  device.people.choose("Bo");
  assert.deepEqual(library.kept(id), writing);
});

test("a Yes can be taken back under a respelled name, but not by somebody else", () => {
  const [writing, library] = [withGame().writing(id), new Library(newDevice({ name: "Bo" }))];
  const first = makeComment(library, writing, "Ouch.", true);
  library.device.people.rename("Bob");
  assert.equal(makeComment(library, writing, "Ouch.", false).id, first.id);
  library.device.people.choose("Cy");
  assert.notEqual(makeComment(library, writing, "Ouch.", true).id, first.id);
});

test("an old link does not put the Yes back on a deleted comment", () => {
  const library = withGame();
  receiveComment(library, comment({ at: at("11:00"), publish: false }));
  library.device.remove("comment", "c0000001");
  receiveComment(library, comment({ at: at("10:00"), publish: true }));
  assert.equal(library.commentsOn(id)[0].publish, false);
});

test("a revision carries on under a last photo or table, not in it", () => {
  for (const rules of ["![Photo](photo-a.jpg)", "| a |\n| --- |\n| b |"]) {
    const library = withGame({ rules });
    assert.equal(library.draft(id).rules, `${rules}\n\n`);
    assert.throws(() => revise(library, {}), /Nothing has changed/);
  }
});

test("only photos that nothing can show again are removed", async () => {
  const library = withGame({ rules: "![Photo](photo-a.jpg)" });
  const { pictures } = library.device;
  for (const name of ["photo-a.jpg", "photo-b.jpg"]) await pictures.put(name, new Blob([]));
  library.device.remove("writing", id);
  await library.removeUnusedPhotos();
  assert.deepEqual(await pictures.ids(), ["photo-a.jpg"]);
});

test("a game that another tab finished is found before that tab's change is announced", () => {
  const storage = new MemoryStorage();
  const waiting = new Library(newDevice({ storage, name: "Ada" }));
  assert.deepEqual(waiting.writings(), []);
  withGame({}, storage);
  assert.equal(waiting.draft(id).version, "1");
});
