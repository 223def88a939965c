import { cell, dot, frame, rect, text } from "@observablehq/plot";
import type { BestPlayMap, GridThrow, MapPatch } from "../../../generated/routes";
import { GOLD } from "./colours";
import type { Chart } from "./draw";

const THROW_FILLS: Record<GridThrow["kind"], string> = {
  scores: "var(--sunken)",
  doubles: GOLD,
  out: "var(--card-red)",
  wipes: "var(--card-black)",
};
const THROW_INKS: Record<GridThrow["kind"], string> = {
  scores: "var(--ink)",
  doubles: "var(--on-gold)",
  out: "var(--card)",
  wipes: "var(--card)",
};
const WIN = "var(--classroom-win)";
const BAND_COLOURS = 6;

/** The grid for a file. On the page it is a table with real dice. */
export function grid(throws: GridThrow[]): Chart {
  const twoDice = throws.some(({ faces }) => faces.length > 1);
  const place = {
    x: ({ faces }: GridThrow) => faces.at(-1),
    y: ({ faces }: GridThrow) => (twoDice ? faces[0] : 1),
  };
  const kinds = new Map(throws.map(({ kind, effect }) => [kind, effect]));
  return {
    legend: [...kinds].map(([kind, label]) => ({
      label,
      colour: THROW_FILLS[kind],
      symbol: "square",
    })),
    options: (em) => ({
      x: { label: twoDice ? "Second die" : "Die" },
      y: { label: "First die", grid: false, axis: twoDice ? "left" : null },
      marks: [
        cell(throws, { ...place, fill: ({ kind }: GridThrow) => THROW_FILLS[kind], r: 8 }),
        text(throws, {
          ...place,
          text: ({ points }) => points || "out",
          fill: ({ kind }: GridThrow) => THROW_INKS[kind],
          fontSize: em * 1.4,
          fontWeight: 700,
        }),
      ],
    }),
  };
}

export function policy(map: BestPlayMap, target: number, me: number, opponent: number): Chart {
  const spacing = (BAND_COLOURS - 1) / Math.max(1, map.bands.length - 1);
  const colour = (band: number | null) =>
    band === null ? WIN : `var(--classroom-band-${Math.round(band * spacing)})`;
  const spot = { x: () => me + 0.5, y: () => opponent + 0.5 };
  return {
    legend: [
      ...map.bands.map((label, band) => ({ label, colour: colour(band) })),
      { label: "Roll for the win", colour: WIN },
    ].map((key) => ({ ...key, symbol: "square" })),
    options: (em) => ({
      x: { label: "Your banked score", domain: [0, target] },
      y: { label: "Opponent’s banked score", domain: [0, target], grid: false },
      color: { type: "identity" },
      marks: [
        rect(map.patches, {
          x1: (patch: MapPatch) => patch.me[0],
          x2: (patch: MapPatch) => patch.me[1],
          y1: (patch: MapPatch) => patch.opponent[0],
          y2: (patch: MapPatch) => patch.opponent[1],
          fill: (patch: MapPatch) => colour(patch.band),
          shapeRendering: "crispEdges",
        }),
        frame(),
        dot([0], {
          ...spot,
          r: em * 0.5,
          fill: "var(--card)",
          stroke: "var(--card-black)",
          strokeWidth: 4,
        }),
      ],
    }),
  };
}
