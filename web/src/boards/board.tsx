import type { CardBoard, DiceBoard as DiceBoardData } from "../../generated/routes";
import { CardsBoard } from "./cards/board";
import { DiceBoard } from "./dice/board";
import type { BoardProps } from "./props";
import "./diagram.css";

export type AnyBoardProps = BoardProps<CardBoard | DiceBoardData>;

/** Either game's board. Its parts take their places in the grid of a table or a diagram. */
export function Board({ board, ...rest }: AnyBoardProps) {
  if (board.game === "cards") return <CardsBoard {...rest} board={board} />;
  return <DiceBoard {...rest} board={board} />;
}

/** A board that is set in a page, and does not fill the screen as a table does. */
export function Diagram(props: AnyBoardProps) {
  return (
    <div class="diagram felt">
      <div
        class={`${props.board.game}-diagram`}
        data-tries={Boolean(props.onTry) || undefined}
        style={{ "--seats": props.seats.length }}
      >
        <Board {...props} />
      </div>
    </div>
  );
}
