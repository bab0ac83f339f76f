// The log page: its form, and keeping what it shows in step with what is stored.

import { clockOf, dayOf, hoursOf, longDate, stamp, today } from "../../web/scripts/clock.js";
import { button, byId, element } from "../../web/scripts/elements.js";
import { countDown, enablePicks, suggestGames, typedAs } from "../../web/scripts/entry-form.js";
import { nameKey, tidy } from "../../web/scripts/names.js";
import { Catalog, isBy } from "../device/catalog.js";
import { nearMiss } from "./near-miss.js";
import { pointsText, scoreDay } from "./scoring.js";
import { enableSharing } from "./sharing.js";
import { newId, storage } from "./storage.js";
import { timeline } from "./timeline.js";

const PICKS = 4;
const NOT_STORING =
  "This browser is not storing anything, so your hours will be gone when you leave. Download or copy them first.";

const form = byId("entry");
const fields = form.elements;
const catalog = await loadCatalog();
const typed = typedAs(catalog.games);
const shuffled = catalog.games
  .map((game) => [Math.random(), game])
  .sort(([a], [b]) => a - b)
  .map(([, game]) => game);

let pinnedDay = null; // null follows today, also past 05:00
let editing = null;

async function loadCatalog() {
  try {
    return new Catalog(await (await fetch("catalog.json")).json());
  } catch (error) {
    byId("trouble").textContent =
      "The catalog did not load. Reload when you have a connection: your hours are safe.";
    throw error;
  }
}

function current() {
  const [person, day] = [storage.person(), pinnedDay ?? today()];
  return { person, day, ...scoreDay(person, day, storage.entries(), catalog) };
}

function show() {
  const { day, items, totals } = current();
  byId("trouble").textContent = storage.isFailing() ? NOT_STORING : "";
  byId("day-title").textContent = catalog.events[day]?.title ?? longDate(day);
  if (document.activeElement !== byId("day"))
    Object.assign(byId("day"), { value: day, max: today() });
  for (const [board, points] of Object.entries(totals))
    byId(`total-${board}`).textContent = pointsText(points);
  byId("timeline").replaceChildren(...timeline(items, day === today(), { edit, remove, fill }));

  const played = new Set(items.map((item) => item.game));
  const picks = shuffled.filter((game) => !played.has(game)).slice(0, PICKS);
  form
    .querySelector(".picks")
    .replaceChildren(
      ...picks.map((game) => Object.assign(button(game.title), { value: typed(game) })),
    );

  const chosen = fields.at.value;
  const first = editing ? `${clockOf(editing.at)}, as logged` : day === today() && "Now";
  const hours = hoursOf(day).map((at) => new Option(clockOf(at), at, false, at === chosen));
  fields.at.replaceChildren(...(first ? [new Option(first, "")] : []), ...hours);
  if (!hours.some((option) => option.value === chosen)) fields.at.selectedIndex = 0;
}

function reply(...parts) {
  byId("reply").replaceChildren(element("p", {}, ...parts));
  byId("reply").scrollIntoView({ block: "center" });
}

/** Empties the form, or fills it with an entry to edit. */
function startOver(entry = null) {
  editing = entry;
  form.reset();
  fields.person.value = storage.person();
  byId("who").hidden = Boolean(storage.person());
  byId("save").textContent = entry ? "Save" : "Log it";
  byId("cancel").hidden = !entry;
  form.querySelector("[role=alert]").textContent = "";
  if (entry) {
    const game = catalog.bySlug.get(entry.game);
    const text = {
      mode: entry.mode,
      game: game ? typed(game) : entry.game,
      with: entry.companions.join(", "),
      note: entry.note,
    };
    for (const [name, value] of Object.entries(text)) fields[name].value = value;
    for (const name of ["sketch", "own"]) fields[name].checked = entry[name];
    fields.with_others.checked = entry.with_others && !entry.companions.length;
  }
  fields.at.value = "";
  show();
}

