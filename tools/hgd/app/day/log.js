// What the parts of the Log page share: whose log is open, on which day, and telling them of it.

import { today } from "../../web/scripts/clock.js";
import { byId, element } from "../../web/scripts/elements.js";
import { entriesOf } from "../store/hours.js";
import { scoreDay } from "./scoring.js";

export class Log {
  /** @type {string | null} null follows today, also past 05:00 */
  #pinnedDay = null;
  /** @type {(() => void)[]} */
  #views = [];

  /**
   * @param {import("../store/device.js").Device} device
   * @param {import("../store/catalog.js").Catalog} catalog
   */
  constructor(device, catalog) {
    this.device = device;
    this.catalog = catalog;
  }

  get day() {
    return this.#pinnedDay ?? today();
  }

  /** @param {string} day */
  open(day) {
    this.#pinnedDay = day === today() ? null : day;
    this.show();
  }

  /** @param {boolean} isHeld whether today stays open even when it is over */
  holdDay(isHeld) {
    this.#pinnedDay = isHeld || this.day !== today() ? this.day : null;
  }

  scored(day = this.day) {
    return scoreDay(this.device.name(), day, entriesOf(this.device), this.catalog);
  }

  /** @param {() => void} view */
  onShow(view) {
    this.#views.push(view);
  }

  show() {
    for (const view of this.#views) view();
  }

  /**
   * Says what has just happened. With nothing to say, it clears the last reply.
   * @param {import("../../web/scripts/elements.js").Child[][]} paragraphs
   */
  reply(...paragraphs) {
    const said = paragraphs.filter((parts) => parts.some(Boolean));
    byId("reply").replaceChildren(...said.map((parts) => element("p", {}, ...parts)));
    if (!said.length) return;
    byId("reply").focus({ preventScroll: true }); // the button that was pressed may be gone
    byId("reply").scrollIntoView({ block: "center" });
  }
}
