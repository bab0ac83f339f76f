// Under a game that came by link: logging a play of it, and sending a comment back.

import { dayOf } from "../../web/scripts/clock.js";
import { isSameName, tidy } from "../../web/scripts/names.js";
import { pointsOf } from "../day/points.js";
import { html, useState } from "../drawing.js";
import {
  Button,
  Chip,
  Field,
  MAX_NOTE,
  NameField,
  Saved,
  submitting,
  Tick,
  Whose,
  words,
} from "../parts.js";
import { device, ROOT, today, typedIn } from "../screen.js";
import { isEqual } from "../store/edits.js";
import { entriesOf, logHour } from "../store/hours.js";
import { keep, makeComment } from "../store/linked.js";
import { writingOf } from "../store/writings.js";
import { Share } from "./article.js";

/** @param {string} id a game's. It gives what was logged and said of it today. */
function todays(id) {
  const play = entriesOf(device).find(
    (it) => it.mode === "play" && it.game_id === id && it.day === today.value,
  );
  const comments = device.list("comment").map(({ comment }) => comment);
  const said = comments.find((it) => it.game_id === id && dayOf(it.at) === today.value);
  const note = play?.note || said?.text || "";
  const company = play?.with_others ? "others" : "alone";
  const publish = Boolean(said?.publish && said.text === note);
  return { play, said, stored: { person: "", note, company, publish } };
}

/** @param {{writing: import("../store/writings.js").Writing}} props */
export function Feedback({ writing }) {
  const { id, title, by } = writing;
  const [done, setDone] = useState({ what: "", problem: "" });
  const { play, said, stored } = todays(id);
  const typed = typedIn(`note:${id}:`, stored);
  const { bind } = typed;
  const answers = typed.values();
  const text = answers.note.trim();

  /** @type {(what: string, act: () => void) => () => void} */
  const doing = (what, act) => () => {
    if (!device.name() && !tidy(answers.person))
      return setDone({ what: "", problem: "Give your name first." });
    if (what === "comment" && !text)
      return setDone({ what: "", problem: "Write a few words first." });
    if (!device.name()) device.people.add(answers.person);
    keep(device, writing); // so that My day can lead back to its rules
    act();
    if (isEqual(todays(id).stored, { ...answers, person: "" })) typed.set(null);
    setDone({ what, problem: "" });
  };
  const log = doing("play", () => {
    const own = by.some((name) => isSameName(name, device.name()));
    const hour = { game: title, game_id: id, own, note: text };
    const with_others = answers.company === "others";
    logHour(device, { id: todays(id).play?.id, mode: "play", ...hour, with_others });
  });
  const comment = doing("comment", () => makeComment(device, writing, text, answers.publish));
  const isReady =
    done.what === "comment" && said?.text === text && said.publish === answers.publish;

  return html`<form class="panel" onSubmit=${submitting(log)}>
    <h2>Played it?</h2>
    <fieldset class="modes">
      <legend class="unseen">I played it</legend>
      <${Chip} ...${bind("company", "alone")}>Alone<//>
      <${Chip} ...${bind("company", "others")}>With others<//>
    </fieldset>
    <${Field} label="How did it go?" tag="textarea" rows="3" maxlength=${MAX_NOTE} placeholder="Private, unless you share it" ...${bind("note")} />
    ${!device.name() && html`<${NameField} ...${bind("person")} />`}
    <p class="notice bad" role="alert">${done.problem}</p>
    <button class="button primary wide">${play ? "Update my play" : "Log it"}</button>
    <${Whose} doing="Playing as" />
    ${done.what === "play" && play && html`<${Saved}>${pointsOf(play)} <a href="${ROOT}log/#hours">My day</a><//>`}
    ${
      !writingOf(device, id) &&
      html`<div class="commenting">
      <h3>Tell ${words(by[0])}</h3>
      <${Tick} ...${bind("publish")}>My words may be published with the game, under my name.<//>
      ${
        isReady &&
        html`<p><b>Nothing has gone yet.</b> Give ${words(by[0])} this link.</p>
        <${Share} contents=${{ comments: [said] }} title=${`${said.author}'s comment on “${title}”`} />`
      }
      ${!isReady && html`<${Button} look="wide" onClick=${comment}>Share my words as a comment<//>`}
    </div>`
    }
  </form>`;
}
