import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

type Root = RefObject<HTMLElement | null>;

/** Left and right step through the moves, unless a field or another sheet has the keys. */
export function useArrows(root: Root, step: (way: "previous" | "next") => void): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const { key, target, altKey, ctrlKey, metaKey } = event;
      if ((key !== "ArrowLeft" && key !== "ArrowRight") || altKey || ctrlKey || metaKey) return;
      if (target instanceof Element && target.closest("input, select, textarea")) return;
      if (document.querySelector("dialog[open]") !== root.current?.closest("dialog")) return;
      event.preventDefault();
      step(key === "ArrowLeft" ? "previous" : "next");
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}

/** A card that is played takes the keyboard's focus with it, so the next move's is given it. */
export function useFocusOnMoves(root: Root): void {
  const wasOnAMove = useRef(false);
  const focused = document.activeElement;
  if (focused !== document.body) wasOnAMove.current = Boolean(focused?.closest(".diagram"));
  useLayoutEffect(() => {
    if (!wasOnAMove.current || document.activeElement !== document.body) return;
    root.current?.querySelector<HTMLElement>(".diagram button")?.focus({ preventScroll: true });
  });
}
