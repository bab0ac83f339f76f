// The editor's question about text that could mean two things, with a button for each.

import { button, element } from "../scripts/elements.js";
import { questionsIn } from "./as-typed/questions.js";
import { applyEdit } from "./typing.js";

/**
 * @param {HTMLElement} place
 * @param {HTMLTextAreaElement} box
 * @returns {() => boolean} shows the first question, and says if there is one
 */
export function enableAsking(place, box) {
  const next = () => questionsIn(box.value).next().value;

  /** @param {string} meaning */
  function answer(meaning) {
    const question = next(); // the text may have moved since it was asked
    if (question) {
      const { line, typed, answers } = question;
      const from = box.value.indexOf(typed, box.value.split("\n", line).join("\n").length);
      applyEdit(box, { from, to: from + typed.length, text: answers[meaning] });
    }
    ask();
  }

  function ask() {
    const { words = "", answers = {} } = next() ?? {};
    // Drawn only when it changes, or a button could be replaced in mid-tap.
    if (words !== (place.firstChild?.textContent ?? "")) {
      const buttons = Object.keys(answers).map((meaning) => button(meaning, () => answer(meaning)));
      place.replaceChildren(
        ...(words ? [element("p", {}, words), element("p", { className: "row" }, ...buttons)] : []),
      );
    }
    return Boolean(words);
  }
  return ask;
}
