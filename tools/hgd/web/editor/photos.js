// Photos: made fit to publish on the phone itself, and named in the text where they are to be shown.

/**
 * @typedef {object} PictureStore
 * @property {(name: string) => Promise<Blob | null | undefined>} get
 * @property {(name: string, picture: Blob) => Promise<boolean>} put whether it was stored
 */

export const MAX_PICTURES = 8;

const MAX_FILE = 50_000_000;
const LONGEST_SIDE = 1600;
const QUALITIES = [0.85, 0.7, 0.5];
const SMALL_ENOUGH = 700_000;
const PHOTO = /!\[([^[\]\n]*)\]\((photo-[0-9a-z]{1,40}\.jpg)\)/g;

/**
 * The photos that a text shows. Taking one out of the text takes it out of the game.
 * @param {string} text
 */
export const photosIn = (text) => [...new Set([...text.matchAll(PHOTO)].map((found) => found[2]))];

/**
 * @param {string} text
 * @param {string} name
 * @returns {import("./formatting.js").Edit | undefined}
 */
export function removalOf(text, name) {
  const found = [...text.matchAll(PHOTO)].find((photo) => photo[2] === name);
  if (!found) return undefined;
  const [from, to] = [found.index, found.index + found[0].length];
  const isAlone = (from === 0 || text[from - 1] === "\n") && text.startsWith("\n\n", to);
  return { from, to: to + (isAlone ? text.slice(to).search(/[^\n]|$/) : 0), text: "" };
}

/**
 * Upright and small. Only its pixels are copied, so its place, date and camera are left behind.
 * @param {Blob} file
 * @returns {Promise<Blob>}
 */
export async function preparePhoto(file) {
  if (file.size > MAX_FILE) throw new RangeError("That picture is over 50 MB, which is the limit.");
  const photo = await createImageBitmap(file).catch(() => {
    throw new RangeError("This browser cannot open that file as a picture. Try a JPEG or a PNG.");
  });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(photo.width, photo.height));
  const [width, height] = [photo.width, photo.height].map((side) => Math.round(side * scale) || 1);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(pen, { fillStyle: "white", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, width, height); // a JPEG's clear parts would be black
  pen.drawImage(photo, 0, 0, width, height);
  photo.close();

  /** @type {Blob | null} */
  let jpeg = null;
  for (const quality of QUALITIES) {
    jpeg = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", quality));
    if (!jpeg || jpeg.size <= SMALL_ENOUGH) break;
  }
  if (!jpeg) throw new RangeError("This browser had no room to scale that picture.");
  return jpeg;
}

/**
 * Those of a text's photos that are in the store.
 * @param {string} text
 * @param {PictureStore} store
 */
export async function photosOf(text, store) {
  /** @type {Map<string, Blob>} */
  const photos = new Map();
  for (const name of photosIn(text).slice(0, MAX_PICTURES)) {
    const photo = await store.get(name);
    if (photo) photos.set(name, photo);
  }
  return photos;
}

/** @type {Map<string, string>} A name is never used twice, so its address can be kept. */
const addresses = new Map();

/**
 * Addresses at which a page can show a text's photos.
 * @param {string} text
 * @param {PictureStore} store
 */
export async function photoAddresses(text, store) {
  const photos = await photosOf(text, store);
  for (const [name, photo] of photos)
    if (!addresses.has(name)) addresses.set(name, URL.createObjectURL(photo));
  return new Map([...addresses].filter(([name]) => photos.has(name)));
}
