/** While the dice tumble, every screen holds still, so that nobody sees a roll before the others. */
import { useEffect, useReducer, useRef } from "preact/hooks";
import type { ClassView } from "../../../generated/routes";
import { rollsOnShow } from "./source";

export const TUMBLE_MS = 650;

function hasNewRoll(shown: ClassView, latest: ClassView): boolean {
  if (latest.is_over || latest.rounds.length < shown.rounds.length) return false;
  const isSameRound = latest.rounds.length === shown.rounds.length;
  return rollsOnShow(latest).length > (isSameRound ? rollsOnShow(shown).length : 0);
}

/** The view to draw: `latest`, except that a new roll is kept back for `ms` after it arrives. */
export function useAfterTumble(latest: ClassView, ms: number): ClassView {
  const shown = useRef(latest);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const isKeptBack = ms > 0 && hasNewRoll(shown.current, latest);
  if (!isKeptBack) shown.current = latest;
  // Each roll has a timer of its own, so that one which follows quickly does not delay it.
  useEffect(() => {
    if (!isKeptBack) return;
    setTimeout(() => {
      if (hasNewRoll(shown.current, latest)) shown.current = latest;
      redraw();
    }, ms);
  }, [isKeptBack, latest.rounds.length, rollsOnShow(latest).length]);
  return shown.current;
}
