// The box that the rules are typed in.

import { FORMATS, nextLine } from "./formatting.js";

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
