import { language } from "../language/current";
import { number } from "../language/figures";
import { _ } from "../language/words";

export function capitalised(word: string): string {
  return word.charAt(0).toLocaleUpperCase(language.code) + word.slice(1);
}

/** So that a line does not break within "Bot 5 (45)". */
export function numbersAttached(text: string): string {
  return text.replace(/ (?=\(?\d)/g, "\u00a0");
}

export function signed(change: number): string {
  return number(change, { signDisplay: "always", useGrouping: false });
}

export function withFullStop(sentence: string): string {
  // Translators: puts your language's full stop on a heading, such as “Your turn”.
  return _("{sentence}.", { sentence });
}

export function inFull({ headline, detail }: { headline: string; detail: string }): string {
  return `${withFullStop(headline)} ${detail}`;
}
