import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { TableView } from "../../generated/routes";
import { route } from "../shell/route";
import { announce } from "../ui/announce";
import { openLink, playDaily } from "./actions";
import type { Session } from "./session";

/** Longer than the gap in a double click, shorter than a deliberate second tap. */
const DOUBLE_TAP_MS = 400;

/** Wraps a handler so that the second half of a double click does nothing. */
export function useSingleTap(): (action: () => void) => void {
  const last = useRef(Number.NEGATIVE_INFINITY);
  return (action) => {
    if (performance.now() - last.current < DOUBLE_TAP_MS) return;
    last.current = performance.now();
    action();
  };
}

export function useKeys(keys: Record<string, () => void>): void {
  useEffect(() => {
    const listener = (event: KeyboardEvent) => {
      if (document.querySelector("dialog[open]")) return;
      // A held Enter would go on pressing whichever button has the focus next.
      if (event.repeat && event.key === "Enter") event.preventDefault();
      if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      keys[event.key.toLowerCase()]?.();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}

/** Acts on `#/GAME/link/TOKEN` and `#/cards/daily`, then leaves the plain address. */
export function useArrival(session: Session): void {
  const { section, detail } = route.value;
  useEffect(() => {
    const daily = section === "daily" && session.game === "cards";
    if (!daily && section !== "link") return;
    const address = location.hash;
    void (daily ? playDaily(session) : openLink(session, detail)).then(() => {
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
    const ending = result ? `${result.headline}. ${result.detail}` : newTurn ? `${prompt}.` : "";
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
