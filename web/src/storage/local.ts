/** Local storage that never throws. What the browser will not keep is held in memory instead. */
import { signal } from "@preact/signals";

const unsaved = new Map<string, string | null>();
const untouchable = new Set<string>();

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

function storeOverCaches(key: string, text: string | null): boolean {
  for (const other of storedKeys("sevens.")) {
    if (other.endsWith(CACHE_SUFFIX)) tryToStore(other, null);
  }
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
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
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
export function watchStored(keys: string[], changed: () => void): () => void {
  const listener = (event: StorageEvent) => {
    if (event.key === null || keys.includes(event.key)) changed();
  };
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}
