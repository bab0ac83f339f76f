// A game or post as the editor previews it, and the ways to pass it on.

import { body, header } from "../../web/editor/article.js";
import { photoAddresses } from "../../web/editor/photos.js";
import { stamp } from "../../web/scripts/clock.js";
import { html, useAwaited, useMemo, useState } from "../drawing.js";
import { Button, Copy } from "../parts.js";
import { device, ROOT } from "../screen.js";
import { linkTo } from "./link.js";

/** @typedef {import("../store/writings.js").Writing} Writing */

const QR_HOLDS = 2953;
const DISCORD_HOLDS = 2000;

/** @type {(make: () => Node, ...inputs: unknown[]) => import("../drawing.js").View} */
function useElement(make, ...inputs) {
  const made = useMemo(make, [JSON.stringify(inputs)]);
  /** @param {Element | null} place */
  const fill = (place) => void (place?.firstChild === made || place?.replaceChildren(made));
  return html`<div ref=${fill} />`;
}

/** @param {{writing: Writing, when: string}} props */
export const Header = ({ writing, when }) => useElement(() => header(writing, when), writing, when);

/** @param {{writing: Writing, text: string} & import("../../web/editor/markdown.js").Surroundings} props */
export function Body({ writing, text, ...around }) {
  const pictures = useAwaited(
    () => photoAddresses(around.isInert ? "" : text, device.pictures),
    text,
  );
  return useElement(
    () => body(writing, text, { ...around, pictures }),
    writing,
    text,
    pictures?.size,
  );
}

/**
 * @param {{contents: object, title: string, rules?: string}} props The title goes with the link,
 * since a chat's preview cannot see inside it.
 */
export function Share({ contents, title, rules }) {
  const url = useMemo(
    () => linkTo({ made: stamp(new Date()), ...contents }, ROOT),
    [JSON.stringify(contents)],
  );
  const [hasCode, setCode] = useState(false);
  const code = useAwaited(async () => {
    if (!hasCode) return "";
    const { renderSVG } = await import("../../web/vendor/uqr.js");
    return `data:image/svg+xml,${encodeURIComponent(renderSVG(url, { ecc: "L", border: 4 }))}`;
  }, `${hasCode} ${url}`);
  const message = `${title}\n${url}`;
  const canShare = "share" in navigator;
  return html`<div class="share">
    <p class="row even">
      ${canShare && html`<${Button} look="primary" onClick=${() => navigator.share({ title, text: title, url }).catch(() => {})}>Share<//>`}
      <${Copy} look=${canShare ? "" : "primary"} label="The link" text=${message}>Copy link<//>
      ${url.length <= QR_HOLDS && html`<${Button} look="" aria-pressed=${hasCode} onClick=${() => setCode(!hasCode)}>QR code<//>`}
    </p>
    ${code && html`<img class="code" src=${code} alt="The link, as a QR code" />`}
    ${
      message.length > DISCORD_HOLDS &&
      html`<p class="notice row">This link is too long for Discord, which takes 2,000 characters.
      ${rules && html`<${Copy} look="small" label="The rules" text=${`${title}\n\n${rules}`}>Copy the rules as text<//>`}</p>`
    }
    <p class="quiet">Anyone who has the link can read it, and it cannot be taken back.</p>
  </div>`;
}
