import type { TableView } from "../../generated/routes";

/** All that a board is given. It does not know who runs the table, or where. */
export interface BoardProps<Board> {
  view: TableView;
  board: Board;
  /** The moves that the coach has recommended. */
  advised: string[];
  /** A move that has been tapped, and whose answer will be a while. */
  waiting: string | null;
  onMove: (move: string) => void;
}
