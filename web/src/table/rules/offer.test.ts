import { expect, test } from "vitest";
import { opening } from "../../engine/opening";
import { shownRules } from "./offer";

const fields = opening.games.cards.rules;

test("a score to play to takes the place of the number of deals", () => {
  const shown = shownRules(fields, { scoring: "pips", to_score: 50, deals: 3 });
  expect(shown.to_score).toBe(50);
  expect(shown).not.toHaveProperty("deals");
});

test("the number of deals comes back where no score can be played to", () => {
  const shown = shownRules(fields, { preset: "fan-tan", to_score: 50, deals: 3 });
  expect(shown.deals).toBe(3);
  expect(shown).not.toHaveProperty("to_score");
});
