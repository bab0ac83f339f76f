// One of a person's own games or posts: its link, its comments and its versions.

import { photosIn } from "../../web/editor/photos.js";
import { stamp } from "../../web/scripts/clock.js";
import { pointsOf } from "../day/points.js";
import { dotted } from "../day/words.js";
import { html, useLayoutEffect } from "../drawing.js";
import { Button, Comment, More, Saved, useArrival, whenOf, words } from "../parts.js";
import { Body, Header, Share } from "../read/article.js";
import { holding, linkTo } from "../read/link.js";
import { catalog, device, ROOT } from "../screen.js";
import { keptCopy } from "../store/linked.js";
import { commentsOn, designOf, draftFor, latestOf, writingOf } from "../store/writings.js";

/** @param {{id: string, isJustFinished: boolean, gameAddress: (slug: string) => string | undefined}} props */
export function MyGame({ id, isJustFinished, gameAddress }) {
  const [writing, entry] = [writingOf(device, id), designOf(device, id)];
  useArrival(writing?.title ?? "My games");
  const back = html`<a class="back" href="${ROOT}log/#games">← My day</a>`;
  const points = entry && pointsOf(entry);
  if (!writing) return html`${back}<${Unwritten} id=${id} points=${isJustFinished && points} />`;

  const { title, by, kind, versions } = writing;
  const latest = latestOf(writing);
  const { slug } = catalog.value.byId.get(id) ?? {};
  const news =
    latest.number > 1 ? "Earlier links show the earlier version, so share this one too." : points;
  const about = `“${title}”, ${kind === "idea" ? "an" : "a"} ${kind ?? "game"} by ${by.join(", ")}`;
  const comments = commentsOn(device, id).map(
    (it) => html`<${Comment} comment=${it}>
    <p class="row quiet">${it.publish ? "May be published" : "For you only"}
      <${Button} aria-label="Delete ${it.author}'s comment" onClick=${() => device.setDeleted("comment", it.id)}>Delete<//></p>
  <//>`,
  );
  const earlier = versions
    .slice(0, -1)
    .reverse()
    .map(({ number, at, text, note }) => {
      const summary = html`Version ${number} <span class="quiet">${words(dotted(whenOf(at), note))}</span>`;
      return html`<${More} title=${summary}><${Body} writing=${{ title, by, kind }} text=${text} /><//>`;
    });
  return html`<article>
    <div class="top">${back}<${Button} href="#draft=${id}">${device.get("draft", id) ? "Carry on revising" : "Revise"}<//></div>
    <${Header} writing=${writing} when=${dotted(latest.number > 1 && `version ${latest.number}`, whenOf(latest.at))} />
    ${isJustFinished && html`<${Saved}>${news}<//>`}
    <section class="panel">
      <h2>Share it with a friend</h2>
      <${Share} contents=${holding({ ...writing, versions: [latest] })} title=${about} rules=${latest.text} />
      ${photosIn(latest.text).length > 0 && html`<p class="quiet"><b>Photos do not travel by link.</b></p>`}
    </section>
    ${comments.length > 0 && html`<section class="panel"><h2>Comments</h2>${comments}</section>`}
    ${latest.note && html`<p class="quiet">New in this version: ${words(latest.note)}</p>`}
    <${Body} writing=${writing} text=${latest.text} gameAddress=${gameAddress} />
    <p class="row even">
      <${Button} look="" href="${ROOT}hand-in/">Publish<//>
      ${!kind && html`<${Button} look="" href="${ROOT}log/?${new URLSearchParams({ game: title, game_id: id })}">I played it<//>`}
      ${slug && html`<${Button} look="" href=${gameAddress(slug)}>See it in the archive<//>`}
    </p>
    ${earlier.length > 0 && html`<section id="versions"><h2>Earlier versions</h2>${earlier}</section>`}
    <p class="row last">
      <${Button} href="#new">Write another game<//>
      <${Button} onClick=${() => setDeleted(id, true)}>Delete<//>
    </p>
  </article>`;
}

/** @type {(id: string, isDeleted: boolean) => void} */
function setDeleted(id, isDeleted) {
  for (const kind of ["writing", "draft"]) device.setDeleted(kind, id, isDeleted);
}

/** @param {{id: string, points?: string}} props A game that is only a title, kept, deleted or another's. */
function Unwritten({ id, points }) {
  const [draft, kept] = [draftFor(device, id), keptCopy(device, id)];
  const stored = device.get("writing", id);
  useLayoutEffect(
    () => kept && location.replace(linkTo({ made: stamp(new Date()), ...holding(kept) }, ROOT)),
    [id],
  );
  if (kept) return null;
  if (draft)
    return html`<h1>${words(draft.title)}</h1>
      ${points && html`<${Saved}>${points}<//>`}
      <p><${Button} look="primary" href="#draft=${id}">Add its rules<//></p>`;
  if (stored && device.isMine(stored))
    return html`<h1>Deleted “${words(stored.title)}”</h1>
      <p>${designOf(device, id) && "Its hour stays in My day. "}${device.get("sent", `writing ${id}`) && html`To take it out of the archive too, <a href="${ROOT}hand-in/">publish the change</a>.`}</p>
      <${Button} look="" onClick=${() => setDeleted(id, false)}>Bring it back<//>`;
  const writer = device.people.withId(stored?.owner);
  return html`<h1>Not here</h1>
    <p>${writer ? html`That game is ${words(writer.name)}'s. <a href="${ROOT}log/#who">Is that you?</a>` : "That game is not on this device."}</p>`;
}
