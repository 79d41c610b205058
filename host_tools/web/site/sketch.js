// Paints a sketch's marks as SVG, as printing/pdf.py paints them on paper. Lengths are millimetres.

import { html, svg } from "./elements.js";

const NARROWING = 0.86; // as in printing/sketch.py
const ENLARGED = 10; // HTML is set large and scaled down, since a browser may refuse tiny type

const grey = (shade) => (shade === null ? "none" : `hsl(0 0% ${Math.round(shade * 100)}%)`);
const narrowedAt = (x, y) => `translate(${x} ${y}) scale(${NARROWING} 1)`;

const PAINTERS = {
  Shape({ steps, closed, pen }) {
    const verb = (step, at) => (at === 0 ? "M" : step.length === 1 ? "L" : "C");
    return svg("path", {
      d: steps.map((step, at) => verb(step, at) + step.join(" ")).join("") + (closed ? "Z" : ""),
      fill: grey(pen.fill),
      stroke: grey(pen.stroke),
      "stroke-width": pen.width,
      "stroke-dasharray": pen.dash.join(" ") || "none",
    });
  },

  Label({ x, baseline, text, size, font, anchor, shade }) {
    const look = { class: font, "font-size": size, "text-anchor": anchor, fill: grey(shade) };
    return svg("text", { transform: narrowedAt(x, baseline), ...look }, text);
  },

  Column({ x, y, width, paragraphs }) {
    const blocks = paragraphs.map(([text, size, font]) => {
      const block = html("p", { class: font }, text);
      block.style.fontSize = `${size * ENLARGED}px`;
      return block;
    });
    const transform = `${narrowedAt(x, y)} scale(${1 / ENLARGED})`;
    const box = { transform, width: (width / NARROWING) * ENLARGED, height: 1 };
    return svg("foreignObject", box, ...blocks);
  },
};

export function paint({ width, height, marks }) {
  const viewBox = `0 0 ${width} ${height}`;
  return svg("svg", { viewBox }, ...marks.map((mark) => PAINTERS[mark.kind](mark)));
}
