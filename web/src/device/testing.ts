/** A stand-in for the engine, for the unit tests: each question waits until a test answers it. */
import { signal } from "@preact/signals";
import { vi } from "vitest";
import type { Stored, Update } from "../../generated/routes";

interface Asked {
  route: string;
  args: { stored: Stored } & Record<string, unknown>;
  answer(update?: Partial<Update>, rest?: object): Promise<void>;
  refuse(reason: string): Promise<void>;
}

const IDLE = { is_under_way: false, was_played: false };

/** Lets every promise that can settle do so. */
export const settle = () => new Promise<void>((resolve) => setTimeout(resolve));

export function storedByAnotherTab(key: string, text: string): void {
  localStorage.setItem(key, text);
  dispatchEvent(new StorageEvent("storage", { key }));
}

/** Call it before importing what is under test, which then starts on an empty device. */
export function fakeEngine(state = "ready") {
  const waiting: Asked[] = [];
  let revisions = 0;
  const call = (route: string, args: Asked["args"]) =>
    new Promise((resolve, reject) => {
      const answer: Asked["answer"] = (changes, rest) => {
        const activity = { dice: IDLE, cards: IDLE };
        const plain = { writes: [], apologies: [], activity, awaits_grade: false };
        resolve({ update: { revision: `r${++revisions}`, ...plain, ...changes }, ...rest });
        return settle();
      };
      const refuse = (reason: string) => {
        reject(new Error(reason));
        return settle();
      };
      waiting.push({ route, args, answer, refuse });
    });
  localStorage.clear();
  vi.resetModules();
  const engineStatus = signal({ state });
  vi.doMock("../engine/client", () => ({ BUILD_ID: "build", call, engineStatus }));
  return {
    waiting,
    /** The oldest question that has no answer yet. */
    async next(): Promise<Asked> {
      await settle();
      const asked = waiting.shift();
      if (!asked) throw new Error("Nothing was asked.");
      return asked;
    },
  };
}
