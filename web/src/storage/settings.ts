import { signal } from "@preact/signals";
import { readStoredObject, watchStored, writeStored } from "./local";

const KEY = "sevens.settings";
const VERSION = 1;

/** What each pace multiplies the computer's pauses by. */
export const PACES = { slow: 1.8, normal: 1, fast: 0.4, instant: 0 };
export const THEMES = ["system", "light", "dark"] as const;

export interface Settings {
  theme: (typeof THEMES)[number];
  pace: keyof typeof PACES;
}

function load(): Settings {
  const { theme, pace } = readStoredObject(KEY);
  const paces = Object.keys(PACES) as Settings["pace"][];
  return {
    theme: THEMES.find((known) => known === theme) ?? "system",
    pace: paces.find((known) => known === pace) ?? "normal",
  };
}

export const settings = signal(load());

watchStored([KEY], () => {
  settings.value = load();
});

export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.value, ...change };
  // Keeps whatever a later version has stored beside these.
  writeStored(KEY, JSON.stringify({ version: VERSION, ...readStoredObject(KEY), ...change }));
}
