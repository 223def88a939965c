/** A view's settings live in its address, so that they survive a reload and can be bookmarked. */
import { type Signal, signal } from "@preact/signals";
import { replaceAddress } from "../ui/history";

export type Setting<Value = unknown> = Signal<Value> & {
  parameter: string;
  /** Takes the value that an address gives, unless it makes no sense. */
  take(text: string): void;
};

export function setting<Value>(
  parameter: string,
  initial: Value,
  read: (text: string) => Value | undefined,
): Setting<Value> {
  const held = signal(initial);
  const take = (text: string) => {
    held.value = read(text.trim()) ?? held.peek();
  };
  return Object.assign(held, { parameter, take });
}

export function numberSetting(parameter: string, initial: number, min: number, max: number) {
  return setting(parameter, initial, (text) => {
    const number = Number.parseFloat(text);
    return Number.isInteger(number) && number >= min && number <= max ? number : undefined;
  });
}

export function choiceSetting<Value>(parameter: string, initial: Value, choices: readonly Value[]) {
  return setting(parameter, initial, (text) => choices.find((choice) => `${choice}` === text));
}

export const switchSetting = (parameter: string) => choiceSetting(parameter, false, [false, true]);

/** Safari throws at 100 changes of address in ten seconds, which a dragged slider would reach. */
const PROMPT_WRITES = 30;
const WINDOW_MS = 10_000;
const SLOW_WRITE_MS = 250;
let recentWrites = 0;

/** Returns a function that drops the write, if it is still waiting. */
export function writeAddress(address: string): () => void {
  const before = location.hash;
  const write = () => {
    if (location.hash !== before || before === address) return;
    replaceAddress(address);
    recentWrites++;
    setTimeout(() => recentWrites--, WINDOW_MS);
  };
  if (recentWrites < PROMPT_WRITES) write();
  const timer = setTimeout(write, SLOW_WRITE_MS);
  return () => clearTimeout(timer);
}
