/** Sentences for the gettext catalogue. Each is written whole, with named places for what varies. */
import type { ComponentChild } from "preact";
import { language } from "./current";
import { number, withLocalFigures } from "./figures";

type Places = Record<string, string | number>;

/** Past this, every language's plurals repeat by the hundred. */
const PLURALS_LISTED = 200;
const PLACE = /\{(\w+)\}/g;

const formsOf = (message: string) => language.bundle?.catalogue.messages[message];

function filled(message: string, places: Places): string {
  return message.replace(PLACE, (whole, name) => {
    const value = places[name] ?? whole;
    return typeof value === "number" ? number(value) : value;
  });
}

export function _(message: string, places: Places = {}): string {
  return filled(formsOf(message)?.[0] ?? message, places);
}

/** The message that suits `n`, which is also its place `{n}`. */
export function ngettext(one: string, many: string, n: number, places: Places = {}): string {
  const listed = Math.abs(n) < PLURALS_LISTED ? Math.abs(n) : 100 + (Math.abs(n) % 100);
  const found = formsOf(one)?.[Number(language.bundle?.catalogue.plurals[listed])];
  return filled(found ?? (n === 1 ? one : many), { n, ...places });
}

/** For a sentence whose places hold elements, such as a link. */
export function rich(message: string, places: Record<string, ComponentChild>): ComponentChild[] {
  const parts = (formsOf(message)?.[0] ?? message).split(PLACE);
  return parts.map((part, at) => (at % 2 ? places[part] : part));
}

export function listed(items: string[]): string {
  return new Intl.ListFormat(language.code === "en" ? "en-GB" : language.code).format(items);
}

/** What the build made in this language, in place of a file of `generated/`. */
export function inLanguage<Made>(name: string, english: Made): Made {
  return withLocalFigures(language.bundle?.made[name] as Made | undefined) ?? english;
}
