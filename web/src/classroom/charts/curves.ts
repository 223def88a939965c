import { areaY, barY, dot, line, type Markish, ruleX, ruleY, text } from "@observablehq/plot";
import type {
  ChartBar,
  ChartPoint,
  DuelResult,
  GuessRanking,
  StopAtView,
  TurnComparison,
  WorkedCurve,
} from "../../../generated/routes";
import { CLASS, EXACT, LOSS, SIMULATED, SOFT, SURFACE } from "./colours";
import type { Chart, Key } from "./draw";

const XY = { x: "x", y: "y" };
export const HALO = { fill: "currentColor", stroke: SURFACE, strokeWidth: 6, fontWeight: 700 };

function marker(point: ChartPoint, em: number) {
  return dot([point], { ...XY, r: em * 0.55, fill: SIMULATED, stroke: SURFACE, strokeWidth: 3 });
}

/** As many of a band axis's labels as fit, evenly spaced from the first. */
function thinned<Label>(labels: Label[], room: number): Label[] {
  const every = Math.ceil(labels.length / Math.max(1, room));
  return labels.filter((_, at) => at % every === 0);
}

export function survival({ points, picked, headline }: WorkedCurve): Chart {
  const rolls = points.map(({ x }) => x);
  return {
    options: (em, width) => ({
      marginRight: em * 2,
      x: { label: "Rolls in a row", type: "band", ticks: thinned(rolls, width / em / 2) },
      y: { label: "Chance of surviving", domain: [0, 1], tickFormat: "%" },
      marks: [
        barY(points, { ...XY, fill: ({ x }) => (x === picked.x ? SIMULATED : EXACT), ry2: 4 }),
        text([picked], { ...XY, ...HALO, text: () => headline, dx: em * 0.8, dy: -em * 0.8 }),
        ruleY([0]),
      ],
    }),
  };
}

export function worth({ points, picked, crossing }: WorkedCurve): Chart {
  const area = { x: "x", fillOpacity: 0.2 };
  const crossings = crossing ? [crossing] : [];
  return {
    legend: [
      { label: "Rolling gains", colour: EXACT, symbol: "square" },
      ...(crossing ? [{ label: "Rolling loses", colour: LOSS, symbol: "square" as const }] : []),
    ],
    options: (em) => ({
      x: { label: "Turn score so far" },
      y: { label: "Mean change in points", nice: true },
      marks: [
        areaY(points, { ...area, y: ({ y }) => Math.max(0, y), fill: EXACT }),
        areaY(points, { ...area, y: ({ y }) => Math.min(0, y), fill: LOSS }),
        ruleY([0]),
        line(points, { ...XY, stroke: "currentColor", strokeWidth: 4 }),
        dot(crossings, { ...XY, r: em * 0.35, fill: SURFACE, stroke: "currentColor" }),
        text(crossings, {
          ...XY,
          ...HALO,
          text: ({ x }) => `Zero at ${Number(x.toFixed(2))}`,
          textAnchor: "start",
          dx: em * 0.5,
          dy: -em,
        }),
        ruleX([picked], { x: "x", y1: 0, y2: "y", stroke: SIMULATED, strokeWidth: 3 }),
        marker(picked, em),
      ],
    }),
  };
}

export function means(view: StopAtView): Chart {
  return meansWith(view, (em) => marker(view.picked, em));
}

export function chosen(view: GuessRanking): Chart {
  const radius = (em: number) => (each: { pupils: number }) => em * 0.3 * Math.sqrt(each.pupils);
  return {
    ...meansWith(view, (em) =>
      dot(view.chosen, { x: "stop_at", y: "mean", r: radius(em), fill: CLASS, stroke: SURFACE }),
    ),
    legend: [{ label: "Chosen: bigger for more pupils", colour: CLASS, symbol: "circle" }],
  };
}

function meansWith(
  { means, best }: Pick<StopAtView, "means" | "best">,
  marks: (em: number) => Markish,
): Chart {
  const peak = best ? [best] : [];
  return {
    options: (em) => ({
      marginTop: em * 1.6,
      r: { type: "identity" },
      x: { label: "Stop at N", domain: [0, means.length] },
      y: { label: "Mean turn score", zero: true, nice: true },
      marks: [
        areaY(means, { ...XY, fill: EXACT, fillOpacity: 0.15 }),
        ruleY([0]),
        line(means, { ...XY, stroke: EXACT, strokeWidth: 4 }),
        ruleX(peak, { x: "x", y2: "y", strokeDasharray: "5 5" }),
        marks(em),
        text(peak, { ...XY, ...HALO, text: ({ x }) => `Best: ${x}`, dy: -em * 1.1 }),
      ],
    }),
  };
}

