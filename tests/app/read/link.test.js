import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateRawSync } from "node:zlib";
import { linkTo, unpack } from "../../../tools/hgd/app/read/link.js";
import { checkedShared } from "../../../tools/hgd/app/read/shared.js";
import { latestOf } from "../../../tools/hgd/app/store/writings.js";
import { render } from "../../../tools/hgd/web/editor/markdown.js";
import { longDate, stamp } from "../../../tools/hgd/web/scripts/clock.js";
import { seeded } from "../devices.js";

const ROOT = new URL("https://club.example/archive/");
const [id, at, day] = ["0123456789abcdef", "2024-05-11T09:40:00+03:00", "2024-05-11"];
const versions = [{ number: 2, at, text: "Run to the kettle. 🫖 走れ", note: "Shorter" }];
const writing = { id, title: "Kettle Race", by: ["Ada"], at, day, versions };
const SHARED = {
  made: at,
  games: [{ ...writing, players: "2+", minutes: 5, materials: ["tea"], sketch: true }],
  posts: [{ ...writing, kind: "report", games: ["suwena"] }],
  comments: [{ id, game_id: id, game: "Kettle Race", author: "Bo", at, text: "Ouch." }],
  days: [{ person: "Ada", day, entries: [{ at, mode: "play", game: "Tag" }] }],
};
const LINK = linkTo(SHARED, ROOT);

const readLink = async (text) => checkedShared(unpack(text));
const whenOf = (moment) => stamp(new Date(moment));

const packed = (bytes) => `#1.${deflateRawSync(bytes).toString("base64url")}`;
const withText = (text) => ({ ...writing, versions: [{ number: 1, at, text }] });

test("a link gives back what was put in it", async () => {
  assert.match(LINK, /^https:\/\/club\.example\/archive\/read\/#[12]\.[\w-]+$/);
  assert.deepEqual(unpack(LINK), SHARED);
  assert.deepEqual((await readLink(LINK)).writings, [...SHARED.games, ...SHARED.posts]);
});

test("it is read as chats and emails pass it on", async () => {
  const wrapped = (start) => LINK.replace(/.{60}/g, `$&\r\n${start}`);
  const pasted = [`Try this (${LINK}).`, `${LINK} and tell me`, LINK.replace("#", "%23")];
  const scanned = `https://links.mail.example/?url=${encodeURIComponent(LINK)}&data=05`;
  pasted.push(
    LINK.replaceAll(".", "%2E"),
    scanned,
    `https://a.example/?u=${encodeURIComponent(scanned)}`,
  );
  for (const text of [...pasted, `${wrapped("")}\r\n\r\nAda`, `<${wrapped("> ")}>`])
    assert.deepEqual(unpack(text), SHARED, text);
});

test("no link ends in a mark that a chat would leave out", async () => {
  for (let n = 0; n < 100; n++)
    assert.match(linkTo({ made: at, games: [withText(`Roll ${n ** 5}`)] }, ROOT), /[^-_]$/);
});

test("no link has a run that iMessage would break, and the first format is kept where it can be", () => {
  const [random, formats] = [seeded(3), new Set()];
  for (let n = 0; n < 100; n++) {
    const shared = { made: at, games: [withText(Array.from({ length: 3 * n }, random).join(" "))] };
    const link = linkTo(shared, ROOT);
    assert.doesNotMatch(link, /[^-]{301}/);
    assert.deepEqual(unpack(link), shared);
    formats.add(/#(\d)/.exec(link)[1]);
  }
  assert.deepEqual([...formats].sort(), ["1", "2"]);
});

test("a link from the last release opens", async () => {
  const link = readFileSync(new URL("../../fixtures/phone-f9ef182/link.txt", import.meta.url));
  assert.equal((await readLink(String(link))).writings[0].title, "Spoons");
});

test("a link that is cut off anywhere says so", async () => {
  for (let end = LINK.indexOf("#"); end < LINK.length; end++)
    await assert.rejects(readLink(LINK.slice(0, end)), /cut off/, `at ${end}`);
});

test("a newer format, and something else altogether, are told apart from damage", async () => {
  await assert.rejects(readLink(LINK.replace(/#\d/, "#3")), /newer version/);
  await assert.rejects(readLink("https://club.example/games/"), /not a link from here/);
});

test("what is past a limit is refused", async () => {
  await assert.rejects(readLink(packed(Buffer.alloc(10_000_000, " "))), /over 1 MB/);
  const refuses = (games, cause) =>
    assert.rejects(readLink(packed(JSON.stringify({ made: at, games }))), cause);
  await refuses([withText("a".repeat(100_001))], /“text”/);
  await refuses(Array(501).fill(writing), /“games”/);
  const table = `${"|a".repeat(90)}|\n${"|-".repeat(90)}|\n${"x\n".repeat(90)}`;
  await refuses([withText(table), withText(table)], /tables/);
});

test("keys that would mean something to the device are left out", async () => {
  const games = [{ ...writing, owner: "x", deleted: true, edits: [], kind: "idea" }];
  const shared = await readLink(packed(JSON.stringify({ made: at, games })));
  assert.deepEqual(shared.writings, [writing]);
});

/** Whether it was read. What is read must be fit to show, and what is not must get a message. */
async function isRead(link) {
  const shared = await readLink(link).catch((error) => {
    assert.ok(error instanceof RangeError, `${link}: ${error.stack}`);
  });
  for (const each of shared?.writings ?? []) {
    assert.ok(each.title && each.by[0]);
    assert.doesNotMatch(longDate(each.day) + whenOf(each.at), /Invalid/);
    assert.doesNotMatch(render(latestOf(each).text, { isInert: true }), /<(a|img|script)\b/);
  }
  for (const each of shared?.comments ?? []) assert.doesNotMatch(whenOf(each.at), /Invalid/);
  return Boolean(shared);
}

test("a link with random characters changed is read or refused", async () => {
  const random = seeded(1);
  const outcomes = new Set();
  for (let round = 0; round < 300; round++) {
    const characters = [...LINK];
    const place = Math.floor(random() * characters.length);
    characters.splice(place, random.pick([0, 1, 1, 9]), random.pick([..."Aa0-_ #%.\né", ""]));
    outcomes.add(await isRead(characters.join("")));
  }
  assert.equal(outcomes.size, 2);
});

test("a link with random values changed is read or refused", async () => {
  const random = seeded(2);
  const texts = ["", " ", "x".repeat(3_000), "\ud800", "2024-13-45", "2024-05-11T25:00:00Z"];
  const markup = "<script>x</script> [a](https://a.example) ![b](https://a.example/b.png)";
  const odd = [...texts, markup, undefined, null, true, 0, -1, 1.5, 1e99, [], [[]], [null], {}];
  const outcomes = new Set();
  for (let round = 0; round < 500; round++) {
    const json = JSON.stringify(SHARED, (_, it) => (random() < 0.03 ? random.pick(odd) : it));
    outcomes.add(await isRead(packed(json ?? "")));
  }
  assert.equal(outcomes.size, 2);
});
