// A person's drafts, their games with the comments on them, and the games that they have kept.

import { textOf } from "../../web/editor/drafts.js";
import { counted } from "../../web/scripts/text.js";
import { html } from "../drawing.js";
import { Button, Comment, whenOf, words } from "../parts.js";
import { catalog, device, ROOT } from "../screen.js";
import { commentsOn, draftsOf, latestOf, writingsOf } from "../store/writings.js";
import { Delete } from "./hours.js";
import { dotted } from "./words.js";

/** @type {import("../parts.js").Part} */
const Row = ({ screen, title, facts, children }) =>
  html`<li><a href="${ROOT}write/#${screen}"><b>${words(title)}</b> <span class="quiet">${facts}</span></a>${children}</li>`;

export function Games() {
  const drafts = draftsOf(device).map((draft) => {
    const title = draft.title.trim() || "No title yet";
    const next = draft.version && `of version ${Number(draft.version) + 1}`;
    const facts = textOf(draft) ? `Draft ${next}` : "No rules yet";
    return html`<${Row} screen="draft=${draft.id}" title=${title} facts=${facts}><${Delete} kind="draft" id=${draft.id} name=${title} /><//>`;
  });
  const finished = writingsOf(device).map((writing) => {
    const { id, title, kind, sketch, at } = writing;
    const [{ number }, comments] = [latestOf(writing), commentsOn(device, id)];
    const facts = dotted(
      kind ?? (sketch && "sketch"),
      whenOf(at),
      number > 1 && `version ${number}`,
      comments.length && counted(comments.length, "comment"),
      catalog.value.byId.has(id) && "published",
    );
    return html`<${Row} screen="game=${id}" title=${title} facts=${facts}>${comments.slice(-1).map((it) => html`<${Comment} comment=${it} />`)}<//>`;
  });
  const kept = device.list("kept").map(({ id, writing }) => {
    return html`<${Row} screen="game=${writing.id}" title=${writing.title} facts="Kept, by ${writing.by.join(", ")}"><${Delete} kind="kept" id=${id} name=${writing.title} /><//>`;
  });
  const rows = [...drafts, ...finished, ...kept];
  return html`<section id="games">
    <h2>My games</h2>
    ${rows.length ? html`<ul class="rows">${rows}</ul>` : html`<p class="quiet">None yet. A game can be two lines long.</p>`}
    <p class="row">
      <${Button} href="${ROOT}write/?kind=report">Write a report<//>
      <${Button} href="${ROOT}write/?kind=idea">Write an idea<//>
      <${Button} href="${ROOT}read/">Paste a link<//>
    </p>
  </section>`;
}
