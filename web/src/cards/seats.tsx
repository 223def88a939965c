import type { Ref } from "preact";
import type { CardBoard, TableView } from "../../generated/routes";
import { CardBack } from "../ui/card";
import { counted } from "../ui/words";
import "./seats.css";

/** One person against one bot, with no score to keep. */
export function isDuel({ seats }: TableView, board: CardBoard): boolean {
  return seats.length === 2 && seats.filter((seat) => seat.bot).length === 1 && !board.sheet;
}

interface SeatsProps {
  view: TableView;
  board: CardBoard;
  listRef: Ref<HTMLUListElement>;
}

/** Two-handed, the opponent alone; at a larger or shared table, everyone in playing order. */
export function Seats({ view, board, listRef }: SeatsProps) {
  const alone = isDuel(view, board);
  const shown = alone ? 1 : view.seats.length;
  const columns = shown > 4 ? Math.ceil(shown / 2) : shown;
  return (
    <ul
      ref={listRef}
      class={alone ? "seats alone" : "seats"}
      aria-label="Players"
      style={{ "--columns": columns }}
    >
      {view.seats.map((seat, number) => {
        if (alone && !seat.bot) return null;
        const size = board.hand_sizes[number] ?? 0;
        return (
          <li key={number} class={seat.to_move ? "to-move" : ""}>
            <bdi class="shortened">{seat.name}</bdi>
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
              <small class="shortened">
                {counted(board.passes[number] ?? 0, "pass", "passes")}
                {board.sheet?.rows.length ? (
                  <span>
                    <span class="visually-hidden">, total</span> {board.sheet.totals[number]}
                  </span>
                ) : null}
              </small>
            )}
          </li>
        );
      })}
    </ul>
  );
}
