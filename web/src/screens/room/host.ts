/** Finding out whether the page came from a host, which has rooms. */

import { useEffect, useState } from "preact/hooks";
import { linkTo } from "../../language/page";

const ASK_AGAIN_MS = 2000;
const PATIENCE_MS = 5000;

/** What a code is made of, and the host's name on a home network, if it gave one. */
export interface Host {
  letters: string;
  length: number;
  local_name: string;
}

/** A copy with "none" is sent no socket. One that is "silent" is asked again. */
type Answer = Host | "none" | "silent";

async function askHost(): Promise<Answer> {
  try {
    const answer = await fetch(linkTo("rooms"), { signal: AbortSignal.timeout(PATIENCE_MS) });
    // A proxy's way of saying that the host is down.
    if (answer.status >= 500) return "silent";
    const about = await answer.json().catch(() => null);
    return about?.letters ? about : "none";
  } catch {
    return "silent";
  }
}

export function useHost(): Answer | "asking" {
  const [host, setHost] = useState<Answer | "asking">("asking");
  useEffect(() => {
    let timer = 0;
    let isWanted = true;
    const ask = async () => {
      const answer = await askHost();
      if (!isWanted) return;
      setHost(answer);
      if (answer === "silent") timer = window.setTimeout(ask, ASK_AGAIN_MS);
    };
    void ask();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, []);
  return host;
}
