/** Lists, percentages and the week, as the page's language has them. */
import { language } from "./load";
import { number } from "./words";

/** A list with no "and", where the language allows. */
export function enumerated(items: string[]): string {
  return new Intl.ListFormat(language.code, { style: "narrow" }).format(items);
}

export function percent(outOf100: number): string {
  return number(outOf100 / 100, { style: "percent", maximumFractionDigits: 1 });
}

/** For browsers that cannot tell. */
const SUNDAY_FIRST = ["hi", "ja"];

/** From 1 for Monday to 7 for Sunday. Our English is British. */
export function firstWeekday(): number {
  const locale: { language: string; getWeekInfo?: () => { firstDay: number } } = new Intl.Locale(
    language.code === "en" ? "en-GB" : language.code,
  );
  return locale.getWeekInfo?.().firstDay ?? (SUNDAY_FIRST.includes(locale.language) ? 7 : 1);
}
