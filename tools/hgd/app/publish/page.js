// The hand-in page: what to publish, a Yes, and then the ways to send it.

import { part } from "../../web/editor/parts.js";
import { byId, field } from "../../web/scripts/elements.js";
import { Catalog, loadCatalog } from "../store/catalog.js";
import { openDevice } from "../store/device.js";
import { Library } from "../write/library.js";
import { readChoice, rememberTick, showChoices } from "./choices.js";
import { followLog, HandIn } from "./contents.js";
import { waysToSend } from "./sending.js";

const device = openDevice();
const library = new Library(device);
const catalog = (await loadCatalog()) ?? new Catalog();
const form = byId("choices", HTMLFormElement);
const [consent, sending] = [field(form, "consent"), byId("sending")];
let latestAsked = 0;

/** A Yes is for what was on show when it was given. */
function start() {
  consent.checked = false;
  followLog(library);
  for (const name of form.querySelectorAll("[data-part=name]")) name.textContent = device.name();
  part(form, "whose").hidden = !device.name();
  showChoices(form, library, catalog, new URLSearchParams(location.search).get("day"));
  form.hidden = false;
  update();
}

async function update() {
  const asked = ++latestAsked;
  const choice = readChoice(form, library);
  const isEmpty = !(choice.writings.length + choice.days.length + choice.removed.length);
  part(form, "consent").hidden = isEmpty;
  part(form, "problem").textContent = "";
  sending.replaceChildren();
  if (isEmpty || !consent.checked) return;
  try {
    const handIn = new HandIn(library, catalog, choice);
    const ways = await waysToSend(handIn, () => finish(handIn));
    if (asked !== latestAsked) return;
    sending.replaceChildren(ways);
    if (document.activeElement === consent)
      ways.firstElementChild?.scrollIntoView({ block: "nearest" });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    if (asked === latestAsked) part(form, "problem").textContent = error.message;
  }
}

/** @param {HandIn} handIn */
function finish(handIn) {
  handIn.markAsSent();
  start();
  part(form, "nothing").hidden = true;
  byId("thanks").hidden = false;
  byId("thanks").focus();
}

form.onchange = ({ target }) => {
  if (target !== consent) rememberTick(device, /** @type {HTMLInputElement} */ (target));
  update();
};
form.onsubmit = (event) => event.preventDefault();
device.onChange((kind) => kind && kind !== "draft" && start());
addEventListener("pageshow", ({ persisted }) => persisted && !consent.checked && start());
start();
