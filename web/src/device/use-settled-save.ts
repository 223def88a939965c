import { useEffect, useState } from "preact/hooks";
import { report } from "../ui/notices";
import type { Session } from "./session";

/** The save as it stood when a screen opened, once everything asked for before then was done. */
export function useSettledSave(session: Session): string | null {
  const [save, setSave] = useState<string | null>(null);
  useEffect(() => void session.settledSave().then(setSave, report), [session]);
  return save;
}
