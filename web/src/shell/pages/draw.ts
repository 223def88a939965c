/** The build's way in. Like `boot.ts`, it settles the language before any module speaks it. */
import { type Bundle, language } from "../../language/current";

export async function draw(code: string, bundle: Bundle | null, files: PageFiles) {
  Object.assign(language, { code, locale: code, bundle });
  const { pageHtml } = await import("./document");
  return pageHtml(files);
}
