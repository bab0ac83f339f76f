/** Keeps every event on a page in step with the reader's clock. events.css acts on the marks. */

import { countdown, phaseOf, readersHour, readersTimes } from "./timing.js";

/**
 * @param {Element} event
 * @param {string} selector
 * @param {string} text
 */
function fill(event, selector, text) {
  for (const place of event.querySelectorAll(selector)) place.textContent = text;
}

function update() {
  const now = new Date();
  const events = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".timed"));
  for (const event of events) {
    const times = /** @type {import("./timing.js").Times} */ (event.dataset);
    const local = readersTimes(times);
    event.dataset.phase = phaseOf(times, now);
    fill(event, ".countdown", countdown(times, now));
    fill(event, ".your-time", local && `Your time: ${local}`);
  }
  const announcements = [...events].filter((event) => event.matches(".next-event"));
  const next = announcements.find((event) => event.dataset.phase !== "over");
  for (const each of announcements) each.hidden = each !== next;
}

function showHoursByReadersClock() {
  for (const hour of /** @type {NodeListOf<HTMLElement>} */ (
    document.querySelectorAll("[data-at]")
  )) {
    const { time, day } = readersHour(new Date(hour.dataset.at ?? ""), hour.dataset.of ?? "");
    fill(hour, "time", time);
    fill(hour, "small", day);
    fill(hour, ".short", time.slice(0, 2));
  }
  fill(document.body, ".whose-clock", "your clock");
}

/** A person's page leads to their sums, which only some browsers unfold by themselves. */
function showLinkedSums() {
  const heading =
    location.hash.startsWith("#sums") && document.getElementById(location.hash.slice(1));
  if (!heading) return;
  heading.closest("details")?.setAttribute("open", "");
  heading.scrollIntoView();
}

// Paper cannot be unfolded, and older browsers ignore print.css's way of showing these.
function unfoldForPrinting() {
  const folded = document.querySelectorAll(".event details:not([open])");
  const show = (/** @type {boolean} */ isOpen) => {
    for (const each of folded) each.toggleAttribute("open", isOpen);
  };
  show(true);
  addEventListener("afterprint", () => show(false), { once: true });
}

addEventListener("beforeprint", unfoldForPrinting);
addEventListener("hashchange", showLinkedSums);
showHoursByReadersClock();
update();
showLinkedSums();
setInterval(update, 60_000);
document.addEventListener("visibilitychange", update);
