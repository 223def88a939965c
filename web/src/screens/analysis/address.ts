import type { Game } from "../../engine/opening";

/** The address of the analysis board on a position, with any moves that were played from it. */
export function analysisAddress(game: Game, position: string, moves: string[] = []): string {
  const played = moves.length ? `&moves=${moves.join(",")}` : "";
  return `#/${game}/analysis?position=${encodeURIComponent(position)}${played}`;
}
