import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { TableView } from "../../generated/routes";
import { route } from "../shell/route";
import { announce } from "../ui/announce";
import { inFull, withFullStop } from "../ui/words";
import { openLink, playDaily } from "./actions";
import type { Session } from "./session";

/** Acts on `#/GAME/link/TOKEN` and `#/GAME/daily/DAY`, then leaves the plain address. */
export function useArrival(session: Session): void {
  const { section, detail } = route.value;
  useEffect(() => {
    const daily = section === "daily";
    if (!daily && section !== "link") return;
    const address = location.hash;
    void (daily ? playDaily(session, detail || undefined) : openLink(session, detail)).then(() => {
      if (location.hash === address) location.replace(`#/${session.game}`);
    });
  }, [session, section, detail]);
}

export function useAnnouncements(view: TableView): void {
  const prompted = useRef("");
  const { id, turn, note, prompt, result } = view;
  useEffect(() => {
    if (!id) return;
    const newTurn = prompt !== prompted.current && view.phase !== "bot";
    prompted.current = prompt;
    const ending = result ? inFull(result) : newTurn ? withFullStop(prompt) : "";
    announce(`${note} ${ending}`.trim());
  }, [id, turn]);
}

/** When a redraw removes or spends the focused control, focuses the best one that is left. */
export function useKeptFocus(): void {
  const focused = useRef<Element | null>(null);
  useEffect(() => {
    const listener = (event: FocusEvent) => {
      focused.current = event.target instanceof Element ? event.target : null;
    };
    addEventListener("focusin", listener);
    return () => removeEventListener("focusin", listener);
  }, []);
  useLayoutEffect(() => {
    const last = focused.current;
    if (!last || document.querySelector("dialog[open]")) return;
    const lost = !last.isConnected && document.activeElement === document.body;
    const parked =
      last === document.activeElement &&
      last.matches("[data-focus='parked'], [data-focus='spent']");
    if (!lost && !parked) return;
    const find = (rank: string) => document.querySelector<HTMLElement>(`[data-focus='${rank}']`);
    (find("first") ?? find("move") ?? find("parked"))?.focus({ preventScroll: true });
  });
}

/** The save as it stood when a screen opened, once everything asked for before then was done. */
export function useSettledSave(session: Session): string | null {
  const [save, setSave] = useState<string | null>(null);
  useEffect(() => void session.settledSave().then(setSave), [session]);
  return save;
}
