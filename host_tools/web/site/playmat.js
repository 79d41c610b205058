// Lays out a game's playmat and its rules, as a worker draws them.

import { html } from "./elements.js";
import { Pawns } from "./pawns.js";
import { paint } from "./sketch.js";

const KEPT = 4; // drawings, so that leafing through the games does not draw them again
const NO_PLAYMAT = "has no board. Glovebox keeps the turns and the score for a game of your own.";
const NOT_DRAWN = "cannot be drawn here. Play on: SCORES on the gadget says where each pawn is.";

export class Playmat {
  #frame = document.getElementById("playmat");
  #sheet = document.getElementById("sheet");
  #worker = new Worker(new URL("drawing-worker.js", import.meta.url), { type: "module" });
  #answers = new Map();
  #drawing = false;
  #broken = false;
  #layout;
  #shown;
  #pawns;

  constructor() {
    this.#worker.onmessage = ({ data }) => {
      this.#drawing = false;
      this.#answers.set(data.request, data);
      if (this.#answers.size > KEPT) this.#answers.delete(this.#answers.keys().next().value);
      this.show(this.#layout);
    };
    this.#worker.onerror = () => {
      this.#broken = true;
      if (this.#layout) this.show(this.#layout);
    };
  }

  show(layout) {
    this.#layout = layout;
    const request = JSON.stringify({ game: layout.game, rules: layout.rules, seats: layout.seats });
    const answer = this.#broken ? { failed: true } : this.#answers.get(request);
    this.#frame.setAttribute("aria-busy", !answer);
    if (!answer) {
      if (!this.#drawing) this.#worker.postMessage(request);
      this.#drawing = true;
      return;
    }
    if (request !== this.#shown) this.#layOut(layout.title, answer);
    this.#shown = request;
    this.#pawns?.show(layout.state);
  }

  #layOut(title, { drawing, failed }) {
    if (drawing) {
      const picture = paint(drawing);
      picture.setAttribute("role", "img");
      picture.setAttribute("aria-label", `The board of ${title}`);
      this.#sheet.replaceChildren(picture);
      this.#pawns = new Pawns(picture, drawing.centres, this.#frame);
    } else {
      const words = failed ? NOT_DRAWN : NO_PLAYMAT;
      this.#sheet.replaceChildren(html("p", {}, html("b", {}, title), ` ${words}`));
      this.#pawns = null;
    }
    const inside = [["On the gadget", ["Choose SET UP before a game, and then How to play."]]];
    const sections = drawing?.summary ?? inside;
    document.getElementById("rules-title").textContent = `How to play ${title}`;
    document
      .getElementById("rules")
      .replaceChildren(
        ...sections.flatMap(([heading, paragraphs]) => [
          html("dt", {}, heading),
          html("dd", {}, ...paragraphs.map((paragraph) => html("p", {}, paragraph))),
        ]),
      );
  }
}
