import type { TableView } from "../../generated/routes";

/** All that a board is given. It does not know who runs the table, or where. */
export interface BoardProps<Board> {
  view: TableView;
  board: Board;
  /** The moves that the coach has recommended. */
  advised: string[];
  /** A move has been tapped, and its answer will be a while. */
  tapKept: boolean;
  onMove: (move: string) => void;
}