function entryFromForm(person) {
  const isPlay = fields.mode.value === "play";
  const title = tidy(fields.game.value);
  const matches = catalog.matches(title);
  if (!person || !title) throw new RangeError("Give your name and the game's.");
  if (isPlay && matches.length > 1) {
    const choices = matches.map((game) => `${game.slug} (by ${game.designers.join(", ")})`);
    throw new RangeError(
      `Several games have that title. Type one of these: ${choices.join("; ")}.`,
    );
  }
  if (editing && JSON.stringify(storage.entry(editing.id)) !== JSON.stringify(editing)) {
    editing = storage.entry(editing.id) ?? editing;
    throw new RangeError("This entry was changed in another tab. Save again to replace that.");
  }
  const game = catalog.gameOf({ game: title }, person);
  const isMine = game !== null && isBy(game, person);
  const named = fields.with.value
    .split(/[,;]/)
    .map(tidy)
    .filter((name) => name && nameKey(name) !== nameKey(person));
  const at = fields.at.value || editing?.at || stamp(new Date());
  return {
    id: editing?.id ?? newId(),
    day: dayOf(at),
    at,
    mode: fields.mode.value,
    game: game && (isPlay || isMine) ? game.slug : title,
    sketch: !isPlay && (fields.sketch.checked || (isMine && Boolean(game.sketch))),
    own: isPlay && fields.own.checked,
    with_others: isPlay && (fields.with_others.checked || named.length > 0),
    companions: isPlay ? named : [],
    note: fields.note.value.replaceAll("\0", "").trim(),
  };
}

function keep(entry) {
  storage.save(entry);
  navigator.storage?.persist?.();
  pinnedDay = entry.day === today() ? null : entry.day;
  startOver();
  const { title, reason, counts } = current().items.find((item) => item.entry.id === entry.id);
  const outcome = storage.isFailing() ? "Kept until you leave this page" : "Saved";
  reply(
    element("b", {}, `${outcome}: ${title}`),
    element("br"),
    `${counts ? "" : "0 points: "}${reason}`,
  );
  const meant =
    entry.mode === "play" &&
    !catalog.matches(entry.game).length &&
    nearMiss(entry.game, catalog.games);
  if (meant) {
    const correct = () => keep({ ...storage.entry(entry.id), game: meant.slug });
    byId("reply").append(
      element("p", {}, "That is not in the catalog. ", button(`I meant ${meant.title}`, correct)),
    );
  }
}

function edit(entry) {
  startOver(entry);
  fields.note.focus();
}

function remove({ id }) {
  const entry = storage.entry(id);
  storage.save({ ...entry, deleted: true });
  show();
  reply(
    "Deleted. ",
    button("Bring it back", () => keep({ ...entry, deleted: false })),
  );
}

function fill(at) {
  startOver();
  fields.at.value = at;
  fields.game.focus();
}

form.onsubmit = (event) => {
  event.preventDefault();
  try {
    const person = tidy(byId("who").hidden ? storage.person() : fields.person.value);
    const entry = entryFromForm(person);
    storage.setPerson(person);
    keep(entry);
  } catch (error) {
    form.querySelector("[role=alert]").textContent = `Not saved. ${error.message}`;
  }
};
fields.person.onchange = () => {
  if (tidy(fields.person.value)) storage.setPerson(tidy(fields.person.value));
};
byId("cancel").onclick = () => startOver();
byId("rename").onclick = () => {
  byId("who").hidden = false;
  fields.person.focus();
};
byId("day").onchange = ({ target }) => {
  pinnedDay =
    target.value && target.validity.valid && target.value !== today() ? target.value : null;
  show();
};
addEventListener("storage", show);
document.addEventListener("visibilitychange", show);

enablePicks(form);
suggestGames(form, catalog.games);
enableSharing(current);
countDown(byId("countdown"));
startOver();
const linked = catalog.bySlug.get(new URLSearchParams(location.search).get("game"));
if (linked) fields.game.value = typed(linked);
byId("reminders").elements.day.value = today();
byId("save").disabled = false;
