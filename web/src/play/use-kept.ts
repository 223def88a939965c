import { useEffect, useMemo, useState } from "preact/hooks";
import { type Changes, type Kept, Store } from "./store";
import type { Question } from "./transport";

/**
 * The engine's view of some stored texts, kept up to date with other tabs. It is asked again when
 * `subject` changes, and the last view stays until the next arrives.
 */
export function useKept<Slot extends string, Reply extends Changes & { view: unknown }>(
  keys: Record<Slot, string>,
  asked: Question<Kept<Slot>, Reply>,
  subject = "",
) {
  const [view, setView] = useState<Reply["view"] | null>(null);
  const store = useMemo(() => new Store(keys, asked, (reply) => setView(reply.view)), [subject]);
  useEffect(() => store.follow(), [store]);
  return { view, store };
}
