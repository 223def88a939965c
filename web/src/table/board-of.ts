import type { TableView } from "../../generated/routes";
import type { AnyBoardProps } from "../boards/board";

/** The part of a table's view that its board draws. A `shared` device stays one way round. */
export function boardOf(view: TableView, advised: string[] = [], shared = false): AnyBoardProps {
  const firstPerson = view.seats.findIndex(({ bot }) => !bot);
  const viewerIsNear = view.seat !== null && !shared;
  return {
    board: view.board,
    seats: view.seats.map(({ name, to_move, away }, number) => ({
      name,
      bot: view.setup.seats[number]?.bot ?? null,
      toMove: to_move,
      away,
    })),
    gameId: view.id,
    turn: view.turn,
    viewer: view.seat,
    near: viewerIsNear ? (view.seat ?? 0) : Math.max(0, firstPerson),
    note: view.note,
    prompt: view.prompt,
    badges: Object.fromEntries(advised.map((move) => [move, { tone: "good" }])),
  };
}
