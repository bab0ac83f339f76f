// The only ways in which anything leaves the phone. Each takes a tap.

import { byId, element } from "../../web/scripts/elements.js";
import { calendarText, logText } from "./formats.js";

const LONGEST_ADDRESS = 6000; // GitHub refuses at about 8,000, and signing in adds to it

/** `current()` gives the person, the day and its scored items. */
export function enableSharing(current) {
  const tell = (...parts) => byId("shared").replaceChildren(...parts);

  const withLog = (use) => () => {
    const { person, day, items } = current();
    const logged = items.filter((item) => !item.isRecord);
    if (!logged.length) return tell("You have logged nothing on this day.");
    use(
      logText(person, day, logged, Object.fromEntries(new FormData(byId("sharing")))),
      person,
      day,
    );
  };

  byId("download").onclick = withLog((text, person, day) => {
    const name =
      person
        .normalize("NFKD")
        .toLowerCase()
        .match(/[a-z0-9]+/g)
        ?.join("-")
        .slice(0, 60) ?? "player";
    download(`${name}.yml`, "application/yaml", text);
    tell(`In the archive, this file belongs in content/logs/${day}/.`);
  });

  byId("copy").onclick = withLog(async (text) =>
    tell((await copy(text)) ? "Copied." : "Copy it from the box below."),
  );

  byId("submit")?.addEventListener(
    "click",
    withLog(async (text, person, day) => {
      const blank = `${byId("logger").dataset.form}&${new URLSearchParams({ title: `Hours: ${person}, ${day}` })}`;
      const filled = `${blank}&${new URLSearchParams({ log: text })}`;
      if (filled.length <= LONGEST_ADDRESS) return open(filled, "_blank", "noopener");
      const step = (await copy(text)) ? "It has been copied." : "Copy it from the box below.";
      const link = element(
        "a",
        { href: blank, target: "_blank", rel: "noopener" },
        "Open the form",
      );
      tell(`This log is too long for a link. ${step} `, link, " and paste it in.");
    }),
  );

  byId("reminders").onsubmit = (event) => {
    event.preventDefault();
    const { day, from, until } = Object.fromEntries(new FormData(event.target));
    download(
      "hourly-game-day.ics",
      "text/calendar",
      calendarText(day, from, until, new URL(".", location.href)),
    );
  };
}

function download(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function copy(text) {
  const box = byId("by-hand");
  box.lastElementChild.value = text;
  box.hidden = await (navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  ) ?? false);
  return box.hidden;
}
