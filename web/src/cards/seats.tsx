import type { Ref } from "preact";
import type { CardBoard, TableView } from "../../generated/routes";
import { CardBack } from "../ui/card";
import { nearSeat, Seat } from "../ui/seat";
import { counted } from "../ui/words";
import "./seats.css";

/** The viewer against one rival, with no score to keep. The table before the deal is one too. */
export function isDuel({ id, seat, seats, secret }: TableView, board: CardBoard): boolean {
  return seats.length === 2 && !board.sheet && !secret && (seat !== null || !id);
}

interface SeatsProps {
  view: TableView;
  board: CardBoard;
  near?: number;
  listRef: Ref<HTMLUListElement>;
}

/** In a duel, the opponent alone; at a larger or shared table, everyone in playing order. */
export function Seats({ view, board, near = nearSeat(view), listRef }: SeatsProps) {
  const alone = isDuel(view, board);
  const shown = alone ? 1 : view.seats.length;
  const columns = shown > 4 ? Math.ceil(shown / 2) : shown;
  return (
    <ul
      ref={listRef}
      class={`seats${alone ? " alone" : ""}${view.id ? "" : " undealt"}`}
      aria-label="Players"
      style={{ "--columns": columns }}
    >
      {view.seats.map((_, number) => {
        if (alone && number === near) return null;
        const size = board.hand_sizes[number] ?? 0;
        return (
          <Seat key={number} {...{ view, number, near }} won={board.winners.includes(number)}>
            <span class="fan">
              {[...Array(size).keys()].map((place) => (
                <span key={place}>
                  <CardBack />
                </span>
              ))}
            </span>
            <b>
              {board.standings[number] || size}
              {size > 0 && <span class="visually-hidden"> {size === 1 ? "card" : "cards"}</span>}
            </b>
            {!alone && (
              <small>
                <span>{counted(board.passes[number] ?? 0, "pass", "passes")}</span>
                {board.sheet?.rows.length ? (
                  <span class="total">
                    <span class="visually-hidden">, total</span> {board.sheet.totals[number]}
                  </span>
                ) : null}
              </small>
            )}
            {board.just_passed && number === board.last_mover && (
              <span key={view.turn} class="said" aria-hidden="true">
                Pass
              </span>
            )}
          </Seat>
        );
      })}
    </ul>
  );
}
