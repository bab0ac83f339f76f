// The box that the rules are typed in.

import { block, FORMATS, nextLine } from "./formatting.js";

const FORMATTED =
  /<(h\d|li|table|pre|b|strong|i|em|a|sup)\b|mso-list|font-weight: ?(bold|700)|: ?italic/i;
const CODE_EDITOR = /<div[^>]*white-space: ?pre;/; // its colours are not the writer's formatting

/**
 * @param {HTMLTextAreaElement} box
 * @param {HTMLElement} toolbar whose buttons name a format in `data-format`
 */
export function enableTyping(box, toolbar) {
  for (const button of toolbar.querySelectorAll("button")) {
    const format = FORMATS[button.dataset.format ?? ""];
    if (!format) continue;
    button.onmousedown = (event) => event.preventDefault(); // or a phone puts its keyboard away
    button.onclick = () => applyEdit(box, format(box.value, box.selectionStart, box.selectionEnd));
  }
  // Not keydown: Android's keyboards do not say which key it was.
  box.addEventListener("beforeinput", (event) => {
    const isEnter = event.inputType === "insertLineBreak" && event.cancelable;
    if (!isEnter || box.selectionStart !== box.selectionEnd) return;
    const edit = nextLine(box.value, box.selectionStart);
    if (!edit) return;
    event.preventDefault();
    applyEdit(box, edit);
  });
  box.addEventListener("paste", (event) => {
    const [html, plain] = ["html", "plain"].map((it) => event.clipboardData?.getData(`text/${it}`));
    if (!html || !plain || !FORMATTED.test(html) || CODE_EDITOR.test(html)) return;
    event.preventDefault();
    paste(box, html, plain.replace(/\r\n?/g, "\n"));
  });
}

/**
 * The plain words go in first, so they are there if the rest cannot load, and after an Undo.
 * @param {HTMLTextAreaElement} box
 * @param {string} html
 * @param {string} plain
 */
async function paste(box, html, plain) {
  const [from, to] = [box.selectionStart, box.selectionStart + plain.length];
  applyEdit(box, { from, to: box.selectionEnd, text: plain });
  const text = (await import("./pasted.js")).markdownOf(html);
  if (!text || box.value.slice(from, to) !== plain) return;
  const isBlock = /\n|^(#+|-|\d+\.) /.test(text);
  const spaced = plain.replace(/\S(.*\S)?/s, () => text);
  applyEdit(box, isBlock ? block(box.value, from, to, text) : { from, to, text: spaced });
}

/**
 * @param {HTMLTextAreaElement} box
 * @param {import("./formatting.js").Edit} edit
 */
export function applyEdit(box, { from, to, text, select = [text.length, text.length] }) {
  box.focus();
  box.setSelectionRange(from, to);
  // execCommand is old, but it is the only change that the browser's Undo can take back.
  const isDone =
    text && document.activeElement === box && document.execCommand("insertText", false, text);
  if (!isDone) {
    box.setRangeText(text, from, to);
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }
  box.setSelectionRange(from + select[0], from + select[1]);
}
