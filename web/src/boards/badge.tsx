/** How a move wears its verdict, in either game. */
import { _ } from "../language/words";
import { Button } from "../ui/button";
import type { Badge } from "./props";
import "./badge.css";

/** A move's accessible name, with its verdict once that is known. */
export function nameWith(name: string, badge?: Badge): string {
  return badge?.figure ? [name, badge.figure].join(_(", ")) : name;
}

export function BadgeMark({ badge }: { badge?: Badge }) {
  return badge?.mark ? (
    <b class={`badge ${badge.tone}`} aria-hidden="true">
      {badge.mark}
    </b>
  ) : null;
}

/** A move that is no card: Roll, Stop or Pass. Without a badge it is not legal. */
export function TryButton(props: { label: string; badge?: Badge; onClick: () => void }) {
  const { label, badge, onClick } = props;
  return (
    <Button kind="try" aria-disabled={!badge} onClick={onClick}>
      <span aria-hidden="true">{label}</span> <BadgeMark badge={badge} />
      <span class="visually-hidden">{nameWith(label, badge)}</span>
    </Button>
  );
}
