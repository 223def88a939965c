/** The languages that the site has, and the one that suits a reader. */

export const NAMES: Record<string, string> = {
  en: "English",
  ...Object.fromEntries(Object.entries(LANGUAGES).map(([code, { name }]) => [code, name])),
};

const withoutRegion = (tag: string) => tag.split("-")[0] ?? "";

export const formsOfLanguage = (tag: string, among: readonly string[]) =>
  among.filter((other) => withoutRegion(other) === withoutRegion(tag));

/** The reader's choice, or else the first of the browser's languages that we have. */
export function wantedLanguage(choice: string): string {
  const ours = Object.keys(NAMES);
  const nearest = (tag: string) => [tag, withoutRegion(tag), ...formsOfLanguage(tag, ours)];
  const asked = [choice, ...navigator.languages.flatMap(nearest)];
  return asked.find((code) => Object.hasOwn(NAMES, code)) ?? "en";
}
