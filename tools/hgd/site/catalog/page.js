// Filters the catalog's cards, and keeps the choices in the page's address.

const BATCH = 60; // cards drawn at a time, which keeps a filter quick in a large archive
const [form, list, more, unsure] = ["filters", "games", "more", "unsure"].map(byId);

function byId(id) {
  return document.getElementById(id);
}

const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const words = (text) => text?.split(" ") ?? [];
const counted = (n) => `${n.toLocaleString("en")} ${n === 1 ? "game" : "games"}`;

const games = [...list.children].map((card, age) => ({
  ...card.dataset,
  card,
  age,
  title: card.firstElementChild.textContent,
  text: plain(`${card.textContent} ${card.dataset.tags ?? ""}`),
}));

// Each test answers true, false, or undefined when the game does not say.
const FILTERS = {
  players: [
    "the number of players",
    (game, [n]) => game.min && +game.min <= n && n <= +(game.max ?? n),
  ],
  minutes: ["the time", (game, [n]) => game.minutes && +game.minutes <= n],
  have: [
    "what you have",
    (game, had) => game.kit && words(game.kit).every((k) => k === "nothing" || had.includes(k)),
  ],
  text: ["the words", (game, wanted) => wanted.every((word) => game.text.includes(word))],
  tag: ["the tags", (game, tags) => tags.every((tag) => words(game.tags).includes(tag))],
  designer: ["the designer", (game, [slug]) => words(game.by).includes(slug)],
  event: ["the event", (game, [id]) => game.event === id],
  status: ["sketch or full", (game, [status]) => game.status === status],
  playable: ["playable", (game) => Boolean(game.engine)],
};

const alphabet = new Intl.Collator(undefined, { numeric: true, ignorePunctuation: true });
const ORDERS = {
  oldest: (a, b) => b.age - a.age,
  title: (a, b) => alphabet.compare(a.title, b.title),
  minutes: (a, b) => (a.minutes ?? 1e9) - (b.minutes ?? 1e9),
};

let matches = games;

function choices() {
  return new URLSearchParams([...new FormData(form)].filter(([, value]) => value.trim()));
}

/** The games that fit for sure, and those that may but do not say. */
function sift(chosen, ignored) {
  const tests = Object.entries(FILTERS)
    .filter(([name]) => chosen.has(name) && name !== ignored)
    .map(([name, [, test]]) => {
      const wanted = name === "text" ? plain(chosen.get(name)).split(/\s+/) : chosen.getAll(name);
      return (game) => test(game, wanted);
    });
  const sure = [],
    maybe = [];
  for (const game of games) {
    const answers = tests.map((test) => test(game));
    if (!answers.includes(false)) (answers.includes(undefined) ? maybe : sure).push(game);
  }
  return [sure, maybe];
}

function show() {
  const chosen = choices();
  const [sure, maybe] = sift(chosen);
  const isGuessing = !sure.length && maybe.length > 0;
  matches = chosen.has("unsure") || isGuessing ? [...sure, ...maybe] : sure;
  if (chosen.has("sort")) matches.sort(ORDERS[chosen.get("sort")]);
  list.replaceChildren();
  showMore();
  const share = matches.length === games.length ? "" : `${matches.length.toLocaleString("en")} of `;
  byId("count").textContent = `${share}${counted(games.length)}${isGuessing ? " may fit" : ""}`;
  byId("guessing").hidden = !isGuessing;
  byId("pick").disabled = !matches.length;
  byId("clear").hidden = !chosen.size;
  unsure.hidden = !maybe.length || isGuessing;
  unsure.lastElementChild.textContent = `Add ${counted(maybe.length)} that may fit, but whose details are not stated`;
  byId("empty").hidden = matches.length > 0;
  if (!matches.length) offerWaysOut(chosen);
}

function showMore() {
  const shown = list.childElementCount;
  list.append(...matches.slice(shown, shown + BATCH).map((game) => game.card));
  const left = matches.length - list.childElementCount;
  more.hidden = !left;
  more.textContent = `Show more (${left.toLocaleString("en")} left)`;
}

function offerWaysOut(chosen) {
  byId("loosen").replaceChildren();
  for (const [name, [label]] of Object.entries(FILTERS)) {
    const count = chosen.has(name) && sift(chosen, name)[0].length;
    if (!count) continue;
    const button = Object.assign(document.createElement("button"), { className: "button small" });
    button.textContent = `Ignore ${label}: ${counted(count)}`;
    button.onclick = () => {
      chosen.delete(name);
      choose(chosen);
    };
    byId("loosen").append(button);
  }
}

function fillForm(chosen) {
  for (const field of form.querySelectorAll("[name]")) {
    if (field.type === "checkbox") field.checked = chosen.getAll(field.name).includes(field.value);
    else field.value = chosen.get(field.name) ?? "";
    if (field.selectedIndex < 0) field.selectedIndex = 0;
    if (chosen.has(field.name) && field.closest("details")) field.closest("details").open = true;
  }
}

/** One step of history for each change, where a run of typing in one field is one change. */
function remember(typingIn) {
  const address = `${location.pathname}${choices().size ? "?" : ""}${choices()}`;
  const isSameStep = typingIn && history.state?.typingIn === typingIn;
  history[isSameStep ? "replaceState" : "pushState"]({ typingIn }, "", address);
  show();
}

function choose(chosen) {
  fillForm(chosen);
  remember();
}

function restore() {
  fillForm(new URLSearchParams(location.search));
  show();
}

form.addEventListener("input", ({ target }) =>
  remember(["search", "number"].includes(target.type) && target.name),
);
form.addEventListener("submit", (event) => event.preventDefault());
byId("clear").onclick = () => choose(new URLSearchParams());
byId("pick").onclick = () => {
  location.href = matches[Math.floor(Math.random() * matches.length)].card.firstElementChild.href;
};
more.onclick = () => {
  const next = matches[list.childElementCount];
  showMore();
  next.card.firstElementChild.focus();
};
addEventListener("popstate", restore);
restore();
