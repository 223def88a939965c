/** Local storage that never throws. What the browser will not keep is held in memory instead. */
import { signal } from "@preact/signals";

const unsaved = new Map<string, string | null>();
const untouchable = new Set<string>();
/** Writes that must reach the device in this order, of which the first has been refused. */
const waiting: { key: string; text: string | null }[] = [];

/** What is stored under a key with this ending can be worked out again. */
export const CACHE_SUFFIX = ".view";

export const cannotSave = signal(false);

export function readStored(key: string): string | null {
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Stores the text, or removes it when null. Returns whether it reached the device. */
export function writeStored(key: string, text: string | null): boolean {
  const saved = !untouchable.has(key) && (tryToStore(key, text) || storeOverCaches(key, text));
  if (saved) unsaved.delete(key);
  else unsaved.set(key, text);
  cannotSave.value = unsaved.size > 0;
  return saved;
}

/**
 * Makes writes of which each rests on those before it. If the device refuses one, the rest wait in
 * memory with it, so that nothing is removed whose copy was not stored. Each call tries them again.
 */
export function writeInOrder(writes: typeof waiting): void {
  for (const write of writes) {
    if (waiting.at(-1)?.key === write.key) waiting.pop();
    waiting.push(write);
  }
  const refused = waiting.findIndex(({ key, text }) => !writeStored(key, text));
  waiting.splice(0, refused < 0 ? waiting.length : refused);
  for (const { key, text } of waiting) unsaved.set(key, text);
}

/** Gives up the writes that are waiting, and removes whatever they would have replaced. */
export function dropWaitingWrites(): void {
  for (const { key } of waiting.splice(0)) writeStored(key, null);
}

export function dropCaches(): void {
  for (const key of storedKeys("sevens.")) {
    if (key.endsWith(CACHE_SUFFIX)) tryToStore(key, null);
  }
}

function storeOverCaches(key: string, text: string | null): boolean {
  dropCaches();
  return tryToStore(key, text);
}

/** For what is not worth a warning, or a place in memory, if it cannot be stored. */
export function tryToStore(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** Leaves what is on the device under this key as it is, for the life of the page. */
export function neverOverwrite(key: string): void {
  untouchable.add(key);
}

export function storedKeys(prefix: string): string[] {
  const keys = new Set([...keysOnDevice(), ...unsaved.keys()]);
  return [...keys].filter((key) => key.startsWith(prefix) && unsaved.get(key) !== null);
}

function keysOnDevice(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

export function readStoredObject(key: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(readStored(key) ?? "{}") };
  } catch {
    return {};
  }
}

/** A text that is on the device as soon as it is changed. */
export function storedText(key: string) {
  const text = signal(readStored(key) ?? "");
  const change = (to: string) => {
    text.value = to;
    writeStored(key, to || null);
  };
  return { text, change };
}

/** Calls back when another tab changes one of these keys. Returns a function that stops it. */
export function watchStored(
  keys: string[] | ((key: string) => boolean),
  changed: () => void,
): () => void {
  const listener = ({ key }: StorageEvent) => {
    if (key === null || (Array.isArray(keys) ? keys.includes(key) : keys(key))) changed();
  };
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}
