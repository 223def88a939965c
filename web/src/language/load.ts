/** Which language the page is in, from its load to the next. English is built in. */
import type { Catalogue, LocalGame } from "../../generated/routes";
import { settings } from "../storage/settings";

/** All that one language has. `made` replaces the files of `generated/`, by name. */
interface Bundle {
  catalogue: Catalogue;
  made: Record<string, unknown>;
  local_game: LocalGame | null;
}

const PATIENCE_MS = 15_000;

export const NAMES: Record<string, string> = {
  en: "English",
  ...Object.fromEntries(Object.entries(LANGUAGES).map(([code, { name }]) => [code, name])),
};

export const language = { code: "en", bundle: null as Bundle | null, failed: false };

/** The choice in Settings, or else the first of the browser's languages that we have. */
export function wantedLanguage(choice = settings.peek().language): string {
  const asked = [choice, ...navigator.languages.flatMap((tag) => [tag, tag.split("-")[0] ?? ""])];
  return asked.find((code) => Object.hasOwn(NAMES, code)) ?? "en";
}

export async function fetchBundle(code: string): Promise<Bundle | null> {
  const file = LANGUAGES[code]?.file;
  if (!file) return null;
  const answer = await fetch(file.name, { signal: AbortSignal.timeout(PATIENCE_MS) });
  return answer.json();
}

export async function loadLanguage(): Promise<void> {
  const code = wantedLanguage();
  try {
    Object.assign(language, { bundle: await fetchBundle(code), code });
  } catch {
    language.failed = true;
  }
  document.documentElement.lang = language.code;
}
