/** The keys that a presenter's clicker sends. */
import { useLayoutEffect } from "preact/hooks";

const FORWARD = ["PageDown", "ArrowRight", "ArrowDown", " "];
const BACK = ["PageUp", "ArrowLeft", "ArrowUp"];

/** A tap leaves the focus on a control, but does not mean that the next key is for it. */
let tapped: EventTarget | null = null;
addEventListener("pointerdown", ({ target }) => {
  tapped = target;
});

function isForControl({ key, target }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLElement) || key.startsWith("Page")) return false;
  // A field that is left empty after an entry has no use for the sideways arrows.
  if ("value" in target && target.value === "" && /Left|Right/.test(key)) return false;
  if (target.matches("textarea, select, input:not([type=range], [type=checkbox])")) return true;
  if (tapped instanceof Node && (target.closest("label") ?? target).contains(tapped)) return false;
  return target.matches(key === " " ? "button, [type=checkbox]" : "[type=range], .table-scroll");
}

/** Presses whatever on the screen is waiting for the clicker, and says whether anything was. */
export function pressCue(): boolean {
  const cue = document.querySelector<HTMLElement>("[data-cue], .classroom-go");
  cue?.focus({ preventScroll: true });
  cue?.click();
  return cue !== null;
}

/** `step` returns whether it used the key. Going forward is 1, and going back is -1. */
export function useClicker(step: (by: 1 | -1) => boolean): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
      if (key === "Tab") tapped = null;
      if (event.defaultPrevented || ctrlKey || metaKey || altKey) return;
      if (![...FORWARD, ...BACK].includes(key)) return;
      if (document.querySelector("dialog[open]") || isForControl(event)) return;
      const by = BACK.includes(key) || (shiftKey && key === " ") ? -1 : 1;
      // A held key would give the answer away.
      if (event.repeat || step(by)) event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}
