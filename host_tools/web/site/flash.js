// Keeps the gadget's flash in localStorage, which unlike IndexedDB is written synchronously.
// All of it is one entry, so that it is replaced whole or not at all.

import { empty, pack, unpack } from "./python.js";

export const FLASH_ROOT = "/flash";
const ENTRY = "glovebox-flash";
const SET_ASIDE = "glovebox-flash-damaged";
const USER = "glovebox-tab"; // names the tab that was switched on last, which alone may save
const FORMAT = 1;

const STILL_PLAYS = "You can play on and download records, but a reload will lose what you play.";
const UNAVAILABLE = `This browser is not letting the page save. ${STILL_PLAYS}`;
const FULL = `This browser's storage is full. ${STILL_PLAYS}`;
const TOO_NEW = `A newer Glovebox saved here, and its games are left as they are. ${STILL_PLAYS}`;
const OVERTAKEN = `Another tab is saving its games here, so this one cannot. ${STILL_PLAYS}`;
const DAMAGED = "The saved games could not be read, and were set aside.";

export class Flash {
  /** What the player should know about saving; empty while all is well. */
  trouble = "";
  #fs;
  #stored = null; // the entry, as this tab last read or wrote it
  #packed = null; // the files, as `save` last found them
  #user = null; // USER, as this tab left it
  #detached = false; // the entry is out of reach, or not ours to write

  constructor(fs) {
    this.#fs = fs;
    fs.mkdirTree(FLASH_ROOT);
  }

  /** Takes the flash over from any other tab, which then switches off. */
  claim() {
    this.load();
    if (this.#detached) return;
    this.#write(USER, String(Math.random()));
    this.#user = this.#read(USER);
  }

  /** Takes up what is stored, unless this tab has it already. */
  load() {
    if (!this.#differs(ENTRY, this.#stored)) return;
    this.#stored = this.#read(ENTRY);
    this.trouble = "";
    empty(this.#fs, FLASH_ROOT);
    if (this.#stored === null) return;
    try {
      const { format, files } = JSON.parse(this.#stored);
      if (format > FORMAT) this.#detach(TOO_NEW);
      else unpack(this.#fs, FLASH_ROOT, files);
    } catch {
      empty(this.#fs, FLASH_ROOT);
      if (this.#write(SET_ASIDE, this.#stored)) this.trouble = DAMAGED;
      else this.#detach(FULL);
    }
  }

  isTakenOver() {
    return this.#differs(USER, this.#user) || this.#differs(ENTRY, this.#stored);
  }

  /** Another tab has written `name` since this one knew it as `known`. */
  #differs(name, known) {
    if (this.#detached || this.#read(name) === known) return false;
    if (this.trouble === FULL) this.#detach(OVERTAKEN); // loading would drop unsaved moves
    return !this.#detached;
  }

  /** Returns whether the files have changed since the last call. */
  save() {
    const entry = JSON.stringify({ format: FORMAT, files: pack(this.#fs, FLASH_ROOT) });
    if (!this.#detached && entry !== this.#stored) {
      if (this.#write(ENTRY, entry)) {
        this.#stored = entry;
        if (this.trouble === FULL) this.trouble = "";
      } else {
        this.trouble = FULL;
      }
    }
    const changed = entry !== this.#packed;
    this.#packed = entry;
    return changed;
  }

  #read(name) {
    try {
      return localStorage.getItem(name);
    } catch {
      this.#detach(UNAVAILABLE);
      return null;
    }
  }

  #write(name, value) {
    try {
      localStorage.setItem(name, value);
      return true;
    } catch {
      return false;
    }
  }

  #detach(trouble) {
    this.#detached = true;
    this.trouble = trouble;
  }
}
