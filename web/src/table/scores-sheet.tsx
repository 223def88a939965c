import { ScoreSheet } from "../boards/cards/score-sheet";
import { DiceScoreSheet } from "../boards/dice/score-sheet";
import { _ } from "../language/words";
import { Sheet } from "../ui/sheet";
import type { Source } from "./source";

interface ScoresSheetProps {
  source: Source;
  close: () => void;
  /** A deal of a match was tapped. They count from 1. */
  onReview: (deal: number) => void;
}

export function ScoresSheet({ source, close, onReview }: ScoresSheetProps) {
  const { id, seats, board } = source.view.value;
  return (
    <Sheet title={_("Score sheet")} onClose={close}>
      {board.game === "dice" && (
        <DiceScoreSheet gameId={id} seats={seats} board={board} askEarlier={source.askEarlier} />
      )}
      {board.game === "cards" && board.sheet && (
        <ScoreSheet seats={seats} sheet={board.sheet} onReview={onReview} />
      )}
    </Sheet>
  );
}
