/** The whole pack in its four runs, to tap. It is one stop for Tab, and the arrows move in it. */
import { useState } from "preact/hooks";
import { Card, RANKS, SUITS, SuitSymbol } from "../../ui/card";
import "./pack.css";

const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -RANKS.length,
  ArrowDown: RANKS.length,
};

interface PackProps {
  /** All 52 in hand order, each with the seat that holds it. */
  cards: { card: string; label: string; seat: number | null }[];
  /** What each suit's row is called. */
  rows: string[];
  /** The cards that lie on the table. */
  down?: string[];
  /** Whether a held card wears its seat's number. */
  isNumbered: boolean;
  onTap: (card: string) => void;
}

export function Pack({ cards, rows, down = [], isNumbered, onTap }: PackProps) {
  const [focused, setFocused] = useState("7S");
  const step = (event: KeyboardEvent, card: string) => {
    const by = STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    event.stopPropagation();
    const pack = (event.currentTarget as HTMLElement).closest(".editor-pack");
    const at = cards.findIndex((each) => each.card === card);
    pack?.querySelectorAll("button")[at + by]?.focus();
  };
  return (
    <div class="editor-pack" dir="ltr">
      {SUITS.map((suit, row) => (
        <fieldset key={suit} aria-label={rows[row]}>
          {cards
            .filter(({ card }) => card.endsWith(suit))
            .map(({ card, label, seat }) => {
              const isDown = down.includes(card);
              const isHeld = seat !== null;
              return (
                <button
                  key={card}
                  type="button"
                  data-place={isHeld ? "held" : isDown ? "down" : "rest"}
                  tabIndex={card === focused ? 0 : -1}
                  onFocus={() => setFocused(card)}
                  onKeyDown={(event) => step(event, card)}
                  onClick={() => onTap(card)}
                >
                  <span class="visually-hidden">{label}</span>
                  {isHeld || isDown ? (
                    <Card card={card} />
                  ) : (
                    <span class="editor-pack-gap" aria-hidden="true" translate={false}>
                      {card.slice(0, -1)}
                      <SuitSymbol suit={suit} />
                    </span>
                  )}
                  {isHeld && isNumbered && (
                    <span class="editor-pack-seat" aria-hidden="true">
                      {seat + 1}
                    </span>
                  )}
                </button>
              );
            })}
        </fieldset>
      ))}
    </div>
  );
}
