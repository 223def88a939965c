/** When a move makes itself, a bot's or a forced one: after a pause to see what came before. */
import { useEffect, useRef } from "preact/hooks";
import type { TableView } from "../../generated/routes";
import { PACES, settings, settingsOpen } from "../storage/settings";
import { report } from "../ui/notices";
import { sleep } from "../ui/timing";

/** A tab that is watching another one play lets that tab move the bots first. */
const FOLLOWER_WAIT_MS = 2500;
const RETRY_MS = 5000;
const FORCED_MS = 700;

/** The bot thinks during its pause. Its move counts once that is over, if it is still wanted. */
type BotMove = (pause: Promise<void>, wanted: () => boolean) => Promise<unknown>;

/** Plays one move, trying again if it fails. Returns a function that calls it off. */
export function paceBot(seconds: number, following: boolean, move: BotMove): () => void {
  if (settingsOpen.value) return () => {};
  let wanted = true;
  const pauseMs = seconds * 1000 * PACES[settings.value.pace] + (following ? FOLLOWER_WAIT_MS : 0);
  async function attempt(): Promise<void> {
    try {
      await move(sleep(pauseMs), () => wanted);
    } catch (error) {
      if (wanted) report(error);
      await sleep(RETRY_MS);
      if (wanted) await attempt();
    }
  }
  void attempt();
  return () => {
    wanted = false;
  };
}

/** Makes the moves that the engine says are forced, as far as the player has asked for that. */
export function useForcedMoves(
  view: TableView,
  move: (move: string) => unknown,
  covered: boolean,
): void {
  const { id, turn, forced } = view;
  const { autoPass, autoFinish, pace } = settings.value;
  // A move that was just taken back is left alone, or there would be no going back past it.
  const shown = useRef({ id, turn, wentBack: false });
  const last = shown.current;
  if (last.id !== id || last.turn !== turn) {
    shown.current = { id, turn, wentBack: last.id === id && turn < last.turn };
  }
  const asked = forced && ((forced.passes && autoPass) || (forced.ends && autoFinish));
  const due = asked && !covered && !settingsOpen.value && !shown.current.wentBack && forced.move;
  useEffect(() => {
    if (!due) return;
    const timer = setTimeout(() => move(due), FORCED_MS * PACES[pace]);
    return () => clearTimeout(timer);
  }, [id, turn, due]);
}
