// The ways to send a hand-in. Each is a real link or a single tap, which no browser blocks.

import { photosIn } from "../../web/editor/photos.js";
import { stamp } from "../../web/scripts/clock.js";
import { known } from "../day/known.js";
import { html, useAwaited } from "../drawing.js";
import { Button, Copy, refusalIn } from "../parts.js";
import { linkTo } from "../read/link.js";
import { device, ROOT } from "../screen.js";
import { latestOf } from "../store/writings.js";
import { handInFile } from "./file.js";

/** @typedef {{contact: string, address: string, form: string}} Archive how it takes work in */

const LONGEST_ADDRESS = 6000; // GitHub refuses at about 8,000, and signing in adds to it

/** @param {{shared: Record<string, any>, archive: Archive, onUse: () => void}} props */
export function Ways({ shared, archive, onUse }) {
  const key = known.value?.key ?? device.people.current()?.keys[0];
  async function make() {
    const all = { made: stamp(new Date()), ...shared };
    const [file, keyless] = [await handInFile(device, all, key), await handInFile(device, all)];
    const fits = archive.form && keyless.size < 1e6 && !hasPhotos(shared);
    return { file, keyless, link: fits ? linkTo(all, ROOT) : "" };
  }
  const made = useAwaited(
    () => make().catch(refusalIn),
    JSON.stringify([shared, key, device.name()]),
  );
  if (typeof made !== "object") return html`<p class="notice bad" role="alert">${made}</p>`;
  /** @param {{target: Element}} event */
  const noteUse = ({ target }) => target.closest("a, button") && onUse();
  return html`<div onClick=${noteUse}>
    ${(archive.contact || !archive.form) && html`<${ByFile} file=${made.file} archive=${archive} />`}
    ${archive.form && html`<${OnGitHub} file=${made.keyless} link=${made.link} shared=${shared} archive=${archive} />`}
  </div>`;
}

/** @param {Record<string, any>} shared */
const writingsIn = ({ games = [], posts = [] }) => [...games, ...posts];

/** @param {Record<string, any>} shared */
const hasPhotos = (shared) => writingsIn(shared).some((it) => photosIn(latestOf(it).text).length);

/** @param {{file: File, look: string}} props */
function Save({ file, look }) {
  const href = useAwaited(async () => URL.createObjectURL(file), file.name);
  return href && html`<${Button} look=${look} href=${href} download=${file.name}>Save the file<//>`;
}

/** @param {{file: File, archive: Archive}} props */
function ByFile({ file, archive: { contact, address } }) {
  const title = `Hand-in from ${device.name()}`;
  const body = `Please publish what is in ${file.name}, which is attached.`;
  const email = address.startsWith("mailto:")
    ? `?subject=${encodeURIComponent(title)}&body=${encodeURIComponent(body)}`
    : "";
  const canShare = navigator.canShare?.({ files: [file] });
  return html`<section class="way panel">
    <h2>Send it as a file</h2>
    <p>Send it to ${address ? html`<a href=${address + email}>${contact}</a>` : contact || "whoever runs this archive"}, and to nobody else.</p>
    <p class="file">${file.name} · ${Math.ceil(file.size / 1e3).toLocaleString("en")}\u00a0KB</p>
    <p class="row even">
      ${canShare && html`<${Button} look="primary" onClick=${() => navigator.share({ title, files: [file] }).catch(() => {})}>Send the file<//>`}
      <${Save} file=${file} look=${canShare ? "" : "primary"} />
    </p>
  </section>`;
}

/** @param {{file: File, link: string, shared: Record<string, any>, archive: Archive}} props */
function OnGitHub({ file, link, shared, archive: { form, contact } }) {
  const writings = writingsIn(shared);
  const title = writings.length === 1 ? writings[0].title : `Hand-in from ${device.name()}`;
  // An archive that was started before there was a form for hand-ins takes one as a game's text.
  const isGameForm = form.endsWith("game.yml");
  const blank = `${form}&${new URLSearchParams(isGameForm ? { title, designers: device.name() } : { title })}`;
  const filled = `${blank}&${new URLSearchParams({ [isGameForm ? "text" : "link"]: link })}`;
  const isFilled = link && filled.length <= LONGEST_ADDRESS;
  const steps = link
    ? "Copy the link, and paste it into the form's large box."
    : "Save this file, and attach it in the form's large box.";
  return html`<section class="way panel">
    <h2>Send it on GitHub</h2>
    <p>This needs a free account, and is public at once. ${!isFilled && html`<b>${steps}</b>`}</p>
    <p class="row even">
      ${link ? html`<${Copy} label="The link" text=${link}>Copy link<//>` : html`<${Save} file=${file} look="" />`}
      <${Button} look=${contact ? "" : "primary"} href=${isFilled ? filled : blank} target="_blank" rel="noopener">Open the form<//>
    </p>
  </section>`;
}
