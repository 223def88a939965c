import { signal } from "@preact/signals";
import type { LabRules } from "../../generated/routes";
import { readStored, writeStored } from "../storage/local";

const RULES_KEY = "sevens.lab.rules.v1";

export const GAMES = {
  bust: "Sevens Out: a seven wipes the turn",
  classic: "Sevens Out: a seven banks the turn",
  pig: "Pig",
  "two-dice-pig": "Two-Dice Pig",
};
export const DOUBLES: Record<LabRules["doubles"], string> = {
  double: "Count twice",
  plain: "Face value",
  "free-roll": "Next roll is safe",
  "must-roll": "Must roll again",
};
export const TARGETS = [50, 100, 200, 500, 1000];

/** Bust is the default here because under classic there is no decision to teach. */
const DEFAULT_RULES: LabRules = {
  game: "sevens-out",
  target: 100,
  bust: true,
  gift: false,
  doubles: "double",
};

export function gameOf(rules: LabRules): keyof typeof GAMES {
  if (rules.game !== "sevens-out") return rules.game;
  return rules.bust ? "bust" : "classic";
}

export function withGame(rules: LabRules, game: string): LabRules {
  return game === "pig" || game === "two-dice-pig"
    ? { ...DEFAULT_RULES, game, target: rules.target }
    : { ...rules, game: "sevens-out", bust: game !== "classic" };
}

/** Anything that the chooser could not have stored falls back to its default. */
function storedRules(): LabRules {
  const stored = new URLSearchParams(readStored(RULES_KEY) ?? "");
  const doubles = (Object.keys(DOUBLES) as LabRules["doubles"][]).find(
    (kind) => kind === stored.get("doubles"),
  );
  return withGame(
    {
      ...DEFAULT_RULES,
      target: TARGETS.find((to) => to === Number(stored.get("target"))) ?? DEFAULT_RULES.target,
      gift: stored.get("gift") === "true",
      doubles: doubles ?? DEFAULT_RULES.doubles,
    },
    stored.get("game") ?? "bust",
  );
}

export const labRules = signal(storedRules());

export function chooseRules(rules: LabRules): void {
  labRules.value = rules;
  const { target, gift, doubles } = rules;
  const fields = { game: gameOf(rules), target: `${target}`, gift: `${gift}`, doubles };
  writeStored(RULES_KEY, new URLSearchParams(fields).toString());
}

export function freshSeed(): string {
  const [random = 0] = crypto.getRandomValues(new Uint16Array(1));
  return `${random}`;
}

/** Shared by the views, so that a lesson carries its choices from one to the next. */
export const stopAt = signal(25);
export const seed = signal(freshSeed());
export const HIGHEST_STOP = 100;
