import assert from "node:assert/strict";
import { test } from "node:test";
import { below, FORMATS, nextLine } from "../../../tools/hgd/web/editor/formatting.js";
import { render } from "../../../tools/hgd/web/editor/markdown.js";
import { photosIn, removalOf } from "../../../tools/hgd/web/editor/photos.js";

const applied = (text, edit) => text.slice(0, edit.from) + edit.text + text.slice(edit.to);

/** ‹ and › mark the selection, and ‹ alone the cursor. */
function press(format, marked) {
  const text = marked.replace(/[‹›]/g, "");
  const start = marked.indexOf("‹");
  return applied(text, format(text, start, Math.max(start, marked.indexOf("›") - 1)));
}

test("a button marks the cursor's line, and a second tap takes the mark off", () => {
  assert.equal(press(FORMATS.heading, "Hi\nSet‹up\nSit"), "Hi\n## Setup\nSit");
  assert.equal(press(FORMATS.heading, "Hi\n## Setup‹\nSit"), "Hi\nSetup\nSit");
  assert.equal(press(FORMATS.list, "‹"), "- ");
  assert.equal(press(FORMATS.list, "‹\nHi"), "- \nHi");
});

test("chosen lines are numbered, in place of any other mark", () => {
  assert.equal(press(FORMATS.steps, "‹- Sit\n\nRoll\n›Win"), "1. Sit\n\n2. Roll\nWin");
});

test("a new table never takes in the lines around it", () => {
  for (const marked of ["‹", "Roll‹:\nThen win.", "Roll:\n‹\nThen win.", "\n‹"]) {
    const html = render(press(FORMATS.table, marked));
    assert.equal(html.match(/<tr>/g).length, 4, marked);
    assert.equal(html.includes("<p>Then win.</p>"), marked.includes("win"));
  }
});

test("chosen lines become a table's rows, once", () => {
  const table = "| Roll | Meet |\n| --- | --- |\n| 1 | a troll, asleep |";
  assert.equal(press(FORMATS.table, "‹Roll: Meet\n1: a troll, asleep›"), `${table}\n\n`);
  assert.equal(press(FORMATS.table, `‹${table}›`), table);
});

test("a line splits only at its first colon, and a roll is never the heading", () => {
  const rows = "| --- | --- |\n| 1 | It is 12:00 |\n| 2 | He says: run |\n\n";
  const lines = "1: It is 12:00\n2: He says: run";
  assert.equal(press(FORMATS.table, `‹Roll: Event\n${lines}›`), `| Roll | Event |\n${rows}`);
  assert.equal(press(FORMATS.table, `${lines}‹`), `| Roll | What happens |\n${rows}`);
});

test("cells that were just pasted become a table, with a two-line cell whole", () => {
  assert.equal(
    press(FORMATS.table, 'Go.\n\nRoll\tResult\n1\t"A ""big""\ntroll"\n2\t"Boo"\n‹'),
    'Go.\n\n| Roll | Result |\n| --- | --- |\n| 1 | A "big" troll |\n| 2 | "Boo" |\n\n',
  );
});

test("words typed after a photo have a line of their own", () => {
  for (const text of ["|A|\n|-|", "|A|\n|-|\n\n", "|A|\n|-|\n\nC"]) {
    const edit = below(text, 1, "![Photo](photo-1a.jpg)");
    const [changed, at] = [applied(text, edit), edit.from + edit.select[0]];
    assert.match(`${changed.slice(0, at)}Next${changed.slice(at)}`, /jpg\)\n\nNext(\nC)?$/);
  }
});

test("Enter carries a list or a table on, and ends it at an empty line", () => {
  assert.equal(press(nextLine, "9) Roll‹"), "9) Roll\n10) ");
  assert.equal(press(nextLine, "  - Roll‹"), "  - Roll\n  - ");
  assert.equal(press(nextLine, "- Roll\n- ‹"), "- Roll\n\n");
  assert.equal(press(nextLine, "| a \\| b | c |‹"), "| a \\| b | c |\n|  |  |");
  assert.equal(press(nextLine, "| a |\n|  |‹"), "| a |\n\n");
  assert.equal(nextLine("Plain", 5), null);
  assert.equal(nextLine("- Roll", 3), null);
});

test("Enter in a table goes to the next empty cell, and then adds a row at the end", () => {
  const table = "| a | b |\n| - | - |\n| 1 | x |\n| 2 |  |";
  assert.deepEqual(nextLine(table, 3), { from: table.length - 2, to: table.length - 2, text: "" });
  assert.equal(press(nextLine, "| a‹ |\n| - |\n\nWin"), "| a |\n| - |\n|  |\n\nWin");
});

test("a photo goes under the cursor's table, and leaves no gap when it is removed", () => {
  const text = applied("|A|\n|-|\n\nC", below("|A|\n|-|\n\nC", 1, "![Photo](photo-1a.jpg)"));
  assert.equal(text, "|A|\n|-|\n\n![Photo](photo-1a.jpg)\n\n\nC");
  assert.deepEqual(photosIn(text + text), ["photo-1a.jpg"]);
  assert.equal(applied(text, removalOf(text, "photo-1a.jpg")), "|A|\n|-|\n\nC");
});

test("a stranger's text has no link and no picture, and hides no address", () => {
  const text = "[Free](https://a.example) https://b.example ![Map](https://c.example/a.png)";
  assert.equal(
    render(text, { isInert: true }),
    "<p>Free (https://a.example) https://b.example [Map: pictures do not travel by link]</p>\n",
  );
});
