// <hour-chime> is a switch. While it is on, any open page that imports this rings at each hour.

import { element } from "./elements.js";

const CHOICE = "hgd-chime";
const LAST_RUNG = "hgd-chime-rung";
const LATE_MINUTES = 3; // a phone that wakes later than this has missed the hour

const isOn = () => localStorage.getItem(CHOICE) === "on";
const thisHour = () => String(new Date().setMinutes(0, 0, 0));

/** @type {AudioContext | undefined} */
let speaker;
let hour = thisHour();

/** Browsers allow sound only after a tap on the page. */
function readySpeaker() {
  if (!isOn()) return;
  speaker ??= new AudioContext();
  speaker.resume();
}

function ring() {
  if (speaker?.state !== "running") return;
  const [tone, volume, now] = [
    speaker.createOscillator(),
    speaker.createGain(),
    speaker.currentTime,
  ];
  tone.frequency.value = 880;
  volume.gain.setValueAtTime(0.4, now).exponentialRampToValueAtTime(0.001, now + 2);
  tone.connect(volume).connect(speaker.destination);
  tone.start();
  tone.stop(now + 2);
}

async function notify() {
  if (window.Notification?.permission !== "granted") return;
  const [title, options] = ["A new hour", { body: "Write a game, or play one.", tag: hour }];
  // Android shows only a service worker's notifications. The site has one, and a party may not.
  const worker = await navigator.serviceWorker?.getRegistration();
  await (worker ? worker.showNotification(title, options) : new Notification(title, options));
}

function tick() {
  if (hour === thisHour()) return;
  hour = thisHour();
  if (!isOn() || new Date().getMinutes() >= LATE_MINUTES) return;
  notify().catch(() => {}); // the chime is enough
  // Of several tabs, the first that can be heard rings.
  if (speaker && localStorage.getItem(LAST_RUNG) !== hour) {
    localStorage.setItem(LAST_RUNG, hour);
    ring();
  }
}

class HourChime extends HTMLElement {
  connectedCallback() {
    const box = element("input", { type: "checkbox", checked: isOn() });
    box.onchange = () => {
      localStorage.setItem(CHOICE, box.checked ? "on" : "off");
      if (!box.checked) return;
      readySpeaker();
      speaker?.resume().then(ring);
      window.Notification?.requestPermission();
    };
    const words = element("span", {}, "Chime each hour while this is open");
    this.replaceChildren(element("label", { className: "chip" }, box, words));
  }
}

try {
  readySpeaker();
  customElements.define("hour-chime", HourChime);
  document.addEventListener("click", readySpeaker);
  setInterval(tick, 1000);
} catch {
  // A browser that keeps nothing could not remember the choice, so it is not offered.
}
