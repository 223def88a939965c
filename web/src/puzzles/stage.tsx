/** The boards of an ordinary game, showing one frame of a puzzle. */

import type { CardBoard, PuzzleFrame } from "../../generated/routes";
import { CardsBoard } from "../cards/board";
import { DiceBoard } from "../dice/board";
import { useFeel } from "../feel/hooks";
import { enumerated } from "../language/formats";
import { _ } from "../language/words";
import { announce } from "../ui/announce";
import { Card } from "../ui/card";
import type { Attempt } from "./attempt";

function RivalHand({ name, board }: { name: string; board: CardBoard }) {
  const cards = enumerated(board.hand.map((held) => held.name));
  const label = cards
    ? _("{name} holds: {cards}", { name, cards })
    : _("{name} holds: no cards", { name });
  return (
    <div class="rival-hand" role="img" aria-label={label}>
      <b>{name}</b>
      <div>
        {board.hand.map(({ card }) => (
          <span key={card} class={board.layout.open.includes(card) ? "fits" : ""}>
            <Card card={card} />
          </span>
        ))}
      </div>
    </div>
  );
}

interface StageProps {
  attempt: Attempt;
  frame: PuzzleFrame;
  /** The move that a second hint points to. */
  pointed: string | null;
}

export function Stage({ attempt, frame, pointed }: StageProps) {
  const { live, verdict } = attempt;
  const { board } = frame.view;
  const view = live ? frame.view : { ...frame.view, phase: "waiting" as const, prompt: "" };
  useFeel(frame.view);
  const advised = verdict === "solved" || verdict === "shown" ? frame.move : pointed;
  const shared = { view, advised: advised ? [advised] : [], waiting: null, onMove: attempt.move };
  const start = attempt.view.frames[0]?.view.board;
  return (
    <div class="puzzle-stage">
      <div
        class={`game ${board.game}-game`}
        data-seats="2"
        data-phase={view.phase}
        data-turn={view.turn}
        data-won={view.result?.celebrate || undefined}
      >
        {frame.rival.game === "cards" && (
          <RivalHand name={view.seats[1]?.name ?? ""} board={frame.rival} />
        )}
        {board.game === "cards" && start?.game === "cards" && (
          <CardsBoard
            {...shared}
            board={{ ...board, dealt_each: start.hand.length, can_pass: false }}
            onRefusal={announce}
          />
        )}
        {board.game === "dice" && (
          <DiceBoard {...shared} board={{ ...board, can_stop: live && board.can_stop }} />
        )}
      </div>
    </div>
  );
}
