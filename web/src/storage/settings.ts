import { signal } from "@preact/signals";
import { readStoredObject, watchStored, writeStored } from "./local";

const KEY = "sevens.settings";
const VERSION = 1;

/** What each pace multiplies the computer's pauses by. */
export const PACES = { slow: 1.8, normal: 1, fast: 0.4, instant: 0 };
const THEMES = ["system", "light", "dark"] as const;

export interface Settings {
  /** A code, or empty to follow the browser. */
  language: string;
  theme: (typeof THEMES)[number];
  pace: keyof typeof PACES;
  /** No sound, and no vibration. */
  muted: boolean;
  autoPass: boolean;
  autoFinish: boolean;
}

function load(): Settings {
  const { language, theme, pace, muted, autoPass, autoFinish } = readStoredObject(KEY);
  const paces = Object.keys(PACES) as Settings["pace"][];
  return {
    language: typeof language === "string" ? language : "",
    theme: THEMES.find((known) => known === theme) ?? "system",
    pace: paces.find((known) => known === pace) ?? "normal",
    muted: muted === true,
    autoPass: autoPass === true,
    autoFinish: autoFinish === true,
  };
}

export const settings = signal(load());
/** Nothing moves by itself at a table while Settings covers it. */
export const settingsOpen = signal(false);

watchStored([KEY], () => {
  settings.value = load();
});

export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.value, ...change };
  // Keeps whatever a later version has stored beside these.
  writeStored(KEY, JSON.stringify({ version: VERSION, ...readStoredObject(KEY), ...change }));
}
