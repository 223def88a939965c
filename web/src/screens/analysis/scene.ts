/** What the board draws of one position: from the review if that has it, or else the engine. */
import type { AnalysisView, Review, ReviewStep, Verdicts } from "../../../generated/routes";
import type { Badge } from "../../boards/props";

export type Scene = Pick<
  AnalysisView,
  "at" | "number" | "board" | "seats" | "mover" | "news" | "previous" | "next" | "left_at"
>;

/** The board at each step. A step carries only what it changed, to keep a review small. */
export function boardsOf({ start, steps }: Review): Review["start"][] {
  let board = start;
  return steps.map(({ changes }) => {
    board = { ...board, ...changes };
    return board;
  });
}

/** A position on the game's own line. It needs no engine, so stepping along it never waits. */
export function sceneAt(review: Review, boards: Review["start"][], at: number): Scene | null {
  const board = boards[at];
  if (!board) return null;
  const following = review.steps[at + 1];
  return {
    at,
    number: at,
    board,
    seats: review.seats,
    mover: following?.seat ?? null,
    news: review.steps[at]?.text ?? "",
    previous: at ? at - 1 : null,
    next: following ? at + 1 : null,
    left_at: null,
  };
}

/** A choice is shown on the board as the player faced it. Any other remark follows its move. */
export function isAChoice(step?: ReviewStep): boolean {
  return Boolean(step?.mistake || step?.commentary?.moves.length);
}

/** The position at which the review's words about this step are shown. */
export function placeOf(review: Review, step: number): number {
  return isAChoice(review.steps[step]) ? step - 1 : step;
}

/** Cuts a line of moves wherever the mover changes. */
export function inTurns<Move extends { seat: number }>(moves: Move[]) {
  const turns: { seat: number; moves: Move[] }[] = [];
  for (const move of moves) {
    const last = turns.at(-1);
    if (last?.seat === move.seat) last.moves.push(move);
    else turns.push({ seat: move.seat, moves: [move] });
  }
  return turns;
}

/** What the moves wear: their verdicts, or until those are known, what the review compared. */
export function badgesOf(legal: string[], choice?: ReviewStep, verdicts?: Verdicts) {
  const badges: Record<string, Badge> = {};
  for (const move of legal) badges[move] = { tone: "plain" };
  if (!verdicts) {
    for (const { move, good } of choice?.commentary?.moves ?? []) {
      badges[move] = { tone: good ? "good" : "bad" };
    }
  }
  for (const verdict of verdicts?.moves ?? []) badges[verdict.move] = verdict;
  return badges;
}
