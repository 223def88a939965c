import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { TableView } from "../../generated/routes";
import { announce } from "../ui/announce";
import { inFull, withFullStop } from "../ui/words";

/** Reads out each move, then the result or whose turn has come. */
export function useAnnouncements(view: TableView | null): void {
  const prompted = useRef("");
  useEffect(() => {
    if (!view?.id) return;
    const { note, prompt, result } = view;
    const newTurn = prompt !== prompted.current && view.phase !== "bot";
    prompted.current = prompt;
    const next = newTurn ? withFullStop(prompt) : "";
    announce(`${note} ${result ? inFull(result) : next}`.trim());
  }, [view?.id, view?.turn]);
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
