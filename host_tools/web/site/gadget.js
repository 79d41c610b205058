// The power and the clock: steps the firmware when it is due, and saves before anything is shown.

import { Flash, FLASH_ROOT } from "./flash.js";
import { startPython } from "./python.js";

const IN_ANOTHER_TAB =
  "Glovebox was opened in another tab, so this one switched off. Switch it on to carry on here.";

const randomByte = () => crypto.getRandomValues(new Uint8Array(1))[0];

export class Gadget {
  on = false;
  #firmware;
  #flash;
  #show;
  #timer;
  #startedAt = 0;
  #stoppedBy = "";

  /** `show` gets `{on, notice, saved}` and, while the power is on, what `Browser.step` returned. */
  static async build(show) {
    return new Gadget(await startPython(), show);
  }

  constructor(python, show) {
    const browser = python.pyimport("web.in_page.browser").Browser(FLASH_ROOT, randomByte);
    // Each look-up of a method makes a proxy, which pins memory until JavaScript collects it.
    const { power_on, power_off, set_key, call_off_keys, step, stored, record } = browser;
    this.#firmware = { power_on, power_off, set_key, call_off_keys, step, stored, record };
    this.#flash = new Flash(python.FS);
    this.#show = show;
    addEventListener("storage", () => this.#step());
  }

  switchOn() {
    this.#flash.claim();
    this.#startedAt = performance.now();
    this.#stoppedBy = "";
    this.#firmware.power_on();
    this.on = true;
    this.#step();
  }

  switchOff(reason = "") {
    clearTimeout(this.#timer);
    this.on = false;
    this.#stoppedBy = reason;
    this.#report({ saved: true }); // perhaps by another tab
    this.#firmware.power_off();
  }

  setKey(name, down) {
    if (!this.on) return;
    this.#firmware.set_key(name, down);
    this.#step();
  }

  callOffKeys() {
    if (this.on) this.#firmware.call_off_keys();
  }

  /** The stored games, oldest first, and the standings. */
  stored() {
    if (!this.on) this.#flash.load();
    return JSON.parse(this.#firmware.stored());
  }

  record(name) {
    return JSON.parse(this.#firmware.record(name));
  }

  #step() {
    if (!this.on) return;
    if (this.#flash.isTakenOver()) return this.switchOff(IN_ANOTHER_TAB);
    let view;
    try {
      view = JSON.parse(this.#firmware.step(Math.floor(performance.now() - this.#startedAt)));
    } catch (error) {
      this.switchOff("The firmware stopped. Reload the page to carry on from the last move.");
      throw error;
    }
    view.saved = this.#flash.save();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#step(), Math.max(1, view.due_in));
    this.#report(view);
  }

  #report(view) {
    this.#show({ on: this.on, notice: this.#stoppedBy || this.#flash.trouble, ...view });
  }
}
