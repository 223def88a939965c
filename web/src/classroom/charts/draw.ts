import { type PlotOptions, plot } from "@observablehq/plot";

export const SYMBOLS = {
  square: "M1 1h18v18H1z",
  line: "M0 8h20v4H0z",
  dashes: "M0 8h8v4H0zm12 0h8v4h-8z",
  circle: "M1 10a9 9 0 1 0 18 0a9 9 0 1 0-18 0z",
  cross: "M4 1l6 6 6-6 3 3-6 6 6 6-3 3-6-6-6 6-3-3 6-6-6-6z",
  diamond: "M10 0l8 10-8 10-8-10z",
};

export interface Key {
  label: string;
  colour: string;
  symbol: keyof typeof SYMBOLS;
}

export interface Chart {
  /** `em` is the size of the text in pixels, for marks that have to keep in proportion to it. */
  options(em: number, width: number): PlotOptions;
  legend?: Key[];
}

const SVG = "http://www.w3.org/2000/svg";
const FILE = { width: 1100, height: 620, em: 20, margin: 24 };

function draw(chart: Chart, width: number, height: number, em: number) {
  const options = chart.options(em, width);
  const axis = { labelAnchor: "center", labelArrow: "none" } as const;
  const svg = plot({
    width,
    height,
    marginTop: em,
    marginRight: em * 1.2,
    marginBottom: em * 3.1,
    marginLeft: em * 4.2,
    ...options,
    x: { ...axis, tickSpacing: em * 4, ...options.x },
    y: { ...axis, tickSpacing: em * 3, grid: true, ...options.y },
  });
  // The Content-Security-Policy forbids the style element that Plot adds.
  svg.querySelector("style")?.remove();
  // Plot labels groups that have no role; the frame and the table speak for the chart.
  for (const group of svg.querySelectorAll("[aria-label]")) group.removeAttribute("aria-label");
  svg.setAttribute("font-size", `${em}`);
  return svg;
}

export function drawInto(
  frame: HTMLElement,
  chart: Chart,
  onPick?: (x: number, y: number) => void,
): void {
  const { clientWidth, clientHeight } = frame;
  if (!clientWidth || !clientHeight) return;
  const svg = draw(chart, clientWidth, clientHeight, parseFloat(getComputedStyle(frame).fontSize));
  frame.onclick = ({ clientX, clientY }) => {
    const { left, top } = frame.getBoundingClientRect();
    onPick?.(svg.scale("x")?.invert?.(clientX - left), svg.scale("y")?.invert?.(clientY - top));
  };
  frame.replaceChildren(svg);
}

function element(name: string, attributes: Record<string, string | number>, text = "") {
  const made = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, `${value}`);
  made.textContent = text;
  return made;
}

/** A file for a slide or a handout: titled, with its legend, in the light theme's colours. */
export function standalone(chart: Chart, title: string, about: string): string {
  const { width, height, em, margin } = FILE;
  const file = element("svg", {
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    "font-family": "system-ui, sans-serif",
    "font-size": em,
    color: "var(--ink)",
    fill: "currentColor",
  });
  file.append(
    element("title", {}, title),
    element("rect", { width, height, fill: "var(--surface)" }),
    element("text", { x: margin, y: em * 2, "font-size": em * 1.3, "font-weight": 700 }, title),
    element("text", { x: margin, y: em * 3.4, fill: "var(--muted)" }, about),
  );
  let left = margin;
  for (const { label, colour, symbol } of chart.legend ?? []) {
    const transform = `translate(${left} ${em * 4.2})`;
    file.append(
      element("path", { d: SYMBOLS[symbol], fill: colour, transform }),
      element("text", { x: left + em * 1.3, y: em * 5 }, label),
    );
    left += em * (2.2 + label.length * 0.55);
  }
  const top = em * (chart.legend ? 5.6 : 4);
  const drawing = draw(chart, width - 2 * margin, height - top - margin / 2, em);
  const placed = element("g", {
    transform: `translate(${margin} ${top})`,
    "text-anchor": "middle",
  });
  placed.append(...drawing.children);
  file.append(placed);
  return withPlainColours(new XMLSerializer().serializeToString(file));
}

function withPlainColours(markup: string): string {
  const probe = document.body.appendChild(document.createElement("span"));
  probe.className = "always-light";
  const plain = markup.replace(/var\(--[\w-]+\)/g, (variable) => {
    probe.style.color = variable;
    return getComputedStyle(probe).color;
  });
  probe.remove();
  return plain;
}
