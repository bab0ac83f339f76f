// <game-tray>: dice, a deck, a coin and a timer. It reads the rules in the `.prose` before it.

import { button, element } from "../scripts/elements.js";
import { below, diceIn, nameOf, nextCard, roll, timesIn } from "./luck.js";

const SIDES = [4, 6, 8, 10, 12, 20, 100];
const SECONDS = [30, 60, 300];

/** @param {import("../scripts/elements.js").Child[]} children */
const row = (...children) => element("div", { className: "row" }, ...children);

/** @param {string} kind @param {string | number} face */
const piece = (kind, face) => element("span", { className: `piece ${kind}` }, `${face} `);

/** @param {number} seconds */
const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/**
 * Buttons that depend on the rules. A revision may arrive, so they are made at each opening.
 * @param {HTMLElement} tray
 * @param {(rules: string) => HTMLElement[]} make
 */
function fromRules(tray, make) {
  const place = element("span", { className: "named" });
  const fill = () => {
    const rules = (tray.closest("article") ?? document).querySelector(".prose");
    place.replaceChildren(...make(rules?.textContent ?? ""));
  };
  tray.addEventListener("toggle", fill);
  fill();
  return place;
}

/** @param {HTMLElement} tray @param {HTMLElement} mat */
function diceRow(tray, mat) {
  const counts = Array.from({ length: 12 }, (_, at) => new Option(`${at + 1} ×`, `${at + 1}`));
  const count = element("select", { className: "button small" }, ...counts);
  count.setAttribute("aria-label", "How many dice");
  const show = (/** @type {import("./luck.js").Dice} */ dice) => {
    const { faces, total } = roll(dice);
    const sum = dice.count > 1 || dice.plus ? [element("b", {}, `= ${total}`)] : [];
    mat.replaceChildren(`${nameOf(dice)}: `, ...faces.map((face) => piece("die", face)), ...sum);
  };
  const named = fromRules(tray, (rules) => {
    const buttons = diceIn(rules).map((dice) => button(`Roll ${nameOf(dice)}`, () => show(dice)));
    for (const each of buttons) each.classList.add("primary");
    return buttons;
  });
  const usual = SIDES.map((sides) =>
    button(`d${sides}`, () => show({ count: Number(count.value), sides, plus: 0 })),
  );
  return row(named, count, ...usual);
}

/** @param {HTMLElement} mat @param {HTMLElement} pile shows the cards that were drawn before */
function deckAndCoin(mat, pile) {
  /** @type {string[]} the newest first */
  const drawn = [];
  const face = (/** @type {string} */ card) => piece(/[♦♥]/.test(card) ? "pip red" : "pip", card);
  const draw = button("Draw a card", () => {
    const card = nextCard(drawn);
    if (!card) return mat.replaceChildren("The deck is empty.");
    pile.replaceChildren(...drawn.map(face));
    drawn.unshift(card);
    mat.replaceChildren(face(card), `${52 - drawn.length} left`);
  });
  const shuffle = button("Shuffle", () => {
    drawn.length = 0;
    pile.replaceChildren();
    mat.replaceChildren("All 52 cards are shuffled.");
  });
  const flip = () => mat.replaceChildren(piece("coin", below(2) ? "Heads" : "Tails"));
  return row(draw, shuffle, button("Flip a coin", flip));
}

/** @param {HTMLElement} tray @param {HTMLElement} mat @param {HTMLElement} left shows the time */
function timerRow(tray, mat, left) {
  let ticking = 0;
  /** @type {AudioContext | undefined} */
  let sound;
  const stop = () => {
    clearInterval(ticking);
    left.textContent = "";
    stopper.hidden = true;
  };
  const start = (/** @type {number} */ seconds) => {
    stop();
    sound ??= new AudioContext(); // a phone allows it only during a tap
    // By the clock, since a phone stops the ticks while its screen is off.
    const [end, speaker] = [Date.now() + seconds * 1000, sound];
    const tick = () => {
      left.textContent = clock(Math.ceil((end - Date.now()) / 1000));
      if (Date.now() < end) return;
      stop();
      left.textContent = "Time is up";
      mat.replaceChildren(element("b", {}, "Time is up."));
      ring(speaker);
    };
    ticking = setInterval(tick, 250);
    stopper.hidden = false;
    tick();
  };
  const stopper = Object.assign(button("Stop", stop), { hidden: true });
  const starters = fromRules(tray, (rules) => {
    const lengths = [...new Set([...timesIn(rules), ...SECONDS])].slice(0, 4);
    return lengths.map((each) => button(clock(each), () => start(each)));
  });
  return row("Timer", starters, stopper);
}

/** @param {AudioContext} speaker */
function ring(speaker) {
  navigator.vibrate?.([300, 100, 300]);
  for (const after of [0, 0.3, 0.6]) {
    const tone = new OscillatorNode(speaker, { frequency: 880 });
    tone.connect(new GainNode(speaker, { gain: 0.3 })).connect(speaker.destination);
    tone.start(speaker.currentTime + after);
    tone.stop(speaker.currentTime + after + 0.15);
  }
}

class Tray extends HTMLElement {
  connectedCallback() {
    const left = element("span", { role: "timer" });
    const summary = element("summary", {}, "Dice, cards, coin, timer ", left);
    const tray = element("details", { className: "more" }, summary);
    const fill = () => {
      const mat = element("output", {}, "Nothing rolled yet.");
      const pile = element("div", { className: "drawn" });
      // What grows comes first, so that the buttons stay under the finger.
      tray.append(pile, mat, diceRow(tray, mat), deckAndCoin(mat, pile), timerRow(tray, mat, left));
    };
    tray.addEventListener("toggle", fill, { once: true });
    this.replaceChildren(tray);
  }
}

customElements.define("game-tray", Tray);
