import type { DiceBoard, SeatView } from "../../generated/routes";
import { _ } from "../language/words";
import { Figures, Scrolling } from "../ui/figures";
import { signed } from "../ui/words";
import "./scores.css";

/** A column a player and a row a turn, as it would be kept on paper. */
export function DiceScoreSheet({ seats, board }: { seats: SeatView[]; board: DiceBoard }) {
  const turns = Math.max(...board.sheet.map((column) => column.length));
  const rows = Array.from({ length: turns }, (_row, turn) => [
    turn + 1,
    ...board.sheet.map((column) => {
      const entry = column[turn];
      return (
        entry && (
          <>
            <small class="fine-print">{signed(entry.change)}</small>{" "}
            <b class="running-total">{entry.total}</b>
          </>
        )
      );
    }),
  ]);
  const names = seats.map(({ name }) => <bdi>{name}</bdi>);
  return (
    <>
      <Scrolling label={_("Scores")}>
        {/* Translators: heads the numbers of the turns. “Needs” heads the points still needed. */}
        <Figures columns={[_("Turn"), ...names]} rows={[...rows, [_("Needs"), ...board.needs]]} />
      </Scrolling>
      <p class="fine-print">{_("What each turn added, and the score after it.")}</p>
    </>
  );
}
