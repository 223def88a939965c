import type { CardSheet, SeatView } from "../../../generated/routes";
import { _ } from "../../language/words";
import { Figures, Scrolling } from "../../ui/figures";
import "./score-sheet.css";

interface ScoreSheetProps {
  seats: SeatView[];
  sheet: CardSheet;
  onReview: (deal: number) => void;
}

/** A row a player, so that eight names fit on a phone. */
export function ScoreSheet({ seats, sheet, onReview }: ScoreSheetProps) {
  const { rule, rows: deals, totals } = sheet;
  const links = deals.map((_scores, deal) => (
    <button type="button" class="deal-link" onClick={() => onReview(deal + 1)}>
      {_("Deal {deal}", { deal: deal + 1 })}
    </button>
  ));
  const rows = seats.map(({ name }, seat) => [
    <bdi>{name}</bdi>,
    <b>{totals[seat]}</b>,
    ...deals.map((scores) => scores[seat]),
  ]);
  return (
    <>
      <Scrolling label={_("Scores")}>
        <Figures columns={[_("Player"), _("Total"), ...links]} rows={rows} />
      </Scrolling>
      <p class="fine-print">
        {rule} {deals.length > 0 && _("Tap a deal to review it.")}
      </p>
    </>
  );
}
