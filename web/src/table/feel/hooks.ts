import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { TableView } from "../../../generated/routes";
import { settings } from "../../storage/settings";
import { type Cue, cuesBetween } from "./cues";
import { hush, sound, wake } from "./sound";

/** Milliseconds on, off and on again. */
const VIBRATIONS: Partial<Record<Cue, number[]>> = {
  card: [10],
  roll: [8, 50, 8],
  doubles: [8, 50, 8, 50, 20],
  out: [70],
  bank: [18],
  turn: [40, 60, 40],
  win: [30, 70, 30, 70, 90],
};

/** Firefox before 120 has none. */
const activation: { isActive: boolean; hasBeenActive: boolean } | undefined =
  "userActivation" in navigator ? navigator.userActivation : undefined;

/** The sound and buzz of one's turn coming, for a player who has missed them. */
export function callAttention(): void {
  if (settings.value.muted) return;
  sound(["turn"]);
  if (activation?.hasBeenActive) navigator.vibrate?.(VIBRATIONS.turn ?? []);
}

/** Sounds and vibrates for what has just happened at a table. It needs nothing but the views. */
export function useFeel(view: TableView, { callsYourTurn = false } = {}): void {
  const { muted } = settings.value;
  useEffect(() => {
    if (muted) return;
    if (activation?.isActive) wake();
    const gestures = ["click", "keydown"];
    for (const gesture of gestures) addEventListener(gesture, wake, true);
    return () => {
      for (const gesture of gestures) removeEventListener(gesture, wake, true);
      hush();
    };
  }, [muted]);

  const last = useRef(view);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = view;
    if (muted || document.hidden) return;
    const cues = cuesBetween(before, view);
    if (callsYourTurn && view.phase === "person" && before.phase !== "person") cues.push("turn");
    sound(cues);
    // The hand feels only its own moves, its turn coming, and a win.
    const felt = cues.filter((cue) => before.phase === "person" || cue === "win" || cue === "turn");
    const pattern = felt.flatMap((cue) => (VIBRATIONS[cue] ? [VIBRATIONS[cue]] : [])).at(-1);
    if (pattern && activation?.hasBeenActive) navigator.vibrate?.(pattern);
  }, [view]);
}
