// Gives the screen's text to a screen reader.

import { setText } from "./elements.js";

const SETTLE_MS = 200; // so that the frames of an animation are skipped
const CLOCK = /-?\d+[:h]\d\d/g;

const region = document.getElementById("transcript");
let latest;
let timer;

export function speak(text) {
  if (text === latest) return; // or a moving picture would put its words off for good
  latest = text;
  clearTimeout(timer);
  timer = setTimeout(() => {
    // A ticking clock can be read at any time, but is not read out every second.
    const isNews = text.replace(CLOCK, "") !== region.textContent.replace(CLOCK, "");
    region.setAttribute("aria-live", isNews ? "polite" : "off");
    setText(region, text);
  }, SETTLE_MS);
}
