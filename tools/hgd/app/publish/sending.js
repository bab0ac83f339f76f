// The ways to send a hand-in. Each is a real link or a single tap, which no browser blocks.

import { copyFrom, part } from "../../web/editor/parts.js";
import { photosIn } from "../../web/editor/photos.js";
import { linkTo } from "../read/link.js";
import { latestOf } from "../read/shared.js";
import { ROOT } from "../store/device.js";
import { copyOf } from "../write/screens.js";

/** @typedef {import("./contents.js").HandIn} HandIn */

const LONGEST_ADDRESS = 6000; // GitHub refuses at about 8,000, and signing in adds to it

/**
 * @param {HandIn} handIn
 * @param {() => void} sent called when the person says that it has gone: a page cannot know
 */
export async function waysToSend(handIn, sent) {
  const view = copyOf("ways");
  offerFile(view, handIn, await handIn.file());
  if (part(view, "github")) await offerForm(view, handIn);
  for (const way of view.querySelectorAll(".way .button")) {
    way.addEventListener("click", () => {
      handIn.markAsOffered();
      way.closest(".way")?.append(part(view, "asking"));
      part(view, "asking").hidden = false;
    });
  }
  part(view, "sent").onclick = sent;
  return view;
}

/**
 * @param {HTMLElement} view
 * @param {HandIn} handIn
 * @param {File} file
 */
function offerFile(view, { person }, file) {
  const subject = `Hand-in from ${person}`;
  const size =
    file.size < 1e6 ? `${Math.ceil(file.size / 1e3)} KB` : `${(file.size / 1e6).toFixed(1)} MB`;
  part(view, "file").textContent = `${file.name} · ${size.replace(" ", "\u00a0")}`;
  Object.assign(part(view, "download"), { href: URL.createObjectURL(file), download: file.name });

  const email = view.querySelector("a[href^='mailto:']");
  const words = `Please publish what is in ${file.name}, which is attached.`;
  const query = `?subject=${encodeURIComponent(subject)}&body=${encodeURIComponent(words)}`;
  email?.setAttribute("href", email.getAttribute("href") + query);

  if (!navigator.canShare?.({ files: [file] })) {
    part(view, "share").remove();
    return part(view, "download").classList.add("primary");
  }
  part(view, "share").onclick = () =>
    navigator.share({ title: subject, files: [file] }).catch((error) => {
      if (error.name === "NotAllowedError") part(view, "download").click();
    });
}

/**
 * @param {HTMLElement} view
 * @param {HandIn} handIn
 */
async function offerForm(view, { shared, person, writings }) {
  const link = await linkTo(shared, ROOT).catch(() => "");
  if (!link) return part(view, "github").remove();
  const form = /** @type {HTMLAnchorElement} */ (part(view, "form"));
  const box = /** @type {HTMLInputElement} */ (part(view, "link"));
  const title = writings.length === 1 ? writings[0].title : `Hand-in from ${person}`;
  // An archive that was started before there was a form for hand-ins takes one as a game's text.
  const isGameForm = form.href.endsWith("game.yml");
  const blank = `${form.href}&${new URLSearchParams(isGameForm ? { title, designers: person } : { title })}`;
  const filled = `${blank}&${new URLSearchParams({ [isGameForm ? "text" : "link"]: link })}`;
  form.href = filled.length <= LONGEST_ADDRESS ? filled : blank;
  box.value = link;
  part(view, form.href === filled ? "too-long" : "if-empty").remove();
  part(view, "no-photos").hidden = !writings.some((it) => photosIn(latestOf(it).text).length);
  part(view, "copy").onclick = async () => {
    part(view, "given").hidden = false;
    part(view, "copied").textContent = (await copyFrom(box)) ? "Copied." : "Copy it by hand.";
  };
}
