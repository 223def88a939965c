import { useRef, useState } from "preact/hooks";
import type { CardBoard, CardInHand, TableView } from "../../generated/routes";
import { _ } from "../language/words";
import type { BoardProps } from "../ui/board";
import { Button } from "../ui/button";
import { CardBack } from "../ui/card";
import { useKeys } from "../ui/keys";
import { RecordLine, RuleTags } from "../ui/record-line";
import { useSingleTap } from "../ui/timing";
import { withFullStop } from "../ui/words";
import { Hand, HandOver } from "./hand";
import { Runs } from "./runs";
import { isDuel, Seats } from "./seats";
import { useTravel } from "./travel";
import "./board.css";

/** The small print: which game this is, and its counters. */
function Counters({ view, board }: { view: TableView; board: CardBoard }) {
  const split = view.seats.map((seat, number) => (
    <span key={number}>
      <bdi class="shortened">{seat.name}</bdi> {board.passes[number]}
    </span>
  ));
  return (
    <div class="counters">
      <p class="passes">
        {view.occasion_title && <b class="occasion">{view.title}</b>}
        <RuleTags tags={board.house_rules} />
        {board.deals !== 1 && (
          <span>
            {_("Deal {deal} of {deals}", { deal: board.deal_number, deals: board.deals })}
          </span>
        )}
        {board.pot !== null && <b class="occasion">{_("Pot {chips}", { chips: board.pot })}</b>}
        <span>{_("Passes {count}", { count: board.total_passes })}</span>
        {isDuel(view, board) && (
          <span class="split" hidden={!board.total_passes}>
            {split}
          </span>
        )}
      </p>
      <RecordLine view={view} />
    </div>
  );
}

interface CardsBoardProps extends BoardProps<CardBoard> {
  /** On a shared device, the person to move asks to see their hand. */
  onReveal?: () => void;
  /** They put it out of sight again. */
  onCover?: () => void;
  /** A card that does not fit was tapped. */
  onRefusal: (objection: string) => void;
}

export function CardsBoard(props: CardsBoardProps) {
  const { view, board, advised, waiting, near, onMove, onReveal, onCover, onRefusal } = props;
  const position = `${view.id} ${view.turn}`;
  const [refusal, setRefusal] = useState({ position: "", text: "" });
  const once = useSingleTap();
  const yourTurn = view.phase === "person";
  const objection = refusal.position === position && refusal.text;
  const tap = ({ card, legal, objection }: CardInHand) => {
    if (!yourTurn) return;
    if (legal) return once(() => onMove(card));
    setRefusal({ position, text: objection });
    onRefusal(objection);
  };
  const pass = () => board.can_pass && once(() => onMove("pass"));
  useKeys({ p: pass });
  const stuck = board.can_pass && !board.hand.some((card) => card.legal);
  const seats = useRef<HTMLUListElement>(null);
  const cameFrom = useTravel(view, board, seats);
  return (
    <>
      <Seats view={view} board={board} near={near} listRef={seats} />
      <Runs layout={board.layout} cameFrom={cameFrom} />
      {!view.id && (
        <div class="pack">
          <CardBack />
        </div>
      )}
      <p class={objection ? "card-note refused" : "card-note"}>
        {waiting ? _("Got your tap. One moment…") : objection || view.note}{" "}
        {yourTurn && !objection && !waiting && (
          <b>{stuck ? _("Nothing fits: pass.") : withFullStop(view.prompt)}</b>
        )}
      </p>
      {!view.result && (
        <div class="pass-row">
          {view.secret && onCover && (
            <Button aria-label={_("Hide my cards")} onClick={onCover}>
              {_("Hide")}
            </Button>
          )}
          <Button
            kind={stuck ? "gold" : ""}
            aria-disabled={!board.can_pass}
            data-focus={stuck ? "move" : board.can_pass ? undefined : "spent"}
            aria-busy={waiting === "pass"}
            onClick={pass}
          >
            {board.pass_label}
          </Button>
        </div>
      )}
      {view.phase === "hand-over" && onReveal ? (
        <HandOver key={position} view={view} board={board} onReady={onReveal} />
      ) : (
        <Hand view={view} board={board} advised={advised} lifted={waiting} onTap={tap} />
      )}
      <Counters view={view} board={board} />
    </>
  );
}
