// The editor, for the form in templates/editor.html. It is told where to keep a draft and where to send it.

import { copyFrom, part } from "../scripts/elements.js";
import { counted } from "../scripts/text.js";
import { enableAsking } from "./asking.js";
import { detailsOf, isGame, problemOf, textOf } from "./drafts.js";
import { enablePhotos } from "./photo-strip.js";
import { photoAddresses, photosOf } from "./photos.js";
import { enableTyping } from "./typing.js";

/**
 * @typedef {import("./drafts.js").Draft} Draft
 * @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field
 *
 * @typedef {object} Host
 * @property {() => Draft | null} load the draft; with none, the form stays as it was served
 * @property {(draft: Draft) => boolean} save called at each keystroke; whether it was stored
 * @property {(draft: Draft, photos: Map<string, Blob>) => Promise<void>} send
 *   The message of an error that it throws is shown, and the form keeps its text.
 * @property {import("./photos.js").PictureStore} pictures
 * @property {(slug: string) => string | undefined} [gameAddress] for links in the preview
 */

const PAUSE = 400; // milliseconds with no typing, before the rules are read

/** @type {Record<string, [label: string, prompt: string]>} */
const TEXTS = {
  game: ["Rules", "How do you play? Two lines are enough."],
  report: ["Report", "What did you play, and how did it go?"],
  idea: ["Idea", "What is the idea?"],
};

/**
 * @param {HTMLFormElement} form
 * @param {Host} host
 * @returns {{ open: () => void }} `open` starts again from whatever `load` now gives
 */
