import { useEffect, useState } from "preact/hooks";
import type { Calendar } from "../../../generated/routes";
import { useLedger } from "../../device/use-ledger";
import { BUILD_ID } from "../../engine/client";
import { CACHE_SUFFIX, readStoredObject, tryToStore } from "../../storage/local";
import { today } from "../../ui/dates";

const CACHE = `sevens.daily${CACHE_SUFFIX}`;
const CLOCK_CHECK_MS = 1000;

/** Today's date. A timer set for midnight would be late on a device that slept, so it is polled. */
export function useToday(): string {
  const [day, setDay] = useState(today);
  useEffect(() => {
    const timer = setInterval(() => setDay(today()), CLOCK_CHECK_MS);
    return () => clearInterval(timer);
  }, []);
  return day;
}

/** The month of the chosen day. Until the engine answers, today's is the one that it last gave. */
export function useCalendar(now: string, chosen: string): Calendar | null {
  const stamp = [BUILD_ID, now, chosen].join();
  const view = useLedger("dailies.calendar", { chosen }, now).value?.view;
  useEffect(() => {
    if (view?.cards[0]?.day === now) tryToStore(CACHE, JSON.stringify({ stamp, view }));
  }, [view]);
  const cached = readStoredObject(CACHE);
  return view ?? (cached.stamp === stamp ? (cached.view as Calendar) : null);
}
