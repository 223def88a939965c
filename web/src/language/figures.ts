/** The engine leaves the numbers in its translated words for the page to write. */
import { language } from "./current";

/** As `local_figure` in `sevens/text/words.py` sets one apart: its sign, whole part and decimals. */
const FIGURE = /\ufdd0([^\d\ufdd1]*)([\d,]+)\.?(\d*)([^\ufdd1]*)\ufdd1/g;

/** A number as the reader's region writes it. English keeps to the engine's 1,234.5. */
export function number(value: number, options?: Intl.NumberFormatOptions): string {
  // The first use of `Intl` loads its data, which would hold up the first screen.
  if (!options && /^\d{1,3}$/.test(`${value}`)) return `${value}`;
  const locale = language.code === "en" ? "en" : language.locale;
  return value.toLocaleString(locale, { numberingSystem: "latn", ...options }).replace("-", "−");
}

function written(_figure: string, sign: string, whole: string, decimals: string, unit: string) {
  const value = Number(`${whole.replaceAll(",", "")}.${decimals}`);
  return sign + number(value, { minimumFractionDigits: decimals.length }) + unit;
}

function rewritten(value: unknown): unknown {
  if (typeof value === "string") return value.replace(FIGURE, written);
  if (Array.isArray(value)) return value.map(rewritten);
  if (!value || typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([name, it]) => [name, rewritten(it)]));
}

/** For everything that comes from Python: the engine's answers, a room's news, the build's texts. */
export function withLocalFigures<Value>(value: Value): Value {
  return language.bundle ? (rewritten(value) as Value) : value;
}
