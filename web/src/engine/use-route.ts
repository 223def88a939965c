import { useEffect, useRef, useState } from "preact/hooks";
import type { Routes } from "../../generated/routes";
import { messageOf } from "../ui/notices";
import { call } from "./client";

export interface Answer<Value> {
  value?: Value;
  error?: string;
}

/**
 * The engine's answer for these arguments; the last one stays on screen until the next arrives.
 * One question is out at a time, so that dragging a slider never builds a queue.
 * Nothing is asked while `args` is null.
 */
export function useRoute<Route extends keyof Routes>(
  route: Route,
  args: Routes[Route]["takes"] | null,
): Answer<Routes[Route]["gives"]> {
  const [answer, setAnswer] = useState<Answer<Routes[Route]["gives"]>>({});
  const previous = useRef(Promise.resolve());
  useEffect(() => {
    let wanted = true;
    previous.current = previous.current.then(async () => {
      if (!wanted || !args) return;
      try {
        setAnswer({ value: await call(route, args) });
      } catch (error) {
        setAnswer({ error: messageOf(error) });
      }
    });
    return () => {
      wanted = false;
    };
  }, [route, JSON.stringify(args)]);
  return answer;
}
