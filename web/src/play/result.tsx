import type { TableResult } from "../../generated/routes";
import { ScoreSheet } from "../cards/score-sheet";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { report } from "../ui/notices";
import { Sheet } from "../ui/sheet";
import { useSettled, useSingleTap } from "../ui/timing";
import type { TableProps, TableSheetProps } from "./sheets";
import "../ui/panel.css";
import "./result.css";

const CONFETTI = Array.from({ length: 44 }, (_, piece) => piece);

function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {CONFETTI.map((piece) => (
        <i key={piece} style={{ "--across": (piece * 37) % 100, "--wait": (piece * 13) % 17 }} />
      ))}
    </div>
  );
}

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
    <>
      {result.celebrate && <Confetti />}
      <section class="result panel" aria-labelledby="result-headline">
        <h2 id="result-headline" tabIndex={-1} data-focus="first">
          {result.celebrate && <Icon name="trophy" />}
          {result.headline}
        </h2>
        <p>{result.detail}</p>
        <div class="button-row">
          {phase === "over"
            ? button("Rematch", () => session.rematch().catch(report), "gold")
            : button("Next deal", session.nextDeal, "gold")}
          {button("Review", () => location.assign(`#/${session.game}/review`))}
          {board.game === "cards" && board.sheet
            ? button("Scores", () => open("scores"))
            : button("Share", () => open("share"))}
        </div>
      </section>
    </>
  );
}

export function ScoresSheet({ session, close }: TableSheetProps) {
  const { seats, board } = session.view.value;
  return (
    <Sheet title="Score sheet" onClose={close}>
      {board.game === "cards" && board.sheet && <ScoreSheet seats={seats} sheet={board.sheet} />}
    </Sheet>
  );
}
