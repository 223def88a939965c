import { computed, signal } from "@preact/signals";
import type { RuleField } from "../../generated/routes";
import { opening } from "../play/opening";
import { type Rules, shownRules } from "../rules/offer";
import { storedText } from "../storage/local";

export const RULE_FIELDS = opening.games.dice.rules;

/** A query string, such as `game=pig&target=100`. */
const stored = storedText("sevens.lab.rules.v1");

/** Null for anything that the chooser could not have stored. */
function readValue({ kind, choices, span }: RuleField, text: string): Rules[string] | null {
  if (kind === "switch") return text === "true";
  if (!span) return choices.find(({ value }) => `${value}` === text)?.value ?? null;
  const number = Number(text);
  return Number.isInteger(number) && number >= span[0] && number <= span[1] ? number : null;
}

/** All that was chosen, including rules that the chosen game hides. */
export const wantedRules = computed(() => {
  const texts = new URLSearchParams(stored.text.value);
  // The first release wrote `game=classic` or `game=bust` for Sevens Out. Bust is the default
  // here, because under classic there is no decision to teach.
  const wanted: Rules = { bust: texts.get("game") !== "classic" };
  for (const field of RULE_FIELDS) {
    const text = texts.get(field.name);
    const value = text === null ? null : readValue(field, text);
    if (value !== null) wanted[field.name] = value;
  }
  return wanted;
});

export const labRules = computed(() => shownRules(RULE_FIELDS, wantedRules.value));

export function chooseRules(wanted: Rules): void {
  const texts = Object.entries(wanted).map(([name, value]) => [name, `${value}`]);
  stored.change(new URLSearchParams(texts).toString());
}

export function freshSeed(): string {
  const [random = 0] = crypto.getRandomValues(new Uint16Array(1));
  return `${random}`;
}

/** Shared by the views, so that a lesson carries its choices from one to the next. */
export const stopAt = signal(25);
export const seed = signal(freshSeed());
export const HIGHEST_STOP = 100;