function sampleKeys(simulated: ChartBar[], pasted: ChartBar[]): Key[] {
  const keys: Key[] = [];
  if (simulated.length) keys.push({ label: "Simulated", colour: SIMULATED, symbol: "square" });
  if (pasted.length) keys.push({ label: "Class", colour: CLASS, symbol: "diamond" });
  return keys;
}

export function spread(exact: ChartBar[], simulated?: ChartBar[], pasted: ChartBar[] = []): Chart {
  const labels = exact.map(({ label }) => label);
  const bar = { x: "label", y: "share" };
  const legend: Key[] = [
    { label: "Exact", colour: SOFT, symbol: "square" },
    ...sampleKeys(simulated ?? [], pasted),
  ];
  return {
    ...(simulated && { legend }),
    options(em, width) {
      const step = (width - em * 5.4) / labels.length;
      const slant = step < em * 3.4;
      return {
        ...(slant && { marginBottom: em * 4.8 }),
        x: {
          label: "Turn score",
          domain: labels,
          ticks: thinned(labels, (labels.length * step) / (em * 1.25)),
          tickRotate: slant ? -45 : 0,
        },
        y: { label: "Share of turns", nice: true, tickFormat: "%" },
        marks: [
          barY(exact, { ...bar, fill: simulated ? SOFT : EXACT, stroke: EXACT }),
          barY(simulated ?? [], {
            ...bar,
            fill: SIMULATED,
            insetLeft: step * 0.24,
            insetRight: step * 0.24,
          }),
          ruleY([0]),
          dot(
            pasted.filter(({ share }) => share),
            { ...bar, symbol: "diamond2", r: em * 0.45, fill: CLASS, stroke: SURFACE },
          ),
        ],
      };
    },
  };
}

export function runningMean(view: TurnComparison): Chart {
  const most = view.likely_means.at(-1)?.x ?? 1;
  const powers = [1, 10, 100, 1000, 10_000, 100_000].filter((power) => power <= most);
  const trace = (
    points: ChartPoint[],
    colour: string,
    symbol: "circle" | "diamond2",
    em: number,
  ) => [
    line(points, { ...XY, stroke: colour, strokeWidth: 3 }),
    dot(points.slice(-1), { ...XY, symbol, r: em * 0.45, fill: colour, stroke: SURFACE }),
  ];
  return {
    legend: [
      { label: "Exact", colour: "currentColor", symbol: "dashes" },
      { label: "Likely (95%)", colour: SOFT, symbol: "square" },
      ...sampleKeys(view.simulated, view.pasted),
    ],
    options: (em, width) => ({
      marginRight: em * 2.2,
      marginLeft: em * 3.4,
      x: {
        label: "Turns played (log scale)",
        type: "log",
        ticks: thinned([...powers].reverse(), width / em / 5.5),
        tickFormat: (turns: number) => turns.toLocaleString("en"),
      },
      y: { label: "Mean turn score", zero: true, nice: true },
      marks: [
        areaY(view.likely_means, { x: "x", y1: "low", y2: "high", fill: SOFT }),
        ruleY([0]),
        trace(view.simulated_means, SIMULATED, "circle", em),
        trace(view.pasted_means, CLASS, "diamond2", em),
        ruleY([view.exact_mean], { strokeDasharray: "8 6", strokeWidth: 2 }),
      ],
    }),
  };
}

export function duel(view: DuelResult): Chart {
  // Each bar is labelled as its cell in the table is.
  const shares = view.shares.map((share, row) => {
    const [, exactFigure, simulatedFigure] = view.sheet.rows[row] ?? [];
    return { ...share, exactFigure, simulatedFigure };
  });
  const played = shares.filter(({ simulated }) => simulated !== null);
  const solved = shares.filter(({ exact }) => exact !== null);
  return {
    legend: [
      { label: "Exact", colour: EXACT, symbol: "square" },
      { label: "Simulated, with its 95% interval", colour: SIMULATED, symbol: "square" },
    ],
    options(em, width) {
      const half = ((width - em * 5.4) / shares.length) * 0.4;
      const label = { x: "label", ...HALO, dy: -em * 0.7, fontSize: Math.min(em, half / 3.3) };
      return {
        x: { label: "Who rolls first", domain: shares.map((share) => share.label), padding: 0.18 },
        y: { label: "Games won by A", domain: [0, 1], tickFormat: "%" },
        marks: [
          barY(solved, { x: "label", y: "exact", fill: EXACT, insetRight: half + 1 }),
          barY(played, { x: "label", y: "simulated", fill: SIMULATED, insetLeft: half + 1 }),
          ruleY([0]),
          ruleY([0.5], { strokeDasharray: "6 6" }),
          ruleX(played, { x: "label", y1: "low", y2: "high", dx: half / 2, strokeWidth: 3 }),
          text(solved, { ...label, y: "exact", text: "exactFigure", dx: -half / 2 }),
          text(played, { ...label, y: "high", text: "simulatedFigure", dx: half / 2 }),
        ],
      };
    },
  };
}
