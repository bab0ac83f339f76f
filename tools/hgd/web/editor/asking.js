// The editor's question about text that could mean two things, with a button for each.

import { button, element } from "../scripts/elements.js";
import { PENALTY } from "./as-typed/penalty.js";
import { applyEdit } from "./typing.js";

/**
 * @param {HTMLElement} place
 * @param {HTMLTextAreaElement} box
 * @returns {() => Promise<boolean>} shows the first question, and says if there is one
 */
export function enableAsking(place, box) {
  async function next() {
    if (!box.value.split("\n").some((line) => PENALTY.test(line.trimStart()))) return undefined;
    const questions = await import("./as-typed/questions.js").catch(() => undefined);
    return questions?.questionsIn(box.value).next().value;
  }

  /** @param {string} meaning */
  async function answer(meaning) {
    const question = await next(); // the text may have moved since it was asked
    if (question) {
      const { line, typed, answers } = question;
      const from = box.value.indexOf(typed, box.value.split("\n", line).join("\n").length);
      applyEdit(box, { from, to: from + typed.length, text: answers[meaning] });
    }
    ask();
  }

  async function ask() {
    const { words = "", answers = {} } = (await next()) ?? {};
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
