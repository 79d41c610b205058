// Stands the pawns where the players' cards have them. Lengths are the playmat's millimetres.

import { setText, svg } from "./elements.js";
import { colours } from "./cards.js";

const FIGURE = "M-6 5C-6 2-2.6 1-2.2-4.4A4.1 4.1 0 1 1 2.2-4.4C2.6 1 6 2 6 5C6 8.2-6 8.2-6 5Z";
const SHOULDER = 9; // between pawns that share a space
const HOP_MS = 130;
const LONGEST_WALK = 6; // spaces; a correction that goes further is one jump

export class Pawns {
  #layer = svg("g", {});
  #standing = new Map(); // by the player's name
  #centres;

  constructor(picture, centres) {
    picture.append(this.#layer);
    this.#centres = centres;
  }

  show(cards) {
    const placed = cards.filter((card) => card.place in this.#centres);
    for (const [name, pawn] of this.#standing) {
      if (!placed.some((card) => card.name === name)) {
        pawn.remove();
        this.#standing.delete(name);
      }
    }
    const paints = colours(cards);
    for (const card of placed) {
      const sharing = placed.filter((other) => other.place === card.place);
      const pawn = this.#standing.get(card.name) ?? this.#add(card.name);
      setText(pawn.lastChild, card.mark);
      pawn.style.color = paints.get(card.name);
      pawn.classList.toggle("turn", card.acts);
      pawn.classList.toggle("out", card.out);
      this.#walk(pawn, card.place, sharing.indexOf(card), sharing.length);
    }
  }

  #add(name) {
    const pawn = svg(
      "g",
      { class: "pawn", "data-name": name },
      svg("ellipse", { class: "ring", cy: 5.4, rx: 8.4, ry: 4.2 }),
      svg("path", { class: "rim", d: FIGURE }),
      svg("path", { class: "figure", d: FIGURE }),
      svg("circle", { class: "shine", cx: -1.3, cy: -9.2, r: 1.1 }),
      svg("text", { y: 5.2 }),
    );
    this.#standing.set(name, pawn);
    this.#layer.append(pawn);
    return pawn;
  }

  #walk(pawn, place, rank, sharing) {
    const at = ([x, y]) => `translate(${x}px, ${y}px)`;
    const [x, y] = this.#centres[place];
    const aside = (rank - (sharing - 1) / 2) * Math.min(SHOULDER, (2 * SHOULDER) / (sharing - 1));
    const [from, start] = [pawn.dataset.place, pawn.style.transform];
    pawn.dataset.place = place;
    pawn.style.transform = at([x + aside, y]);
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (!from || still || start === pawn.style.transform) return;
    const passed = place - from <= LONGEST_WALK ? Math.max(0, place - from - 1) : 0;
    const between = Array.from({ length: passed }, (_, n) => at(this.#centres[+from + n + 1]));
    pawn.animate(
      { transform: [start, ...between, pawn.style.transform] },
      { duration: HOP_MS * (passed + 2), easing: "ease-in-out" },
    );
  }
}
