import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../ui/notices";
import {
  ask,
  followGrades,
  followOtherTabs,
  type Gives,
  type LedgerRoute,
  type Takes,
} from "./ledger";

/**
 * A route's answer, kept up to date with grades and other tabs. It is asked again when `subject`
 * changes, and the last answer stays until the next arrives.
 */
export function useLedger<Route extends LedgerRoute>(
  route: Route,
  args: Takes<Route>,
  subject: unknown = "",
) {
  const [answer, setAnswer] = useState<{ value?: Gives<Route>; error?: string }>({});
  useEffect(() => {
    let isShown = true;
    let isDue = false;
    let asking = Promise.resolve();
    // However fast another tab plays, one question is out and at most one waits.
    const refresh = () => {
      if (isDue) return;
      isDue = true;
      asking = asking.then(async () => {
        isDue = false;
        const next = await ask(route, args).then(
          (value) => ({ value }),
          (error) => ({ error: messageOf(error) }),
        );
        if (isShown) setAnswer(next);
      });
    };
    refresh();
    const stops = [followGrades(refresh), followOtherTabs(refresh)];
    return () => {
      isShown = false;
      for (const stop of stops) stop();
    };
  }, [route, JSON.stringify(args), subject]);
  return answer;
}
