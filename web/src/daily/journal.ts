/** The page's side of the journal, which holds the latest games and the dailies' results. */
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Calendar, Outcome, OutcomeReply } from "../../generated/routes";
import { BUILD_ID } from "../engine/client";
import type { Session } from "../play/session";
import { Store } from "../play/store";
import { question } from "../play/transport";
import { useKept } from "../play/use-kept";
import { CACHE_SUFFIX, readStoredObject, tryToStore } from "../storage/local";
import { today } from "../ui/dates";

export const JOURNAL = { journal: "sevens.journal" };
const CACHE = `sevens.daily${CACHE_SUFFIX}`;

/** Today's date, which changes on an open page when the player comes back to it next morning. */
export function useToday(): string {
  const [day, setDay] = useState(today);
  useEffect(() => {
    const check = () => setDay(today());
    document.addEventListener("visibilitychange", check);
    return () => document.removeEventListener("visibilitychange", check);
  }, []);
  return day;
}

/** Until the engine answers, today's is the one that it last gave. */
export function useCalendar(now: string, chosen: string): Calendar | null {
  const stamp = [BUILD_ID, now, chosen].join();
  const { view } = useKept(JOURNAL, question("journal.calendar", { today: now, chosen }), stamp);
  useEffect(() => {
    if (view?.cards[0]?.day === now) tryToStore(CACHE, JSON.stringify({ stamp, view }));
  }, [view]);
  const cached = readStoredObject(CACHE);
  return view ?? (cached.stamp === stamp ? (cached.view as Calendar) : null);
}

/** Enters the game in the journal once it is over, and gives its grade. */
export function useOutcome(session: Session): Outcome | null {
  const { id, turn, phase } = session.view.value;
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  // Not after the next frame, by when the player may have left the table.
  useLayoutEffect(() => {
    if (phase !== "over") return;
    let shown = true;
    const show = ({ view }: OutcomeReply) => shown && setOutcome(view);
    void session.settledSave().then((save) => {
      if (!save) return;
      void new Store(JOURNAL, question("journal.note", { save, today: today() }), show).refresh();
    });
    return () => {
      shown = false;
      setOutcome(null);
    };
  }, [session, id, turn, phase]);
  return outcome;
}
