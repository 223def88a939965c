import { useLayoutEffect, useRef } from "preact/hooks";
import type { CardLayout } from "../../generated/routes";
import { Card, RANKS, SUITS, SuitSymbol } from "../ui/card";
import { land } from "./flight";
import "./runs.css";

function Place({ layout, rank, suit }: { layout: CardLayout; rank: string; suit: string }) {
  const card = rank + suit;
  const style = { "--place": RANKS.indexOf(rank) };
  const stranded = layout.stranded.includes(card);
  if (stranded || layout.down.includes(card)) {
    const kind = stranded ? "stranded" : card === layout.latest ? "latest" : "";
    return (
      <span class={`place ${kind}`} style={style}>
        <Card card={card} />
      </span>
    );
  }
  if (!layout.open.includes(card)) return null;
  return (
    <span
      class={`place open ${RANKS.indexOf(rank) > RANKS.indexOf("7") ? "high" : ""}`}
      style={style}
    >
      <span>{rank}</span>
    </span>
  );
}

export function Runs({ layout, animated = false }: { layout: CardLayout; animated?: boolean }) {
  const table = useRef<HTMLDivElement>(null);
  const shown = useRef(layout.latest);
  useLayoutEffect(() => {
    const element = table.current?.querySelector(".latest");
    if (animated && element && layout.latest && layout.latest !== shown.current) {
      land(layout.latest, element);
    }
    shown.current = layout.latest;
  });
  return (
    <div class="runs" ref={table}>
      {SUITS.map((suit, row) => (
        <div class="run" key={suit} role="img" aria-label={layout.runs[row]}>
          <SuitSymbol suit={suit} />
          <div class="places">
            {RANKS.map((rank) => (
              <Place key={rank} layout={layout} rank={rank} suit={suit} />
            ))}
            {layout.open.includes(`7${suit}`) && <span class="needs-seven">needs its seven</span>}
          </div>
        </div>
      ))}
    </div>
  );
}
