import type { CardSheet, SeatView } from "../../generated/routes";
import { Figures, Scrolling } from "../ui/figures";

/** A row a player, so that eight names fit on a phone. */
export function ScoreSheet({ seats, sheet }: { seats: SeatView[]; sheet: CardSheet }) {
  const { rule, rows: deals, totals } = sheet;
  const links = deals.map((_, deal) => <a href={`#/cards/review/${deal + 1}`}>Deal {deal + 1}</a>);
  const rows = seats.map(({ name }, seat) => [
    <bdi>{name}</bdi>,
    <b>{totals[seat]}</b>,
    ...deals.map((scores) => scores[seat]),
  ]);
  return (
    <>
      <Scrolling label="Scores">
        <Figures columns={["Player", "Total", ...links]} rows={rows} />
      </Scrolling>
      <p class="fine-print">
        {rule} {deals.length > 0 && "Tap a deal to review it."}
      </p>
    </>
  );
}
