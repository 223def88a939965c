/** Pauses, and guards against taps that come too soon to have been meant. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Longer than the gap in a double click, shorter than a deliberate second tap. */
const DOUBLE_TAP_MS = 400;
/** Taps that were meant for the game are still landing for a moment after a panel covers it. */
const SETTLE_MS = 700;

export const sleep = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms));

/** Wraps a handler so that the second half of a double click does nothing. */
export function useSingleTap(): (action: () => void) => void {
  const last = useRef(Number.NEGATIVE_INFINITY);
  return (action) => {
    if (performance.now() - last.current < DOUBLE_TAP_MS) return;
    last.current = performance.now();
    action();
  };
}

/** True for a while after each new `occasion`, if there is one. */
export function usePause(occasion: string | false, ms: number): boolean {
  const [ended, setEnded] = useState("");
  useLayoutEffect(() => {
    if (!occasion) return setEnded("");
    const timer = setTimeout(() => setEnded(occasion), ms);
    return () => clearTimeout(timer);
  }, [occasion]);
  return occasion !== false && occasion !== ended;
}

export function useSettled(): boolean {
  return !usePause("shown", SETTLE_MS);
}
