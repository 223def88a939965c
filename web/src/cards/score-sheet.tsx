import type { CardSheet, SeatView } from "../../generated/routes";
import { _ } from "../language/words";
import { Figures, Scrolling } from "../ui/figures";

/** A row a player, so that eight names fit on a phone. */
export function ScoreSheet({ seats, sheet }: { seats: SeatView[]; sheet: CardSheet }) {
  const { rule, rows: deals, totals } = sheet;
  const links = deals.map((_scores, deal) => (
    <a href={`#/cards/review/${deal + 1}`}>{_("Deal {deal}", { deal: deal + 1 })}</a>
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
