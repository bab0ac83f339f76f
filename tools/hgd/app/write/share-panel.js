// Three ways to pass a link on: the share sheet, the clipboard and a QR code.

import { copyFrom, part } from "../../web/editor/parts.js";
import { stamp } from "../../web/scripts/clock.js";
import { linkTo } from "../read/link.js";
import { ROOT } from "../store/device.js";
import { copyOf } from "./screens.js";

const QR_HOLDS = 2953;

/**
 * The link is made first, because a browser shares or copies only in the instant of a tap.
 * @param {Omit<import("../read/shared.js").Shared, "made">} contents
 * @param {string} title
 * @param {string} [advice] said before the warning that every link has
 */
export async function sharePanel(contents, title, advice = "") {
  const url = await linkTo({ made: stamp(new Date()), ...contents }, ROOT);
  const panel = copyOf("share-panel");
  const box = /** @type {HTMLInputElement} */ (part(panel, "link"));
  const tell = (words = "") => {
    part(panel, "given").hidden = false;
    part(panel, "news").textContent = words;
  };

  async function copy() {
    tell();
    tell((await copyFrom(box)) ? "Copied. Paste it into any chat." : "Copy the link by hand.");
  }

  async function share() {
    tell();
    await navigator.share({ title, url }).catch((error) => {
      if (error.name === "NotAllowedError") return copy();
    });
  }

  async function showCode() {
    if (url.length > QR_HOLDS) return tell("This is too long for a QR code. Copy the link.");
    tell();
    const { encode } = await import("../../web/vendor/uqr.js");
    const { size, data } = encode(url, { ecc: "L", border: 4 });
    const squares = data.flatMap((row, y) =>
      row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
    );
    part(panel, "code").setAttribute("viewBox", `0 0 ${size} ${size}`);
    part(panel, "squares").setAttribute("d", squares.join(""));
    part(panel, "code-title").textContent = title;
    panel.querySelector("dialog")?.showModal();
  }

  box.value = url;
  box.onfocus = () => box.select();
  part(panel, "advice").textContent = advice;
  part(panel, "copy").onclick = copy;
  part(panel, "close").onclick = () => panel.querySelector("dialog")?.close();
  part(panel, "qr").onclick = () => showCode().catch(() => tell("The QR code did not load."));
  if ("share" in navigator) {
    part(panel, "share").onclick = share;
  } else {
    part(panel, "share").remove();
    part(panel, "copy").classList.add("primary");
  }
  return panel;
}
