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

let here = { step: 0, address: "", forSheet: false };
let closeSheet: (() => void) | null = null;

function arrive(): void {
  const entry: Entry = history.state ?? { step: here.step + 1 };
  history.replaceState(entry, "");
  here = { step: entry.step, address: location.href, forSheet: Boolean(entry.forSheet) };
}

/** Changes the address in place, as a screen's settings do. The screen is not told. */
export function replaceAddress(address: string): void {
  history.replaceState(history.state, "", address);
  here.address = location.href;
}

const screenOf = (address: string) => address.replace(/(#[^?]*)\?.*/, "$1");

arrive();
addEventListener("popstate", ({ state }) => {
  const left = here;
  arrive();
  // A link makes a new entry, which has no state yet.
  if (!state) return;
  // A sheet's entry and the one beneath it are one place, so the latest settings hold for both.
  if ((left.forSheet || here.forSheet) && screenOf(left.address) === screenOf(here.address)) {
    replaceAddress(left.address);
  }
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
