/** Lists, percentages and the week, as the reader's language and region have them. */

import { language } from "./current";
import { number } from "./figures";

/** A list with no "and", where the language allows. */
export function enumerated(items: string[]): string {
  return new Intl.ListFormat(language.code, { style: "narrow" }).format(items);
}

export function percent(outOf100: number): string {
  return number(outOf100 / 100, { style: "percent", maximumFractionDigits: 1 });
}

/** Unicode's regions whose week starts on Sunday, for browsers that cannot tell. */
const SUNDAY_FIRST = new Set(
  `AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH MM MO MT MX MZ
   NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW`.split(/\s+/),
);

/** From 1 for Monday to 7 for Sunday. English with no region is British. */
export function firstWeekday(): number {
  const locale: { region?: string | undefined; getWeekInfo?: () => { firstDay: number } } =
    new Intl.Locale(language.locale === "en" ? "en-GB" : language.locale).maximize();
  return locale.getWeekInfo?.().firstDay ?? (SUNDAY_FIRST.has(locale.region ?? "") ? 7 : 1);
}
