// A screen's one notice, which answers a tap.

import { html, signal, useLayoutEffect, useRef } from "./drawing.js";
import { Button } from "./parts.js";

/** @typedef {import("./drawing.js").View} View */

/** @type {{value: View}} What has just happened, or a question. */
export const reply = signal(null);

/** @type {(question: View, no?: string, yes?: string) => Promise<boolean>} */
export const ask = (question, no = "No", yes = "Yes, that is me") =>
  new Promise((resolve) => {
    /** @param {boolean} isYes */
    const answer = (isYes) => () => {
      reply.value = null;
      resolve(isYes);
    };
    reply.value = html`<p>${question}</p>
      <p class="row"><${Button} onClick=${answer(true)}>${yes}<//><${Button} onClick=${answer(false)}>${no}<//></p>`;
  });

export function Reply() {
  const notice = useRef(/** @type {any} */ (null));
  useLayoutEffect(() => {
    if (!reply.value) return;
    notice.current.focus({ preventScroll: true }); // the button that was pressed may be gone
    notice.current.scrollIntoView({ block: "center" });
  }, [reply.value]);
  return html`<div class="notice good" id="reply" role="status" tabindex="-1" ref=${notice}>${reply.value}</div>`;
}
