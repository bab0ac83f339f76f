import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { excerptOf } from "../../../tools/hgd/site/search/excerpt.js";
import { isAmong, queryWords, textWords } from "../../../tools/hgd/site/search/words.js";

const CASES = JSON.parse(
  readFileSync(new URL("../../fixtures/words.json", import.meta.url), "utf8"),
);

const matches = ([query, text]) =>
  queryWords(query).every((word) => isAmong(word, textWords(text)));
const shown = (pieces) =>
  pieces.map(({ text, isMatch }) => (isMatch ? `[${text}]` : text)).join("");

test("text is folded and split as in Python", () => {
  for (const [text, words] of Object.entries(CASES.words))
    assert.deepEqual(queryWords(text), words);
});

test("a query matches beginnings and plurals", () => {
  assert.deepEqual(CASES.found.filter(matches), CASES.found);
  assert.deepEqual(CASES.missed.filter(matches), []);
});

test("an excerpt quotes the text as written, and not the title or the words added for finding", () => {
  assert.equal(
    shown(excerptOf("Łódź. ¶ She whispered in Łódź ¶ lodz", ["lodz", "whispering"], [3])),
    "She [whispered] in [Łódź]",
  );
});

test("an excerpt is taken where most of the words are", () => {
  const text = `T ¶ red ${"x ".repeat(50)}red fox ${"y ".repeat(50)}¶`;
  assert.match(shown(excerptOf(text, ["red", "fox"], [])), /^…x [x ]+\[red\] \[fox\] [y ]+…$/);
});

test("an excerpt of text with no spaces is short too", () => {
  const text = shown(
    excerptOf(`T ¶ ${"振る".repeat(200)}王様${"振る".repeat(200)} ¶`, ["王様"], []),
  );
  assert.match(text, /^….{0,30}\[王様.{0,90}…$/);
});
