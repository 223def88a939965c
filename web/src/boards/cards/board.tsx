import { useRef, useState } from "preact/hooks";
import type { CardBoard, CardInHand } from "../../../generated/routes";
import { _ } from "../../language/words";
import { Button } from "../../ui/button";
import { CardBack } from "../../ui/card";
import { useKeys } from "../../ui/keys";
import { withFullStop } from "../../ui/words";
import type { BoardProps, Play } from "../props";
import { Hand, HandOver } from "./hand";
import { OpenHands } from "./open-hands";
import { Runs } from "./runs";
import { Seats } from "./seats";
import { useTravel } from "./travel";
import "./board.css";

/** The viewer's side of the table: what is said to them, Pass, and their hand. */
function Playing(props: BoardProps<CardBoard> & { play: Play }) {
  const { board, gameId, turn, note, prompt = "", hint, play } = props;
  const { yourTurn, waiting, onMove, onReveal, onCover } = play;
  const position = `${gameId} ${turn}`;
  const [refusal, setRefusal] = useState({ position: "", text: "" });
  const objection = refusal.position === position && refusal.text;
  const tap = ({ card, legal, objection }: CardInHand) => {
    if (!yourTurn) return;
    if (legal) return onMove(card);
    setRefusal({ position, text: objection });
    play.onRefusal(objection);
  };
  const pass = () => board.can_pass && onMove("pass");
  useKeys({ p: pass });
  const stuck = board.can_pass && !board.hand.some((card) => card.legal);
  return (
    <>
      <p class={objection ? "card-note refused" : "card-note"}>
        {waiting ? _("Got your tap. One moment…") : objection || hint || note}{" "}
        {yourTurn && !objection && !waiting && !hint && (
          <b>{stuck ? _("Nothing fits: pass.") : withFullStop(prompt)}</b>
        )}
      </p>
      {!play.ended && (
        <div class="pass-row">
          {onCover && (
            <Button aria-label={_("Hide my cards")} onClick={onCover}>
              {_("Hide")}
            </Button>
          )}
          <Button
            kind={stuck ? "gold" : ""}
            aria-disabled={!board.can_pass}
            data-focus={stuck ? "move" : board.can_pass ? undefined : "spent"}
            aria-busy={waiting === "pass"}
            data-commits
            onClick={pass}
          >
            {board.pass_label}
          </Button>
        </div>
      )}
      {onReveal ? (
        <HandOver key={position} board={board} prompt={prompt} onReady={onReveal} />
      ) : (
        <Hand {...props} onTap={tap} />
      )}
    </>
  );
}

export function CardsBoard(props: BoardProps<CardBoard>) {
  const { board, gameId, play } = props;
  const runs = useRef<HTMLDivElement>(null);
  const cameFrom = useTravel(props, runs);
  // A rival who has gone out has no cards to lay out, and the result needs the room.
  const isOpen = board.open_hands.some(
    (hand, seat) => !play || (hand.length > 0 && seat !== props.viewer),
  );
  return (
    <>
      {isOpen ? <OpenHands {...props} /> : <Seats {...props} />}
      <Runs layout={board.layout} cameFrom={cameFrom} elementRef={runs} />
      {!gameId && (
        <div class="pack">
          <CardBack />
        </div>
      )}
      {play && <Playing {...props} play={play} />}
    </>
  );
}
