import type { CardBoard, CardInHand } from "../../../generated/routes";
import { _ } from "../../language/words";
import { Button } from "../../ui/button";
import { Card } from "../../ui/card";
import { BadgeMark } from "../badge";
import type { BoardProps } from "../props";
import { BlockMark } from "./block-mark";
import { inRows, suitsByRow } from "./rows";
import "../../ui/panel.css";
import "./hand.css";

/** The hand keeps one height for the whole deal, so that the table does not shift as cards go. */
function rowsDealt({ dealt_each }: CardBoard): number {
  return suitsByRow(dealt_each, dealt_each).length;
}

/** The card of a row that lies most nearly above or below this one. */
function nearest(card: HTMLElement, row: Element | null | undefined) {
  const distance = (other: HTMLElement) => Math.abs(other.offsetLeft - card.offsetLeft);
  const cards = [...(row?.querySelectorAll("button") ?? [])];
  return cards.sort((one, other) => distance(one) - distance(other))[0];
}

function moveFocus(event: KeyboardEvent & { currentTarget: HTMLButtonElement }): void {
  const card = event.currentTarget;
  const cards = [...(card.closest(".hand")?.querySelectorAll("button") ?? [])];
  const here = cards.indexOf(card);
  const targets: Record<string, HTMLElement | undefined> = {
    ArrowLeft: cards[here - 1],
    ArrowRight: cards[here + 1],
    ArrowUp: nearest(card, card.parentElement?.previousElementSibling),
    ArrowDown: nearest(card, card.parentElement?.nextElementSibling),
    Home: cards[0],
    End: cards.at(-1),
  };
  if (!(event.key in targets)) return;
  event.preventDefault();
  targets[event.key]?.focus();
}

interface HandProps extends BoardProps<CardBoard> {
  onTap: (card: CardInHand) => void;
}

export function Hand({ board, badges, play, onTap }: HandProps) {
  const anyLegal = board.hand.some((card) => card.legal);
  // Once the deal is over no card need keep its place, and the result wants the room.
  const rows = inRows(board.hand, play?.ended ? board.hand.length : board.dealt_each);
  const button = (held: CardInHand, place: number) => (
    <button
      key={held.card}
      type="button"
      class={`held ${held.legal ? "legal" : "locked"}`}
      style={{ "--place": place }}
      data-card={held.card}
      data-advised={badges?.[held.card]?.tone === "good" || undefined}
      data-marked={Boolean(badges?.[held.card]?.mark) || undefined}
      data-focus={held.legal && play?.yourTurn ? "move" : undefined}
      aria-busy={held.card === play?.waiting}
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
      {board.blocks.includes(held.card) && <BlockMark />}
      <BadgeMark badge={badges?.[held.card]} />
    </button>
  );
  return (
    <section
      class={rows.length > 2 ? "hand stacked" : "hand"}
      data-rows={rowsDealt(board)}
      style={{ "--middle": (board.hand.length - 1) / 2 }}
      aria-label={_("Your hand")}
      tabIndex={-1}
      data-focus="parked"
    >
      {rows.map((row, number) => (
        <div class="hand-row" key={number}>
          {row.map((held) => button(held, board.hand.indexOf(held)))}
        </div>
      ))}
    </section>
  );
}

export function HandOver(props: { board: CardBoard; prompt: string; onReady: () => void }) {
  const { board, prompt, onReady } = props;
  return (
    <div class="hand covered" data-rows={rowsDealt(board)}>
      <section class="hand-over panel" aria-labelledby="hand-over">
        <h2 id="hand-over">{prompt}</h2>
        <Button kind="gold" data-focus="first" onClick={onReady}>
          {_("Show my cards")}
        </Button>
      </section>
    </div>
  );
}
