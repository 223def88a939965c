import { computed, signal } from "@preact/signals";
import type { RuleField } from "../../../generated/routes";
import { numberSetting, setting } from "../../classroom/address";
import { opening } from "../../engine/opening";
import { readStored, storedText, tryToStore } from "../../storage/local";
import { type Rules, shownRules } from "../../table/rules/offer";

export const RULE_FIELDS = opening.games.dice.rules;

/** A query string, such as `game=pig&target=100`. */
const stored = storedText("sevens.lab.rules.v1");
/** Rules that an address brought. They hold in this tab, and leave the device's own alone. */
const addressed = signal<string | null>(null);

/** Null for anything that the chooser could not have stored. */
function readValue({ kind, choices, span }: RuleField, text: string): Rules[string] | null {
  if (kind === "switch") return text === "true";
  if (!span) return choices.find(({ value }) => `${value}` === text)?.value ?? null;
  const number = Number(text);
  return Number.isInteger(number) && number >= span[0] && number <= span[1] ? number : null;
}

function readRules(query: string): Rules {
  const texts = new URLSearchParams(query);
  // The first release wrote `game=classic` or `game=bust` for Sevens Out. Bust is the default
  // here, because under classic there is no decision to teach.
  const wanted: Rules = { bust: texts.get("game") !== "classic" };
  for (const field of RULE_FIELDS) {
    const text = texts.get(field.name);
    const value = text === null ? null : readValue(field, text);
    if (value !== null) wanted[field.name] = value;
  }
  return wanted;
}

const rulesIn = (query: string) => shownRules(RULE_FIELDS, readRules(query));

/** All that was chosen, including rules that the chosen game hides. */
export const wantedRules = computed(() => readRules(addressed.value ?? stored.text.value));

export const classroomRules = computed(() => shownRules(RULE_FIELDS, wantedRules.value));

/** For an address: the game, and whichever rules are not the usual ones. */
export const ruleParameters = computed(() => {
  const usual = rulesIn("");
  return Object.entries(classroomRules.value).filter(
    ([name, value]) => name === "game" || value !== usual[name],
  );
});

export const hasOwnRules = computed(() => addressed.value === null);

export function takeRules(query: URLSearchParams): void {
  if (!query.has("game")) return;
  const theirs = JSON.stringify(rulesIn(`${query}`));
  const ours = JSON.stringify(rulesIn(stored.text.peek()));
  addressed.value = theirs === ours ? null : `${query}`;
}

export function chooseRules(wanted: Rules): void {
  const texts = Object.entries(wanted).map(([name, value]) => [name, `${value}`]);
  stored.change(new URLSearchParams(texts).toString());
  addressed.value = null;
}

export function freshSeed(): string {
  const [random = 0] = crypto.getRandomValues(new Uint16Array(1));
  return `${random}`;
}

export const HIGHEST_STOP = 100;
export const stopSetting = (parameter: string, initial: number) =>
  numberSetting(parameter, initial, 1, HIGHEST_STOP);

/** Shared by the views, so that a lesson carries its choices from one to the next. */
export const stopAt = stopSetting("stop", 25);
export const seed = setting("seed", freshSeed(), (text) => text);

// The class's scores stay on the device, and mean nothing without the stop that they were played to.
const STOP_KEY = "sevens.lab.stop.v1";
stopAt.take(readStored(STOP_KEY) ?? "");
stopAt.subscribe((stop) => tryToStore(STOP_KEY, `${stop}`));
