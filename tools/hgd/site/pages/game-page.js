// On a game's page: saving it for later, and whether it has been played.

import { keepGames } from "../../app/offline/offline.js";
import { openDevice } from "../../app/store/device.js";
import { gameMarks, savedSlugs, setSaved } from "../../app/store/marks.js";
import { byId } from "../../web/scripts/elements.js";

const device = openDevice();
const save = byId("save-for-later");
const { slug = "", id } = save.dataset;
const isSaved = () => savedSlugs(device).includes(slug);

function show() {
  const played = gameMarks(device)({ slug, id }).filter((mark) => mark !== "Saved");
  save.textContent = isSaved() && !device.problem() ? "Saved for later ✓" : "Save for later";
  save.hidden = false;
  byId("played-mark").textContent = played.join("");
}

save.onclick = () => {
  setSaved(device, slug, !isSaved());
  keepGames([slug]);
  show();
  if (device.problem()) byId("played-mark").textContent = device.problem();
};
device.onChange(show);
show();
