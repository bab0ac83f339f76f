// The page that a link opens. It shows what the link holds as text, and nothing in that can act.

import "../../web/tray/tray.js";
import { clockOf, longDate } from "../../web/scripts/clock.js";
import { takeIn } from "../day/backups.js";
import { dotted } from "../day/words.js";
import { html, show, useLayoutEffect, useMemo, useState } from "../drawing.js";
import {
  Button,
  Comment,
  Field,
  refusalIn,
  Saved,
  submitting,
  useArrival,
  words,
} from "../parts.js";
import { Reply, reply } from "../reply.js";
import { device, fragment, ROOT } from "../screen.js";
import { checkedBackup } from "../store/files.js";
import { keep, keptCopy, receiveComment } from "../store/linked.js";
import { latestOf, writingOf } from "../store/writings.js";
import { Body, Header } from "./article.js";
import { Feedback } from "./feedback.js";
import { linkTo, unpack } from "./link.js";
import { checkedShared } from "./shared.js";

/** @param {string} link */
function contentsOf(link) {
  try {
    const json = link && unpack(link);
    if (json.hourly_game_day === "backup") return { json, backup: checkedBackup(json) };
    return { json, shared: json ? checkedShared(json) : undefined };
  } catch (error) {
    return { problem: refusalIn(error) };
  }
}

function Page() {
  const { shared, backup, problem } = useMemo(() => contentsOf(fragment.value), [fragment.value]);
  useArrival(shared?.writings[0]?.title ?? (shared || backup ? "Shared with you" : "Open a link"));
  if (backup) return html`<${DayToAdd} key=${fragment.value} backup=${backup} />`;
  if (!shared) return html`<${Pasting} key=${fragment.value} problem=${problem} />`;
  return html`${shared.writings.map((it) => html`<${Writing} key=${it.id} writing=${it} />`)}
    ${shared.comments.map((it) => html`<${Received} key=${it.id} comment=${it} />`)}
    ${shared.days.map(Day)}`;
}

/** @param {{problem?: string}} props */
function Pasting({ problem }) {
  const [refusal, setRefusal] = useState(problem);
  /** @param {HTMLFormElement} form The address then holds it, as if the link had been tapped. */
  function open(form) {
    const { json, problem } = contentsOf(String(new FormData(form).get("link")));
    if (json) location.assign(linkTo(json, ROOT));
    else setRefusal(problem);
  }
  return html`<form onSubmit=${submitting(open)}>
    <h1>Open a link</h1>
    <p class="notice bad" role="alert">${refusal}</p>
    <${Field} label="Paste a link to a game, a comment or your day" tag="textarea" name="link" rows="4" autocapitalize="off" required />
    <button class="button primary wide">Open it</button>
  </form>`;
}

/** @param {{writing: import("../store/writings.js").Writing}} props */
function Writing({ writing }) {
  const { id, day, kind } = writing;
  const { number, text, note } = latestOf(writing);
  const [isOwn, isKept] = [writingOf(device, id), keptCopy(device, id)];
  useLayoutEffect(() => isKept && keep(device, writing), [writing]); // it may be a later version
  return html`<article>
    <${Header} writing=${writing} when=${dotted(longDate(day), number > 1 && `version ${number}`)} />
    ${note && html`<p class="quiet">New in this version: ${words(note)}</p>`}
    <${Body} writing=${writing} text=${text} isInert />
    ${!kind && html`<game-tray />`}
    <p class="by-link">This came by link. It is not in the archive, and nobody has checked who wrote it.</p>
    <p class="row even">
      ${isOwn ? html`<${Button} look="" href="${ROOT}write/#game=${id}">It is yours: open it<//>` : html`<${Button} look="" disabled=${Boolean(isKept)} onClick=${() => keep(device, writing)}>${isKept && !device.problem() ? "Kept in My day" : "Keep for later"}<//>`}
      <${Button} look="" href="${ROOT}write/">Write your own<//>
    </p>
    ${!kind && html`<${Feedback} writing=${writing} />`}
  </article>`;
}

/** @param {{comment: import("../store/writings.js").Comment}} props */
function Received({ comment }) {
  const game = device.get("writing", comment.game_id);
  useLayoutEffect(() => receiveComment(device, comment), [comment, Boolean(game)]);
  const whose =
    game && (device.isMine(game) ? "your" : `${device.people.withId(game.owner)?.name}'s`);
  const isDeleted = game?.deleted || device.get("comment", comment.id)?.deleted;
  const place = isDeleted
    ? `The ${game?.deleted ? "game" : "comment"} was deleted here. Bring it back under Deleted, in My day.`
    : `It is now beside ${whose} game.`;
  return html`<article>
    <h1>A comment on ${words(comment.game)}</h1>
    <${Comment} comment=${comment} />
    ${game && html`<${Saved}>${place}<//>`}
    ${!game && html`<p class="notice">Its game was not written in this browser. If it is yours, copy this page's address, and tap “Paste a link” in My day where you wrote it.</p>`}
    ${writingOf(device, comment.game_id) && html`<${Button} look="primary" href="${ROOT}write/#game=${comment.game_id}">Open my game<//>`}
  </article>`;
}

/** @param {import("./shared.js").Day} day */
const Day = ({ person, day, entries = [] }) => html`<article>
  <h1>${words(person)}, ${longDate(day)}</h1>
  <div class="timeline">${entries.map(
    ({ at, mode, game, note }) => html`<div class="deed ${mode}">
    <span class="what">${clockOf(at)} ${mode === "design" ? "Designed" : "Played"} ${words(game)}</span>${note && html`<q>${words(note)}</q>`}
  </div>`,
  )}</div>
</article>`;

/** @param {{backup: import("../store/backup.js").Backup}} props Anyone may send one, so it takes a tap. */
function DayToAdd({ backup }) {
  async function add() {
    reply.value = html`<p>${await takeIn(backup)} <a href="${ROOT}log/#hours">Open My day</a></p>`;
  }
  return html`<h1>${words(backup.person)}'s day</h1>
    <p>Add its hours and games to this device. Nothing is published.</p>
    <${Reply} />
    <${Button} look="primary wide" onClick=${add}>Take it home<//>`;
}

show("screen", Page);
