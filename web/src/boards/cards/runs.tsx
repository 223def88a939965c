import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { CardLayout } from "../../../generated/routes";
import { _ } from "../../language/words";
import { Card, RANKS, SUITS, SuitSymbol } from "../../ui/card";
import { lay } from "./travel";
import "./runs.css";

function sideOf(rank: string): string {
  if (rank === "7") return "middle";
  return RANKS.indexOf(rank) > RANKS.indexOf("7") ? "high" : "low";
}

function Place({ layout, rank, suit }: { layout: CardLayout; rank: string; suit: string }) {
  const card = rank + suit;
  const style = { "--place": RANKS.indexOf(rank) };
  const stranded = layout.stranded.includes(card);
  if (stranded || layout.down.includes(card)) {
    const kind = stranded ? "stranded" : layout.recent.includes(card) ? "recent" : "";
    return (
      <span class={`place ${kind}`} style={style} data-down={card}>
        <Card card={card} />
      </span>
    );
  }
  if (!layout.open.includes(card)) return null;
  return (
    <span class={`place open ${sideOf(rank)}`} style={style}>
      <span translate={false}>{rank}</span>
    </span>
  );
}

interface RunsProps {
  layout: CardLayout;
  /** Where a card that has just gone down should fly from. */
  cameFrom: (card: string) => DOMRect | undefined;
  elementRef: RefObject<HTMLDivElement | null>;
}

export function Runs({ layout, cameFrom, elementRef }: RunsProps) {
  const shown = useRef(layout.down);
  useLayoutEffect(() => {
    const latest = layout.recent.at(-1);
    const element = elementRef.current?.querySelector(`[data-down="${latest}"]`);
    if (latest && element && !shown.current.includes(latest)) lay(element, cameFrom(latest));
    shown.current = layout.down;
  });
  return (
    <div class="runs" ref={elementRef}>
      {SUITS.map((suit, row) => (
        <div
          class="run"
          key={suit}
          style={{ "--row": row }}
          role="img"
          aria-label={layout.runs[row]}
        >
          <SuitSymbol suit={suit} />
          <div class="places">
            {RANKS.map((rank) => (
              <Place key={rank} layout={layout} rank={rank} suit={suit} />
            ))}
            {layout.open.includes(`7${suit}`) && (
              <span class="needs-seven">{_("needs its seven")}</span>
            )}
          </div>
        </div>
      ))}
    </div>
  );
}
