import { useEffect, useState } from "preact/hooks";
import { messageOf } from "./notices";

interface Answer<T> {
  value?: T;
  problem?: string;
}

/** The answer to a question for the engine, asked again whenever the inputs change. */
export function useAnswer<T>(ask: () => Promise<T>, inputs: unknown[]): Answer<T> {
  const [answer, setAnswer] = useState<Answer<T>>({});
  useEffect(() => {
    let wanted = true;
    ask().then(
      (value) => wanted && setAnswer({ value }),
      (error) => wanted && setAnswer({ problem: messageOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return answer;
}
