// The small pieces that screens are made of.

import { clockOf, dayOf, longDate, stamp } from "../web/scripts/clock.js";
import { copyFrom } from "../web/scripts/elements.js";
import { printable } from "../web/scripts/text.js";
import { html, useLayoutEffect, useRef, useState } from "./drawing.js";
import { device, ROOT, today } from "./screen.js";

/** @typedef {import("./drawing.js").View} View */
/** @typedef {(props: Record<string, any>) => View} Part */

export const MAX_NAME = 200;
export const MAX_NOTE = 2000;

/** @type {(text: string) => View} Somebody's own words, which may run in either direction. */
export const words = (text) => html`<bdi>${printable(text)}</bdi>`;

/** @param {string} at It is given by the reader's clock, wherever it was. */
export function whenOf(at) {
  const here = stamp(new Date(at));
  return `${dayOf(here) === today.value ? "today" : longDate(here.slice(0, 10))} at ${clockOf(here)}`;
}

/** @type {(act: (form: HTMLFormElement) => void) => (event: SubmitEvent) => void} */
export const submitting = (act) => (event) => {
  event.preventDefault();
  act(/** @type {HTMLFormElement} */ (event.target));
};

/** @param {unknown} error A RangeError's message is for the person. Any other error is a fault. */
export function refusalIn(error) {
  if (error instanceof RangeError) return error.message;
  throw error;
}

/** @param {() => void} act It gives the reason why that was refused, or "". */
export function attempt(act) {
  try {
    act();
    return "";
  } catch (error) {
    return refusalIn(error);
  }
}

/** @type {Part} */
export const Button = ({ look = "small", ...props }) =>
  props.href
    ? html`<a class="button ${look}" ...${props} />`
    : html`<button class="button ${look}" type="button" ...${props} />`;

/** @type {Part} */
export const Field = ({ label, tag = "input", ...props }) =>
  html`<label class="field">${label} <${tag} dir="auto" ...${props} /></label>`;

/** @type {Part} */
export const NameField = (props) =>
  html`<${Field} label="Your name" maxlength=${MAX_NAME} autocomplete="nickname" ...${props} />`;

/** @type {Part} */
export const Chip = ({ children, ...props }) =>
  html`<label class="chip"><input type="checkbox" ...${props} /><span>${children}</span></label>`;

/** @type {Part} */
export const Tick = ({ children, look = "", ...props }) =>
  html`<label class="tick ${look}"><input type="checkbox" ...${props} /><span>${children}</span></label>`;

/** @type {Part} Its contents are drawn only once it is opened. */
export function More({ title, children, isOpen = false, ...props }) {
  const [wasOpened, setOpened] = useState(isOpen);
  return html`<details class="more" open=${isOpen} onToggle=${() => setOpened(true)} ...${props}>
    <summary>${title}</summary>${wasOpened && children}
  </details>`;
}

/** @param {string} title of a new screen, at whose top eyes and screen readers then arrive */
export function useArrival(title) {
  useLayoutEffect(() => {
    document.title = `${title} - ${document.title.split(" - ").pop()}`;
    const heading = /** @type {HTMLElement | null} */ (document.querySelector("#screen h1"));
    heading?.setAttribute("tabindex", "-1");
    heading?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [title]);
}

/** @type {Part} It says "Saved" only if the device has stored it. */
export const Saved = ({ children }) =>
  device.problem()
    ? html`<p class="notice bad" role="alert"><b>Not saved.</b> ${device.problem()}</p>`
    : html`<p class="notice good" role="status"><b>Saved.</b> ${children}</p>`;

/** @type {Part} */
export const Whose = ({ doing }) =>
  device.name() &&
  html`<p class="whose quiet">${doing} <b>${words(device.name())}</b>. <a href="${ROOT}log/#who">Not you?</a></p>`;

/** @type {Part} */
export const Comment = ({ comment: { author, at, version = 1, text }, children }) =>
  html`<div class="comment">
    <p class="quiet"><b>${words(author)}</b> on version ${version}, ${whenOf(at)}</p>
    <p class="said" dir="auto">${printable(text)}</p>
    ${children}
  </div>`;

/** @type {Part} For a row of buttons. What it copies is then shown, in case the browser refused. */
export function Copy({ text, label, children, look = "" }) {
  const box = useRef(/** @type {any} */ (null));
  const [news, setNews] = useState({ text: "", said: "" });
  async function copy() {
    box.current.hidden = false;
    setNews({ text, said: (await copyFrom(box.current)) ? "Copied." : "Copy it by hand." });
  }
  const said = news.text === text && news.said;
  return html`<${Button} look=${look} onClick=${copy}>${children}<//>
    <span class="copied field" role="status">
      <textarea ref=${box} aria-label=${label} value=${text} rows="3" readonly hidden=${!said} />${said}
    </span>`;
}

/** @param {File} file */
export function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
