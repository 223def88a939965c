/** Pauses. */
import { useLayoutEffect, useState } from "preact/hooks";

export const sleep = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms));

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
