import type { DiceBoard, DiceEntry, DiceTurns, SeatView } from "../../../generated/routes";
import { _ } from "../../language/words";
import { Figures, Scrolling } from "../../ui/figures";
import { signed } from "../../ui/words";
import { EarlierButton } from "./earlier-button";
import { type AskEarlier, useTurns } from "./turns";
import "./scores.css";

function Entry({ entry: { gift, change, total } }: { entry: DiceEntry }) {
  return (
    <>
      {gift > 0 && <small class="fine-print sheet-line">{_("gift +{n}", { n: gift })} </small>}
      {change !== null && <small class="fine-print sheet-line">{signed(change)} </small>}
      <b>{total}</b>
    </>
  );
}

/** The entries by the number of their row, from 1, and then by seat. */
function inRows({ first_turn, sheet }: DiceTurns, seats: number): Map<number, DiceEntry[]> {
  const rows = new Map<number, DiceEntry[]>();
  sheet.forEach((entry, place) => {
    const number = Math.floor((first_turn + place) / seats) + 1;
    const row = rows.get(number) ?? [];
    row[entry.seat] = entry;
    rows.set(number, row);
  });
  return rows;
}

interface SheetProps {
  gameId: string;
  seats: SeatView[];
  board: DiceBoard;
  askEarlier?: AskEarlier;
}

/** A column a player and a row a turn, as it would be kept on paper. */
export function DiceScoreSheet({ gameId, seats, board, askEarlier }: SheetProps) {
  const { turns, showEarlier } = useTurns(gameId, board, askEarlier);
  const rows = [...inRows(turns, seats.length)].map(([number, row]) => [
    number,
    ...seats.map((_seat, seat) => row[seat] && <Entry entry={row[seat]} />),
  ]);
  const names = seats.map(({ name }) => <bdi>{name}</bdi>);
  return (
    <>
      <EarlierButton show={showEarlier} />
      <Scrolling label={_("Scores")}>
        {/* Translators: heads the numbers of the turns. “Needs” heads the points still needed. */}
        <Figures columns={[_("Turn"), ...names]} rows={[...rows, [_("Needs"), ...board.needs]]} />
      </Scrolling>
      <p class="fine-print">{_("What each turn added, and the score after it.")}</p>
    </>
  );
}
