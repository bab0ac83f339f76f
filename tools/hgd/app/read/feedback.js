// Under a game that came by link: logging a play of it, keeping it, and sending a comment back.

import { part } from "../../web/editor/parts.js";
import { dayOf, today } from "../../web/scripts/clock.js";
import { element, field } from "../../web/scripts/elements.js";
import { isSameName, tidy } from "../../web/scripts/names.js";
import { loadCatalog } from "../store/catalog.js";
import { ROOT } from "../store/device.js";
import { entriesOf, logHour } from "../store/hours.js";
import { copyOf, pointsOf, saySaved, showWhose } from "../write/screens.js";
import { sharePanel } from "../write/share-panel.js";
import { commentsSentOn, makeComment } from "./comments.js";

/**
 * @param {import("../write/library.js").Library} library
 * @param {import("./shared.js").Writing} writing
 */
export function feedback(library, writing) {
  const { device } = library;
  const view = copyOf("feedback");
  const form = /** @type {HTMLFormElement} */ (view.querySelector("form"));
  const [person, note] = [field(form, "person"), field(form, "note")];
  const keepButton = /** @type {HTMLButtonElement} */ (part(view, "keep"));
  const [company, publish] = [field(form, "company"), field(form, "publish")];
  const typedKey = () => `note:${writing.id}:${device.people.current()?.id ?? ""}`;
  const todaysPlay = () =>
    entriesOf(device).find(
      ({ mode, game_id, day }) => mode === "play" && game_id === writing.id && day === today(),
    );

  function show() {
    showWhose(form, device);
    keepButton.disabled = library.has(writing);
    if (keepButton.disabled && !device.problem()) keepButton.textContent = "Kept";
    part(view, "log").textContent = todaysPlay() ? "Update my play" : "Log my play";
  }

  /**
   * @param {HTMLInputElement} input
   * @param {string} message
   * @param {HTMLElement} notice
   */
  function isGiven(input, message, notice) {
    if (tidy(input.value)) return true;
    Object.assign(notice, { className: "notice bad", textContent: message });
    input.focus();
    return false;
  }

  /** @param {HTMLElement} notice */
  function hasName(notice) {
    if (!device.name() && isGiven(person, "Give your name first.", notice)) {
      device.setSetting(typedKey(), null);
      device.people.choose(person.value);
      remember();
    }
    return Boolean(device.name());
  }

  /** A phone may reload the page while its owner is away in a chat, or playing. */
  function remember() {
    const typed = { person: person.value, note: note.value, company: company.value };
    device.setSetting(typedKey(), { ...typed, publish: publish.checked });
  }

  /** What was being typed, or else what was logged and sent today. */
  function recall() {
    const play = todaysPlay();
    const said = commentsSentOn(library, writing.id)
      .filter(({ at }) => dayOf(at) === today())
      .pop();
    const answers = device.setting(typedKey()) ?? {};
    person.value = answers.person ?? "";
    note.value = answers.note ?? (play?.note || said?.text) ?? "";
    company.value = answers.company ?? (play?.with_others ? "others" : "alone");
    publish.checked = answers.publish ?? Boolean(said?.publish && said.text === note.value);
  }

  async function logPlay() {
    const notice = part(view, "logged");
    if (!hasName(notice)) return;
    library.keep(writing); // so that the Log page can lead back to its rules
    const entry = logHour(device, {
      id: todaysPlay()?.id,
      mode: "play",
      game: writing.title,
      game_id: writing.id,
      own: writing.by.some((name) => isSameName(name, device.name())),
      with_others: company.value === "others",
      note: note.value.trim(),
    });
    device.setSetting(typedKey(), null);
    show();
    const myLog = element("a", { href: `${ROOT}log/` }, "See my log");
    saySaved(notice, device, pointsOf(device, await loadCatalog(), entry), " ", myLog);
  }

  async function sendComment() {
    const notice = part(view, "commented");
    if (!hasName(notice) || !isGiven(note, "Write a few words first.", notice)) return;
    notice.textContent = "";
    library.keep(writing);
    const comment = makeComment(library, writing, note.value.trim(), publish.checked);
    device.setSetting(typedKey(), null);
    show();
    const advice = `Send this link to ${writing.by[0]}: nothing has gone yet.`;
    const title = `A comment on ${writing.title}`;
    part(view, "sharing").replaceChildren(await sharePanel({ comments: [comment] }, title, advice));
    part(view, "comment").hidden = true;
    part(view, "sharing").querySelector("button")?.focus();
  }

  form.onsubmit = (event) => event.preventDefault();
  form.oninput = () => {
    remember();
    // The link that is on show has the words as they were.
    part(view, "sharing").replaceChildren();
    part(view, "comment").hidden = false;
  };
  part(view, "log").onclick = logPlay;
  part(view, "comment").onclick = sendComment;
  keepButton.onclick = () => {
    library.keep(writing);
    show();
    const myGames = element("a", { href: `${ROOT}write/#games` }, "My games");
    saySaved(part(view, "kept"), device, "It is in ", myGames, ", on this device.");
  };

  for (const name of view.querySelectorAll("[data-part=designer]"))
    name.textContent = writing.by[0];
  form.hidden = Boolean(writing.kind);
  part(view, "commenting").hidden = library.writing(writing.id) !== null;
  recall();
  show();
  return view;
}
