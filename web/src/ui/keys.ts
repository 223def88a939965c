import { useEffect } from "preact/hooks";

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
