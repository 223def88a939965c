import type { TableView } from "../../generated/routes";
import { ScoreSheet } from "../cards/score-sheet";
import { DiceScoreSheet } from "../dice/score-sheet";
import { Sheet } from "../ui/sheet";

export function ScoresSheet({
  view: { seats, board },
  close,
}: {
  view: TableView;
  close: () => void;
}) {
  return (
    <Sheet title="Score sheet" onClose={close}>
      {board.game === "dice" && <DiceScoreSheet seats={seats} board={board} />}
      {board.game === "cards" && board.sheet && <ScoreSheet seats={seats} sheet={board.sheet} />}
    </Sheet>
  );
}
