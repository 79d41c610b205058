// Stands the pawns where the game's public state has them. Lengths are the playmat's millimetres.

import { svg } from "./elements.js";
import { colours } from "./players.js";

const FIGURE = "M-6 5C-6 2-2.6 1-2.2-4.4A4.1 4.1 0 1 1 2.2-4.4C2.6 1 6 2 6 5C6 8.2-6 8.2-6 5Z";
const SHOULDER = 9; // between pawns that share a space
const BELOW_LAST_SPACE = 22;
const HOP_MS = 130;
const LONGEST_WALK = 6; // spaces; a correction that goes further is one jump

const placeOf = (player) => String(player.space ?? player.spot);

export class Pawns {
  #layer = svg("g", {});
  #standing = new Map(); // by the player's name
  #centres;
  #scroller;

  constructor(picture, centres, scroller) {
    picture.append(this.#layer);
    this.#centres = centres;
    this.#scroller = scroller;
  }

  show(state) {
    const players = (state?.players ?? []).filter((player) => placeOf(player) in this.#centres);
    for (const [name, pawn] of this.#standing) {
      if (!players.some((player) => player.name === name)) {
        pawn.remove();
        this.#standing.delete(name);
      }
    }
    let moved;
    for (const player of players) {
      const place = placeOf(player);
      const sharing = players.filter((other) => placeOf(other) === place);
      const pawn = this.#standing.get(player.name) ?? this.#add(player.name);
      pawn.style.color = colours(state.players).get(player.name);
      pawn.classList.toggle("turn", player.name === state.turn);
      pawn.classList.toggle("out", player.status === "out");
      if (place !== pawn.dataset.place && (!moved || player.name === state.turn)) moved = place;
      this.#walk(pawn, place, sharing.indexOf(player), sharing.length);
    }
    if (moved) this.#bringIntoView(moved);
  }

  #add(name) {
    const pawn = svg(
      "g",
      { class: "pawn", "data-name": name },
      svg("ellipse", { class: "ring", cy: 5.4, rx: 8.4, ry: 4.2 }),
      svg("path", { class: "rim", d: FIGURE }),
      svg("path", { class: "figure", d: FIGURE }),
      svg("circle", { class: "shine", cx: -1.3, cy: -9.2, r: 1.1 }),
      svg("text", { y: 5.2 }, [...name][0].toUpperCase()),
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

  /** On a phone the playmat is taller than its frame, which is better spent on spaces than charts. */
  #bringIntoView(place) {
    const { scrollHeight, clientHeight } = this.#scroller;
    const scale = scrollHeight / this.#layer.ownerSVGElement.viewBox.baseVal.height;
    const foot = Math.max(...Object.values(this.#centres).map(([, y]) => y)) + BELOW_LAST_SPACE;
    const centred = this.#centres[place][1] * scale - clientHeight / 2;
    this.#scroller.scrollTo({ top: Math.min(centred, foot * scale - clientHeight) });
  }
}
