/** Which language the page is in, from its load to the next. English is built in. */
import { settings } from "../storage/settings";
import { formsOfLanguage, wantedLanguage } from "./choice";
import { type Bundle, language } from "./current";
import { linkTo, page } from "./page";

const PATIENCE_MS = 15_000;

export async function fetchBundle(code: string): Promise<Bundle | null> {
  const file = LANGUAGES[code]?.file;
  if (!file) return null;
  const answer = await fetch(linkTo(file.name), { signal: AbortSignal.timeout(PATIENCE_MS) });
  return answer.json();
}

export async function loadLanguage(): Promise<void> {
  const code = wantedLanguage(page.language || settings.peek().language);
  try {
    Object.assign(language, { bundle: await fetchBundle(code), code });
  } catch {
    language.failed = true;
  }
  const [asked = ""] = formsOfLanguage(language.code, navigator.languages);
  // `Intl` throws at a tag that is not well formed, such as the `en-US@posix` of some systems.
  language.locale = /^[a-z]+(-[A-Z][a-z]{3})?-([A-Z]{2}|\d{3})$/.test(asked)
    ? asked
    : language.code;
  // Even the same value would have the whole page laid out again.
  const html = document.documentElement;
  if (html.lang !== language.code) html.lang = language.code;
}
