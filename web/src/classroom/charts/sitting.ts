import { dot, rect, ruleX, ruleY, text } from "@observablehq/plot";
import type { SittingChart } from "../../../generated/routes";
import { CLASS, EXACT, LOSS, SOFT, SURFACE } from "./colours";
import { HALO } from "./curves";
import type { Chart, Key } from "./draw";

/** A lane for each round, since a pupil can sit only at a score that the round reached. */
export function sitting({ lanes, balance }: SittingChart): Chart {
  const rounds = lanes.map((lane, at) => ({ ...lane, y: at + 1 }));
  const sat = rounds.flatMap(({ sat, y }) =>
    sat.map((group, at) => ({ ...group, y, zigzag: y + (at % 2 ? 0.2 : -0.2) })),
  );
  const out = rounds.filter(({ is_out }) => is_out);
  const right = 1.15 * Math.max(20, balance ?? 0, ...lanes.map(({ reached }) => reached));
  const most = Math.max(1, ...sat.map(({ pupils }) => pupils));
  const top = 0.5;
  const bottom = lanes.length + 0.5;
  const line = balance === null ? [] : [balance];
  // On a narrow screen, neighbours in a lane would cover each other.
  const place = (ems: number) => ({ x: "score", y: ems < 30 ? "zigzag" : "y" });
  const legend: Key[] = [
    { label: "Rolling pays", colour: SOFT, symbol: "square" },
    { label: "Pupils who sat", colour: CLASS, symbol: "circle" },
    { label: "Out on the next roll", colour: LOSS, symbol: "cross" },
  ];
  return {
    legend: legend.filter(({ colour }) => colour !== CLASS || sat.length),
    options: (em, width) => ({
      marginTop: em * 1.6,
      marginLeft: em * 3,
      x: { label: "Turn score", domain: [0, right] },
      y: {
        label: "Round",
        domain: [bottom, top],
        ticks: rounds.map(({ y }) => y),
        tickFormat: "d",
        grid: false,
      },
      r: { type: "identity" },
      marks: [
        rect([0], { x1: 0, x2: balance ?? right, y1: top, y2: bottom, fill: SOFT }),
        ruleX(line, { stroke: EXACT, strokeWidth: 3, strokeDasharray: "8 6" }),
        text(line, {
          ...HALO,
          x: (x) => x,
          y: top,
          dy: -em * 0.7,
          text: (x) => `Theory: ${Number(x.toFixed(2))}`,
        }),
        ruleY(rounds, { y: "y", x1: 0, x2: "reached", strokeWidth: 3 }),
        dot(sat, {
          ...place(width / em),
          r: ({ pupils }) => em * (0.5 + 0.45 * Math.sqrt(pupils / most)),
          fill: CLASS,
          stroke: SURFACE,
          sort: null,
        }),
        text(sat, { ...place(width / em), text: "pupils", fill: SURFACE, fontWeight: 700 }),
        text(out, {
          ...HALO,
          x: "reached",
          y: "y",
          dx: em * 1.1,
          textAnchor: "start",
          fill: LOSS,
          text: ({ caught }) => (caught ? `✕ ${caught}` : "✕"),
        }),
      ],
    }),
  };
}
