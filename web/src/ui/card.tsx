import { useLayoutEffect, useRef, useState } from "preact/hooks";
import "./card.css";

export const SUITS = ["S", "H", "D", "C"];
export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

/** Pip heights on a full face: down both sides, and down the middle. */
const PIP_ROWS: Record<string, [sides: number[], middle: number[]]> = {
  2: [[], [18, 52]],
  3: [[], [18, 35, 52]],
  4: [[18, 52], []],
  5: [[18, 52], [35]],
  6: [[18, 35, 52], []],
  7: [[18, 35, 52], [26.5]],
  8: [
    [18, 35, 52],
    [26.5, 43.5],
  ],
  9: [[17, 29, 41, 53], [35]],
  10: [
    [17, 29, 41, 53],
    [23, 47],
  ],
};
const UPSIDE_DOWN = "rotate(180 25 35)";

function Pip({ suit, x, y, size }: { suit: string; x: number; y: number; size: number }) {
  return (
    <use href={`#suit-${suit}`} x={x - size / 2} y={y - size / 2} width={size} height={size} />
  );
}

export function FullFace({ rank, suit }: { rank: string; suit: string }) {
  const [sides, middle] = PIP_ROWS[rank] ?? [[], []];
  const pips = [
    ...sides.flatMap((y) => [19, 31].map((x) => ({ x, y }))),
    ...middle.map((y) => ({ x: 25, y })),
  ];
  return (
    <g class="full-face">
      {[undefined, UPSIDE_DOWN].map((turned) => (
        <g key={turned} transform={turned}>
          <text x="7.8" y="13">
            {rank}
          </text>
          <Pip suit={suit} x={7.5} y={19.5} size={8} />
          {isCourt(rank) && <use href={`#court-${rank}`} x="11" y="7" width="28" height="28" />}
        </g>
      ))}
      {rank === "A" && <Pip suit={suit} x={25} y={35} size={23} />}
      {pips.map(({ x, y }) => (
        <g key={`${x} ${y}`} transform={y > 35 ? `rotate(180 ${x} ${y})` : undefined}>
          <Pip suit={suit} x={x} y={y} size={8.6} />
        </g>
      ))}
    </g>
  );
}

function SmallFace({ rank, suit }: { rank: string; suit: string }) {
  const isTen = rank === "10";
  return (
    <g class="small-face">
      <text
        x={isTen ? 1 : 4}
        y="25"
        textLength={isTen ? 27 : undefined}
        lengthAdjust="spacingAndGlyphs"
      >
        {rank}
      </text>
      {isCourt(rank) && <Pip suit={suit} x={37} y={16} size={19} />}
      {isCourt(rank) ? (
        <use href={`#court-${rank}`} x="5" y="29.5" width="40" height="40" />
      ) : (
        <Pip suit={suit} x={25} y={48} size={31} />
      )}
    </g>
  );
}

function isCourt(rank: string): boolean {
  return "JQK".includes(rank);
}

const FULL_FACE_FROM_PX = 54;
const onResize = new WeakMap<Element, (isWide: boolean) => void>();
// Made for the first card on a screen: the build draws cards too, and has no such observer.
let widths: ResizeObserver | undefined;

function resized(entries: ResizeObserverEntry[]): void {
  for (const { target, contentRect } of entries) {
    onResize.get(target)?.(contentRect.width >= FULL_FACE_FROM_PX);
  }
}

/** Not a container query, which would have a phone build every pip only to hide it. */
function useIsWide() {
  const ref = useRef<HTMLSpanElement>(null);
  const [isWide, setIsWide] = useState(false);
  useLayoutEffect(() => {
    const card = ref.current;
    if (!card) return;
    onResize.set(card, setIsWide);
    widths ??= new ResizeObserver(resized);
    widths.observe(card);
    return () => widths?.unobserve(card);
  }, []);
  return { ref, isWide };
}

/** A card such as "10H". It fills its parent's width, and takes a large index when small. */
export function Card({ card }: { card: string }) {
  const rank = card.slice(0, -1);
  const suit = card.slice(-1);
  const { ref, isWide } = useIsWide();
  const Face = isWide ? FullFace : SmallFace;
  return (
    <span ref={ref} class={`card suit-${suit}`} translate={false}>
      <svg viewBox="0 0 50 70" aria-hidden="true">
        <Face rank={rank} suit={suit} />
      </svg>
    </span>
  );
}

export function CardBack() {
  return <span class="card card-back" />;
}

export function SuitSymbol({ suit }: { suit: string }) {
  return (
    <svg class={`suit-symbol suit-${suit}`} viewBox="0 0 20 20" aria-hidden="true">
      <use href={`#suit-${suit}`} />
    </svg>
  );
}
