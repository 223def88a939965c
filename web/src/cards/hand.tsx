import type { CardBoard, CardInHand, TableView } from "../../generated/routes";
import { _ } from "../language/words";
import { Button } from "../ui/button";
import { Card, CardBack } from "../ui/card";
import { useSettled } from "../ui/timing";
import "../ui/panel.css";
import "./hand.css";

/** Cards keep one size for the whole deal, so that the table does not shift as they go. */
function sizeOf({ dealt_each }: CardBoard): string {
  return dealt_each > 18 ? "huge" : dealt_each > 14 ? "large" : dealt_each > 7 ? "medium" : "small";
}

function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const cards = [...(event.currentTarget.parentElement?.children ?? [])] as HTMLElement[];
  const here = cards.indexOf(event.currentTarget);
  const perRow = cards.filter((card) => card.offsetTop === cards[0]?.offsetTop).length;
  const targets: Record<string, number> = {
    ArrowLeft: here - 1,
    ArrowRight: here + 1,
    ArrowUp: here - perRow,
    ArrowDown: Math.min(here + perRow, cards.length - 1),
    Home: 0,
    End: cards.length - 1,
  };
  const target = targets[event.key];
  if (target === undefined) return;
  event.preventDefault();
  cards[target]?.focus();
}

interface HandProps {
  view: TableView;
  board: CardBoard;
  advised: string[];
  lifted: string | null;
  onTap: (card: CardInHand) => void;
}

export function Hand({ view, board, advised, lifted, onTap }: HandProps) {
  const yourTurn = view.phase === "person";
  const anyLegal = board.hand.some((card) => card.legal);
  const size = board.hand.length;
  const undealt = view.id ? [] : [...Array(board.dealt_each).keys()];
  return (
    <section
      class={`hand ${sizeOf(board)}`}
      style={{ "--middle": (size - 1) / 2, "--half": size > 7 ? Math.ceil(size / 2) : 7 }}
      aria-label={_("Your hand")}
      tabIndex={-1}
      data-focus="parked"
    >
      {undealt.map((place) => (
        <span key={place} class="held undealt">
          <CardBack />
        </span>
      ))}
      {board.hand.map((held, place) => (
        <button
          key={held.card}
          type="button"
          class={`held ${held.legal ? "legal" : "locked"}`}
          style={{ "--place": place }}
          data-card={held.card}
          data-advised={advised.includes(held.card) || undefined}
          data-focus={held.legal && yourTurn ? "move" : undefined}
          aria-busy={held.card === lifted}
          tabIndex={held.legal || (!anyLegal && place === 0) ? 0 : -1}
          onKeyDown={moveFocus}
          onClick={() => onTap(held)}
        >
          <Card card={held.card} />
          <span class="visually-hidden">
            {held.legal
              ? _("{card}, playable", { card: held.name })
              : _("{card}, locked", { card: held.name })}
          </span>
        </button>
      ))}
    </section>
  );
}

export function HandOver(props: { view: TableView; board: CardBoard; onReady: () => void }) {
  const { view, board, onReady } = props;
  // The last player's double tap must not turn up the next player's cards.
  const settled = useSettled();
  return (
    <div class={`hand covered ${sizeOf(board)}`}>
      <section class="hand-over panel" aria-labelledby="hand-over">
        <h2 id="hand-over">{view.prompt}</h2>
        <Button
          kind="gold"
          aria-disabled={!settled}
          data-focus="first"
          onClick={() => settled && onReady()}
        >
          {_("Show my cards")}
        </Button>
      </section>
    </div>
  );
}
