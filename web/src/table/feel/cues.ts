/** What there is to hear between one view of a table and the next. */
import type { TableView } from "../../../generated/routes";

export type Cue =
  "deal" | "card" | "pass" | "roll" | "doubles" | "out" | "bank" | "turn" | "win" | "lose";

/** Nothing, for a game that is picked up, taken back or only drawn again. */
export function cuesBetween(before: TableView, after: TableView): Cue[] {
  if (before.id && before.id !== after.id) {
    return after.board.game === "cards" && !after.begun ? ["deal"] : [];
  }
  if (after.turn <= before.turn || (!before.id && after.turn > 1)) return [];
  const move = moveBetween(before.board, after.board);
  return after.result ? [...move, after.result.celebrate ? "win" : "lose"] : move;
}

function moveBetween(before: TableView["board"], after: TableView["board"]): Cue[] {
  if (before.game === "dice" && after.game === "dice") {
    if (after.rolls_thrown === before.rolls_thrown) return ["bank"];
    const tone = after.roll?.tone ?? "plain";
    return tone === "plain" ? ["roll"] : ["roll", tone];
  }
  if (before.game === "cards" && after.game === "cards") {
    if (after.deal_number !== before.deal_number) return ["deal"];
    return [after.total_passes > before.total_passes ? "pass" : "card"];
  }
  return [];
}
