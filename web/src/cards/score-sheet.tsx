import type { TableSheetProps } from "../play/sheets";
import { Scrolling } from "../ui/scrolling";
import { Sheet } from "../ui/sheet";

/** A row a player, so that eight names fit on a phone. */
export function ScoreSheet({ session, close }: TableSheetProps) {
  const { seats, cards } = session.view.value;
  const { rule, rows, totals } = cards?.sheet ?? { rule: "", rows: [], totals: [] };
  return (
    <Sheet title="Score sheet" onClose={close}>
      <Scrolling label="Scores">
        <table class="figures score-sheet">
          <thead>
            <tr>
              <th scope="col">Player</th>
              <th scope="col">Total</th>
              {rows.map((_, deal) => (
                <th scope="col" key={deal}>
                  <a href={`#/cards/review/${deal + 1}`}>Deal {deal + 1}</a>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {seats.map((seat, number) => (
              <tr key={number}>
                <th scope="row">
                  <bdi>{seat.name}</bdi>
                </th>
                <td>
                  <b>{totals[number]}</b>
                </td>
                {rows.map((row, deal) => (
                  <td key={deal}>{row[number]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scrolling>
      <p class="fine-print">
        {rule} {rows.length > 0 && "Tap a deal to review it."}
      </p>
    </Sheet>
  );
}
