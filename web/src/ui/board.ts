import type { TableView } from "../../generated/routes";

/** All that a board is given. It does not know who runs the table, or where. */
export interface BoardProps<Board> {
  view: TableView;
  board: Board;
  /** The moves that the coach has recommended. */
  advised: string[];
  /** A move that has been tapped, and whose answer will be a while. */
  waiting: string | null;
  /** The seat at the near edge of the table, if not the viewer's: a shared device keeps one. */
  near?: number;
  onMove: (move: string) => void;
}
