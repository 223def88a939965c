import type { TableResult } from "../../generated/routes";
import { ScoreSheet } from "../cards/score-sheet";
import { DiceScoreSheet } from "../dice/score-sheet";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { report } from "../ui/notices";
import { Sheet } from "../ui/sheet";
import { useSettled, useSingleTap } from "../ui/timing";
import { numbersAttached } from "../ui/words";
import type { TableProps, TableSheetProps } from "./sheets";
import "../ui/panel.css";
import "./result.css";

export function Result({ session, result, open }: TableProps & { result: TableResult }) {
  const { phase, board } = session.view.value;
  const settled = useSettled();
  const once = useSingleTap();
  const button = (label: string, action: () => void, kind = "") => (
    <Button kind={kind} aria-disabled={!settled} onClick={() => settled && once(action)}>
      {label}
    </Button>
  );
  return (
    <section
      class={`result panel ${result.celebrate ? "won" : "lost"}`}
      aria-labelledby="result-headline"
    >
      <h2 id="result-headline" tabIndex={-1} data-focus="first">
        {result.celebrate && <Icon name="trophy" />}
        {result.headline}
      </h2>
      <p>{numbersAttached(result.detail)}</p>
      <div class="button-row">
        {phase === "over"
          ? button("Rematch", () => session.rematch().catch(report), "gold")
          : button("Next deal", session.nextDeal, "gold")}
        {button("Review", () => location.assign(`#/${session.game}/review`))}
        {board.sheet && button("Scores", () => open("scores"))}
        {phase === "over" && button("Share", () => open("share"))}
      </div>
    </section>
  );
}

export function ScoresSheet({ session, close }: TableSheetProps) {
  const { seats, board } = session.view.value;
  return (
    <Sheet title="Score sheet" onClose={close}>
      {board.game === "dice" && <DiceScoreSheet seats={seats} board={board} />}
      {board.game === "cards" && board.sheet && <ScoreSheet seats={seats} sheet={board.sheet} />}
    </Sheet>
  );
}
