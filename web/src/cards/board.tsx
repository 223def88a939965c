import { useRef, useState } from "preact/hooks";
import type { CardBoard, CardInHand, TableView } from "../../generated/routes";
import type { BoardProps } from "../ui/board";
import { Button } from "../ui/button";
import { useKeys } from "../ui/keys";
import { RecordLine } from "../ui/record-line";
import { useSingleTap } from "../ui/timing";
import { Hand, HandOver } from "./hand";
import { Runs } from "./runs";
import { isDuel, Seats } from "./seats";
import "./board.css";

function Passes({ view, board }: { view: TableView; board: CardBoard }) {
  const split = view.seats.map((seat, number) => (
    <span key={number}>
      <bdi class="shortened">{seat.name}</bdi> {board.passes[number]}
    </span>
  ));
  return (
    <p class="passes">
      <span>
        Passes <b>{board.total_passes}</b>
        {board.pot !== null && ` · Pot ${board.pot}`}
      </span>
      <span class="split">{isDuel(view, board) && split}</span>
      {view.occasion_title && <b class="occasion">{view.occasion_title}</b>}
      {board.deals !== 1 && `Deal ${board.deal_number} of ${board.deals}`}
    </p>
  );
}

interface CardsBoardProps extends BoardProps<CardBoard> {
  /** On a shared device, the person to move asks to see their hand. */
  onReveal: () => void;
  /** A card that does not fit was tapped. */
  onRefusal: (objection: string) => void;
}

export function CardsBoard(props: CardsBoardProps) {
  const { view, board, advised, waiting, onMove, onReveal, onRefusal } = props;
  const position = `${view.id} ${view.turn}`;
  const [refusal, setRefusal] = useState({ position: "", text: "" });
  const once = useSingleTap();
  const yourTurn = view.phase === "person";
  const objection = refusal.position === position && refusal.text;
  const tap = ({ card, legal, objection }: CardInHand, from: DOMRect) => {
    tapped.current = { card, from };
    if (!yourTurn) return;
    if (legal) return once(() => onMove(card));
    setRefusal({ position, text: objection });
    onRefusal(objection);
  };
  const pass = () => board.can_pass && once(() => onMove("pass"));
  useKeys({ p: pass });
  const stuck = board.can_pass && !board.hand.some((card) => card.legal);
  // A card flies from the hand if it was tapped there, and otherwise from the rivals.
  const tapped = useRef<{ card: string; from: DOMRect }>(null);
  const rivals = useRef<HTMLUListElement>(null);
  const cameFrom = (card: string) =>
    tapped.current?.card === card ? tapped.current.from : rivals.current?.getBoundingClientRect();
  return (
    <>
      <Seats view={view} board={board} listRef={rivals} />
      <Runs layout={board.layout} cameFrom={cameFrom} />
      <p class={objection ? "card-note refused" : "card-note"}>
        {waiting ? "Got your tap. One moment…" : objection || view.note}{" "}
        {yourTurn && !objection && !waiting && (
          <b>{stuck ? "Nothing fits: pass." : `${view.prompt}.`}</b>
        )}
      </p>
      <div class="pass-row">
        <Passes view={view} board={board} />
        <Button
          kind={stuck ? "gold" : ""}
          aria-disabled={!board.can_pass}
          data-focus={stuck ? "move" : board.can_pass ? undefined : "spent"}
          aria-busy={waiting === "pass"}
          onClick={pass}
        >
          {board.pass_label}
        </Button>
        <RecordLine view={view} />
      </div>
      {view.phase === "hand-over" ? (
        <HandOver key={position} view={view} board={board} onReady={onReveal} />
      ) : (
        <Hand view={view} board={board} advised={advised} lifted={waiting} onTap={tap} />
      )}
    </>
  );
}
