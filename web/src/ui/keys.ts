import { useLayoutEffect } from "preact/hooks";

/** The letter typed, or on a layout with no Latin letters, the one that QWERTY has in that place. */
function letterOf({ key, code }: KeyboardEvent): string {
  const isLatin = key !== "Process" && /^[\p{ASCII}\p{Script=Latin}]+$/u.test(key);
  return (isLatin ? key : code.replace("Key", "")).toLowerCase();
}

export function useKeys(keys: Record<string, () => void>): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      if (document.querySelector("dialog[open]")) return;
      if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      keys[letterOf(event)]?.();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}
