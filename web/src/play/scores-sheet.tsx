import type { TableView } from "../../generated/routes";
import { ScoreSheet } from "../cards/score-sheet";
import { DiceScoreSheet } from "../dice/score-sheet";
import { _ } from "../language/words";
import { Sheet } from "../ui/sheet";

export function ScoresSheet({
  view: { seats, board },
  close,
}: {
  view: TableView;
  close: () => void;
}) {
  return (
    <Sheet title={_("Score sheet")} onClose={close}>
      {board.game === "dice" && <DiceScoreSheet seats={seats} board={board} />}
      {board.game === "cards" && board.sheet && <ScoreSheet seats={seats} sheet={board.sheet} />}
    </Sheet>
  );
}
