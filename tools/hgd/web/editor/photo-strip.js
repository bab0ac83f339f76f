// The editor's Photo button, and the small pictures under the text.

import { element, part } from "../scripts/elements.js";
import { newId } from "../scripts/names.js";
import { below } from "./formatting.js";
import { MAX_PICTURES, photoAddresses, photosIn, preparePhoto, removalOf } from "./photos.js";
import { applyEdit } from "./typing.js";

/**
 * @param {HTMLFormElement} form
 * @param {HTMLTextAreaElement} box
 * @param {import("./photos.js").PictureStore} store
 * @returns {{ show: () => Promise<void>, ready: () => Promise<void> }}
 */
export function enablePhotos(form, box, store) {
  const picker = /** @type {HTMLInputElement} */ (part(form, "photo-picker"));
  const [strip, news] = [part(form, "photos"), part(form, "photo-news")];
  let adding = Promise.resolve();
  let shown = "";

  /** @param {File} file */
  async function add(file) {
    if (photosIn(box.value).length >= MAX_PICTURES)
      throw new RangeError(`It has ${MAX_PICTURES} photos, which is the limit.`);
    const name = `photo-${newId().slice(0, 8)}.jpg`;
    if (!(await store.put(name, await preparePhoto(file))))
      throw new RangeError("This browser is full, or stores nothing. Your text is as it was.");
    applyEdit(box, below(box.value, box.selectionEnd, `![Photo](${name})`));
  }

  /** @param {File[]} files */
  function addAll(files) {
    adding = adding.then(async () => {
      news.textContent = "Adding the photo…";
      try {
        for (const file of files) await add(file);
        news.textContent = "";
      } catch (error) {
        news.textContent = `The photo was not added. ${/** @type {Error} */ (error).message}`;
      }
    });
  }

  /** @param {string} name */
  function remove(name) {
    const edit = removalOf(box.value, name);
    if (edit) applyEdit(box, edit);
  }

  async function show() {
    const names = photosIn(box.value).join();
    if (names === shown) return;
    shown = names;
    const addresses = await photoAddresses(box.value, store);
    if (names !== shown) return;
    const thumbnails = [...addresses].map(([name, src], i) => {
      const cross = element("button", { type: "button", onclick: () => remove(name) }, "×");
      cross.setAttribute("aria-label", `Remove photo ${i + 1}`);
      return element("li", {}, element("img", { src, alt: `Photo ${i + 1}` }), cross);
    });
    strip.replaceChildren(...thumbnails);
  }

  part(form, "photo").onclick = () => picker.click();
  picker.onchange = () => {
    addAll([...(picker.files ?? [])]);
    picker.value = ""; // so that the same file can be chosen again
  };
  box.addEventListener("paste", (event) => {
    const { files = [], types = [] } = event.clipboardData ?? {};
    if (!files.length || types.includes("text/plain")) return; // a word processor gives both
    event.preventDefault();
    addAll([...files]);
  });
  return { show, ready: () => adding };
}
