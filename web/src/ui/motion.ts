/** Motion that needs measuring, and so cannot be left to a style sheet. None of it holds up a tap. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";

const COUNT_MS = 600;

export const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** The transform that would put what is at `place` over `from`, at that size. */
export function over(from: DOMRect, place: DOMRect): string {
  const across = from.x + from.width / 2 - (place.x + place.width / 2);
  const down = from.y + from.height / 2 - (place.y + place.height / 2);
  return `translate(${across}px, ${down}px) scale(${from.height / place.height})`;
}

/** What `value` was before `moment` last changed, or null if it never has. */
export function useBefore<T>(value: T, moment: unknown): T | null {
  const seen = useRef({ moment, value, before: null as T | null });
  const { current } = seen;
  const before = current.moment === moment ? current.before : current.value;
  seen.current = { moment, value, before };
  return before;
}

/** A number that runs to each new value. */
export function useCountUp(value: number): number {
  const [passing, setPassing] = useState(value);
  useLayoutEffect(() => {
    if (passing === value) return;
    if (isStill()) return setPassing(value);
    const start = performance.now();
    let frame = requestAnimationFrame(function step() {
      const left = Math.max(0, 1 - (performance.now() - start) / COUNT_MS);
      setPassing(Math.round(value + (passing - value) * left ** 2));
      if (left) frame = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(frame);
  }, [value]);
  return passing;
}
