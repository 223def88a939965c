// Asks the browser not to erase games and records when it is short of space.
import { sessions } from "./session";

let asked = false;

/** Firefox puts the question to the player, so call this only once there is something to keep. */
export function askToPersist(): void {
  if (!asked) navigator.storage?.persist?.().catch(() => {});
  asked = true;
}

export function persistWhenAGameEnds(): void {
  for (const session of Object.values(sessions)) {
    let underWay = false;
    session.view.subscribe(({ begun, phase }) => {
      if (underWay && phase === "over") askToPersist();
      underWay = begun && phase !== "over";
    });
  }
}
