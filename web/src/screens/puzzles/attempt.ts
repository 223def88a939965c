import { useEffect, useState } from "preact/hooks";
import { ask } from "../../device/ledger";
import { messageOf } from "../../ui/notices";
import { type AskPuzzle, PuzzleSource } from "./source";

/** A fresh attempt at the puzzle at this address, once the engine has set it up. */
export function useAttempt(address: string): { source?: PuzzleSource; error?: string } {
  const [attempt, setAttempt] = useState({});
  useEffect(() => {
    const play: AskPuzzle = async (moves, aid) =>
      (await ask("puzzles.play", { address, moves, aid })).view;
    play([], "none").then(
      (puzzle) => setAttempt({ source: new PuzzleSource(play, puzzle) }),
      (failure) => setAttempt({ error: messageOf(failure) }),
    );
  }, [address]);
  return attempt;
}
