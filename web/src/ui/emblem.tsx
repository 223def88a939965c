import "./emblem.css";

const dot = (x: number, y: number) => `M${x} ${y}h.01`;
const ring = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** A ground colour, and a line drawing on a square of 32. */
const EMBLEMS: Record<string, [string, string]> = {
  // A rabbit.
  easy: [
    "#3f7d3a",
    `M12.5 15C9 9 10 6 12 6s3 4 3 8h2c0-4 1-8 3-8s3 3-.5 9c5 3 3 11-3.5 11s-8.5-8-3.5-11${dot(13.5, 19.5)}${dot(18.5, 19.5)}M15.3 22.5h1.4`,
  ],
  house: ["#2b62a3", "M7 16l9-8.5 9 8.5M9.5 14v10h13V14M14 24v-6h4v6M21 12V8.5"],
  // A tortoise.
  steady: [
    "#5f6b1f",
    "M6 20c0-12 16-12 16 0zM9 20v3.5M19 20v3.5M11 20l1-4.5h4l1 4.5M12 15.5l-2-3M16 15.5l2-3M21.5 16.5c0-5 5.5-4.5 5-1.5-.3 2-2.5 2-4.5 5",
  ],
  // A fox.
  strong: [
    "#b4501a",
    `M8 8l5.5 4h5L24 8l1 10-9 8-9-8zM7 18c4 0 7 2 9 7 2-5 5-7 9-7${dot(13, 16.5)}${dot(19, 16.5)}`,
  ],
  // A cat.
  sharp: [
    "#a02c5e",
    `M9 8l4.5 4h5L23 8v10c0 9-14 9-14 0zM13 16v1.5M19 16v1.5${dot(16, 20.5)}M5.5 19l6 1M6.5 23l5-1M26.5 19l-6 1M25.5 23l-5-1`,
  ],
  // A cut stone.
  perfect: ["#64409f", "M11 9h10l4.5 6L16 26 6.5 15zM6.5 15h19M14.5 9l-2 6L16 26l3.5-11-2-6"],
  // An owl.
  expert: [
    "#1c6f78",
    `M8.5 8l4 2h7l4-2v10c0 10-15 10-15 0z${ring(12.5, 15.5, 2)}${ring(19.5, 15.5, 2)}M15 20.5l1 1.5 1-1.5`,
  ],
  "rule-of-thumb": [
    "#85611a",
    "M8 15h4v9H8zM12 15l4-8c3 0 2.5 3 2 6.5h4.5c3 0 1.5 10.5-1.5 10.5h-9",
  ],
  // An anchor.
  "hold-at-20": ["#54627a", `${ring(16, 9, 2)}M16 11v14M12.5 14.5h7M8 19c2 8 14 8 16 0`],
  // A padlock.
  "hold-at-42": ["#96344f", "M9.5 15h13v9h-13zM12 15v-3.5a4 4 0 0 1 8 0V15M16 18.5v2"],
};
const ROBOT: [string, string] = [
  "#55605b",
  `M9 12h14v12H9zM16 12V8M14 21h4${dot(13, 16.5)}${dot(19, 16.5)}`,
];

/** A bot's emblem, by its name in the engine, such as "house". It is decoration, 1em across. */
export function Emblem({ bot }: { bot: string }) {
  const [ground, drawing] = EMBLEMS[bot] ?? ROBOT;
  return (
    <svg class="emblem" data-bot={bot} viewBox="0 0 32 32" aria-hidden="true">
      <circle cx="16" cy="16" r="16" fill={ground} />
      <path d={drawing} />
    </svg>
  );
}
