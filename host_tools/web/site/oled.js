// Paints the panel's pixels, each a whole number of the display's own so that none is blurred.

const WIDTH = 128;
const HEIGHT = 64;
const BAND = 16; // the rows that a two-colour panel tints
const YELLOW = "#ffd84d";
const BLUE = "#a8e6ff";
const GAPS_FROM = 7; // below this scale, a gap between pixels would take too much of each

export class Oled {
  #canvas;
  #frame = [];
  #contrast = 255;

  constructor(canvas) {
    this.#canvas = canvas;
    new ResizeObserver(() => this.#fit()).observe(canvas.parentElement);
    addEventListener("resize", () => this.#fit()); // zooming changes the pixel ratio alone
  }

  /** `frame` is 8 pages of 128 columns, in hexadecimal. */
  show(frame, contrast) {
    this.#frame = (frame.match(/../g) ?? []).map((byte) => parseInt(byte, 16));
    this.#contrast = contrast;
    this.#paint();
  }

  #fit() {
    const canvas = this.#canvas;
    const room = canvas.parentElement.clientWidth * 0.96 * devicePixelRatio;
    const scale = Math.max(3, Math.floor(room / WIDTH));
    canvas.width = WIDTH * scale;
    canvas.height = HEIGHT * scale;
    canvas.style.width = `${Math.min(canvas.width, room) / devicePixelRatio}px`;
    canvas.style.imageRendering = room < canvas.width ? "auto" : ""; // better soft than tiny
    this.#paint();
  }

  #paint() {
    const { width, height } = this.#canvas;
    const scale = width / WIDTH;
    const dot = scale < GAPS_FROM ? scale : scale - 0.5;
    const pen = this.#canvas.getContext("2d");
    pen.clearRect(0, 0, width, height);
    pen.globalAlpha = 0.5 + 0.5 * Math.cbrt(this.#contrast / 255);
    for (let y = 0; y < HEIGHT; y++) {
      pen.fillStyle = y < BAND ? YELLOW : BLUE;
      for (let x = 0; x < WIDTH; x++) {
        const lit = (this.#frame[(y >> 3) * WIDTH + x] >> (y & 7)) & 1;
        if (lit) pen.fillRect(x * scale, y * scale, dot, dot);
      }
    }
  }
}
