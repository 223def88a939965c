/** Days are `YYYY-MM-DD`, by the player's own calendar. */
import { language } from "../language/current";

export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const noonOn = (day: string) => new Date(`${day}T12:00`);

const STYLES = {
  short: { day: "numeric", month: "short" },
  long: { weekday: "long", day: "numeric", month: "long" },
  month: { month: "long", year: "numeric" },
  initial: { weekday: "narrow" },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

export function dayWords(day: string, style: keyof typeof STYLES): string {
  return noonOn(day).toLocaleDateString(language.locale, STYLES[style]);
}
