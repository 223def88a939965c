/**
 * Gives an open sheet an entry in the history, so that Back closes it. The entry outlives the
 * sheet, since going back to drop it would race with whatever the player does next. Back and
 * Forward step over an entry that would change nothing.
 */
import { useLayoutEffect, useRef } from "preact/hooks";

interface Entry {
  /** Grows along the history, which tells Back from Forward. */
  step: number;
  forSheet?: boolean;
}

let here = { step: 0, address: "" };
let closeSheet: (() => void) | null = null;

function arrive(): void {
  const entry: Entry = history.state ?? { step: here.step + 1 };
  history.replaceState(entry, "");
  here = { step: entry.step, address: location.href };
}

arrive();
addEventListener("popstate", ({ state }) => {
  const left = here;
  arrive();
  // A link makes a new entry, which has no state yet.
  if (!state) return;
  if (closeSheet) closeSheet();
  else if (here.address === left.address && here.step !== left.step) {
    history.go(Math.sign(here.step - left.step));
  }
});

export function useBackToClose(onBack: () => void): void {
  const latest = useRef(onBack);
  latest.current = onBack;
  useLayoutEffect(() => {
    const close = () => latest.current();
    closeSheet = close;
    if (!history.state?.forSheet) {
      history.pushState({ step: here.step + 1, forSheet: true } satisfies Entry, "");
      arrive();
    }
    return () => {
      if (closeSheet === close) closeSheet = null;
    };
  }, []);
}