export function enableEditor(form, host) {
  const fields = /** @type {Field[]} */ ([...form.querySelectorAll("[name]:not(button)")]);
  const named = (/** @type {string} */ name) => fields.find((field) => field.name === name);
  const box = /** @type {HTMLTextAreaElement} */ (named("rules"));
  const rescueBox = /** @type {HTMLTextAreaElement} */ (part(form, "rescue-text"));
  const photos = enablePhotos(form, box, host.pictures);
  const ask = enableAsking(part(form, "question"), box);
  let ideasGiven = 0;
  let isUnsaved = false;
  let isSending = false;
  let pause = 0;

  /** @returns {Draft} */
  function read() {
    const data = new FormData(form);
    const names = fields.map(({ name }) => name).filter((name) => name !== "csrf");
    return Object.fromEntries(names.map((name) => [name, String(data.get(name) ?? "")]));
  }

  /** @param {Draft | null} draft */
  function fill(draft) {
    for (const field of fields) {
      const value = draft?.[field.name];
      if (value === undefined) continue;
      if (/checkbox|radio/.test(field.type))
        Object.assign(field, { checked: field.value === value });
      else if (field.value !== value) field.value = value; // which would move the cursor
    }
    show();
  }

  function show() {
    const draft = read();
    const [label, prompt] = TEXTS[draft.kind] ?? TEXTS.game;
    part(form, "text-label").textContent = label;
    box.placeholder = prompt;
    part(form, "growing").dataset.text = box.value;
    form.classList.toggle("is-post", !isGame(draft));
    form.classList.toggle("is-revision", Number(draft.version) > 0);
    form.classList.toggle("is-unsaved", isUnsaved);
    part(form, "rescue").hidden = !isUnsaved;
    if (isUnsaved) rescueBox.value = plainText(draft);
    part(form, "glimpse").textContent = glimpseOf(draft);
    photos.show();
    clearTimeout(pause);
    pause = setTimeout(readRules, PAUSE);
    if (!part(form, "preview").hidden) drawPreview(draft);
  }

  async function readRules() {
    ask();
    if (!box.value) return part(form, "guesses").replaceChildren();
    // The preview is fetched now too, while a party's Wi-Fi is still in reach.
    const [{ showGuesses }] = await Promise.all([import("./guesses.js"), import("./article.js")]);
    showGuesses(form, box.value);
  }

  function save() {
    isUnsaved = !host.save(read());
    part(form, "saved").textContent = isUnsaved ? "Not saved" : "Draft saved on this device";
    part(form, "copied").textContent = "";
    complain();
    show();
  }

  /** @param {Draft} draft */
  async function drawPreview(draft) {
    const { body, header } = await import("./article.js");
    const [details, text] = [detailsOf(draft), textOf(draft)];
    const around = {
      pictures: await photoAddresses(text, host.pictures),
      gameAddress: host.gameAddress,
    };
    part(form, "preview").replaceChildren(header(details, "", "h2"), body(details, text, around));
  }

  /** @param {boolean} isOn */
  function setPreview(isOn) {
    part(form, "preview").hidden = !isOn;
    part(form, "typing").hidden = isOn;
    part(form, "preview-button").setAttribute("aria-pressed", String(isOn));
    for (const button of part(form, "toolbar").querySelectorAll("button"))
      button.disabled = isOn && button !== part(form, "preview-button");
    show();
  }

  /**
   * Shows what is wrong beside its field, or by the button. With no message, it clears that.
   * @param {string} [message]
   * @param {Field} [field]
   */
  function complain(message = "", field) {
    const notice = part(form, "problem");
    for (const other of fields) other.removeAttribute("aria-invalid");
    notice.textContent = message;
    if (!message) return;
    if (!field) return part(form, "finish").before(notice);
    if (field.closest("[hidden]")) setPreview(false);
    field.closest("details")?.setAttribute("open", "");
    (field.closest(".pair") ?? field.parentElement)?.after(notice);
    field.setAttribute("aria-invalid", "true");
    field.focus();
  }

  /** @param {SubmitEvent} event */
  async function finish(event) {
    event.preventDefault();
    if (isSending) return;
    isSending = true;
    try {
      await photos.ready();
      const draft = read();
      const problem = problemOf(draft);
      if (problem) return complain(problem.message, named(problem.field));
      if (await ask()) {
        setPreview(false);
        return part(form, "question").querySelector("button")?.focus();
      }
      const wasUnsaved = isUnsaved;
      isUnsaved = false; // `send` may leave the page
      await host.send(draft, await photosOf(draft.rules, host.pictures)).catch((error) => {
        isUnsaved = wasUnsaved;
        complain(error.message);
      });
    } finally {
      isSending = false;
    }
  }

  function open() {
    isUnsaved = false;
    part(form, "saved").textContent = "";
    complain();
    fill(host.load());
    setPreview(false);
  }

  /** Takes in what another tab has typed. */
  function catchUp() {
    if (!isUnsaved && !isSending) fill(host.load());
  }

  form.noValidate = true;
  form.classList.add("has-script");
  form.addEventListener("input", ({ target }) => fields.some((it) => it === target) && save());
  form.addEventListener("submit", finish);
  form.addEventListener("keydown", (event) => {
    // Enter in a one-line field would finish the game.
    if (event.key !== "Enter" || event.isComposing) return;
    if (!(event.target instanceof HTMLInputElement) || event.target.name === "person") return;
    event.preventDefault();
    if (event.target.name === "title") box.focus();
  });
  part(form, "preview-button").onclick = () => setPreview(Boolean(part(form, "preview").hidden));
  part(form, "idea-button").onclick = async () => {
    const theme = part(form, "theme").querySelector("b")?.textContent ?? "";
    part(form, "idea").textContent = (await import("./ideas.js")).idea(ideasGiven++, theme);
  };
  part(form, "rescue-copy").onclick = async () => {
    part(form, "copied").textContent = (await copyFrom(rescueBox)) ? "Copied." : "Copy it by hand.";
  };
  for (const change of ["storage", "pageshow", "focus"]) addEventListener(change, catchUp);
  addEventListener("beforeunload", (event) => isUnsaved && event.preventDefault());
  enableTyping(box, part(form, "toolbar"));
  showTimeLeft(part(form, "time-left"));
  open();
  return { open };
}

/**
 * A glimpse of the details that are folded away.
 * @param {Draft} draft
 */
function glimpseOf(draft) {
  const { sketch, players, minutes, materials = [] } = detailsOf(draft);
  const given = [sketch && "sketch", players && `for ${players}`, minutes && `${minutes} min`];
  return [...given, ...materials].filter(Boolean).join(", ") || "players, things needed…";
}

/**
 * All that was typed, for keeping somewhere else.
 * @param {Draft} draft
 */
function plainText(draft) {
  const { title, ...details } = detailsOf(draft);
  const lines = Object.entries(details).map(([name, it]) => `${name.replace("_", " ")}: ${it}`);
  return [title, draft.rules, lines.join("\n"), draft.note].filter(Boolean).join("\n\n");
}

/** @param {HTMLElement} line */
function showTimeLeft(line) {
  const tick = () => {
    const left = 60 - new Date().getMinutes();
    line.textContent = `${counted(left, "minute")} left in this hour`;
    line.style.setProperty("--left", `${left / 60}turn`);
  };
  tick();
  setInterval(tick, 5000);
}
