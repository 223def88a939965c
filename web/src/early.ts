/**
 * Runs before the first paint, so that nobody glimpses the wrong theme, language or screen in the
 * HTML that the build made. It holds up that paint, so it imports no library.
 */
import { wantedLanguage } from "./language/choice";
import { namesAScreen, page } from "./language/page";

function storedSettings(): { language?: string; theme?: string } {
  try {
    return { ...JSON.parse(localStorage.getItem("sevens.settings") ?? "{}") };
  } catch {
    return {};
  }
}

const html = document.documentElement;
const { language = "", theme = "system" } = storedSettings();

html.dataset.theme = theme;
if (namesAScreen() || wantedLanguage(page.language || language) !== html.lang) {
  html.toggleAttribute("data-elsewhere", true);
}

// Search engines accept only whole addresses here, and the build may not know the site's.
for (const link of document.querySelectorAll<HTMLLinkElement>("link[hreflang]")) {
  link.setAttribute("href", link.href);
}
