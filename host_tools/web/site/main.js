// Joins the gadget to the page. Every rule and screen is the firmware's; here are only the wires.

import { html, setText } from "./elements.js";
import { Gadget } from "./gadget.js";
import { wireKeys } from "./keys.js";
import { Oled } from "./oled.js";
import { Piezo } from "./piezo.js";
import { showPlayers } from "./players.js";
import { Playmat } from "./playmat.js";
import { wireRecords } from "./records.js";

const SPEAK_AFTER_MS = 200; // so that a screen reader skips the frames of an animation

const byId = (id) => document.getElementById(id);
const power = byId("power");
const oled = new Oled(byId("oled"));
const piezo = new Piezo();
const playmat = new Playmat();
let closeRecords;
let speaking;
let standing;

function show({ on, notice, tone = 0, picture }) {
  power.setAttribute("aria-checked", on);
  setText(byId("notice"), notice);
  piezo.sound(tone);
  if (picture) showPicture(picture);
  if (!on) {
    oled.show("", 0);
    speak("Switched off");
    coach("The power is off.", "Switch it on, and the game is where you left it.");
  }
}

function showPicture({ frame, contrast, lit, lines, labels, table }) {
  oled.show(frame, contrast);
  speak(lit ? lines.join("\n") : "Asleep. Any key wakes the screen.");
  document.querySelectorAll(".soft-keys .key").forEach((button, at) => {
    const { key } = button.dataset;
    button.setAttribute("aria-label", labels?.[at] ? `${key}: ${labels[at]}` : key);
  });
  playmat.show(table);
  document.body.classList.toggle("playing", Boolean(table.state));
  if (JSON.stringify(table.state) !== standing) {
    standing = JSON.stringify(table.state);
    showPlayers(table.state);
    closeRecords();
  }
  if (!lit) coach("The screen is asleep.", "Any key wakes it, and makes no move.");
  else if (table.state?.over) coach("Game over.", "Its record is under Your games, below.");
  else if (table.state) coach("The screen labels the keys.", "B undoes a move.");
  else coach("Press the yellow key to start.", "It alone can play a whole game.");
}

function speak(text) {
  clearTimeout(speaking);
  speaking = setTimeout(() => setText(byId("transcript"), text), SPEAK_AFTER_MS);
}

function coach(lead, rest) {
  byId("coach").replaceChildren(html("b", {}, lead), ` ${rest}`);
}

try {
  const gadget = await Gadget.build(show);
  wireKeys(gadget);
  closeRecords = wireRecords(gadget);
  power.addEventListener("click", () => (gadget.on ? gadget.switchOff() : gadget.switchOn()));
  power.disabled = false;
  // A tab that opens in the background must not take over from the one in use.
  if (document.hidden) await new Promise((seen) => addEventListener("visibilitychange", seen));
  gadget.switchOn();
} catch (error) {
  setText(byId("notice"), `The firmware could not be loaded (${error.message}). Try a reload.`);
  throw error;
}
