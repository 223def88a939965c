/** When a bot moves: after a pause long enough to see what came before. */
import { PACES, settings } from "../storage/settings";
import { report } from "../ui/notices";
import { sleep } from "../ui/timing";

/** A tab that is watching another one play lets that tab move the bots first. */
const FOLLOWER_WAIT_MS = 2500;
const RETRY_MS = 5000;

/** The bot thinks during its pause. Its move counts once that is over, if it is still wanted. */
type BotMove = (pause: Promise<void>, wanted: () => boolean) => Promise<unknown>;

/** Plays one move, trying again if it fails. Returns a function that calls it off. */
export function paceBot(seconds: number, following: boolean, move: BotMove): () => void {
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
