import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../ui/notices";
import { sleep } from "../../ui/timing";

export interface Job<State> {
  state: State | null;
  running: boolean;
  error: string;
  start(step: (soFar: State | null) => Promise<State>, pauseMs?: number): void;
  cancel(): void;
}

/**
 * Long work in short steps, so that the games can use the engine in between.
 * Leaving the view cancels it, and a change in `inputs` also clears its result.
 */
export function useJob<State extends { progress: number }>(inputs: unknown): Job<State> {
  const key = JSON.stringify(inputs);
  const idle = { key, state: null as State | null, running: false, error: "" };
  const [latest, setLatest] = useState(idle);
  const runs = useRef(0);
  // Not after the next frame, which could cancel a run that was begun on the new inputs.
  useLayoutEffect(() => cancel, [key]);

  async function start(step: (soFar: State | null) => Promise<State>, pauseMs = 0) {
    const run = ++runs.current;
    let state: State | null = null;
    setLatest({ ...idle, running: true });
    try {
      while (state === null || state.progress < 1) {
        const pause = sleep(state ? pauseMs : 0);
        state = await step(state);
        await pause;
        if (run !== runs.current) return;
        setLatest({ ...idle, state, running: state.progress < 1 });
      }
    } catch (error) {
      if (run === runs.current) setLatest({ ...idle, error: messageOf(error) });
    }
  }

  function cancel() {
    runs.current++;
    setLatest((last) => ({ ...last, running: false }));
  }

  const { state, running, error } = latest.key === key ? latest : idle;
  return { state, running, error, start: (step, pauseMs) => void start(step, pauseMs), cancel };
}
