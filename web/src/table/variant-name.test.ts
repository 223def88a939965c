import { expect, test } from "vitest";
import { opening } from "../engine/opening";
import { OPENING_VIEWS } from "../engine/variants";
import { variantName } from "./variant-name";

test("a table is called by its variant's name, and the standard one by its game's", () => {
  const names = Object.values(OPENING_VIEWS).map(variantName);
  expect(names).toEqual(expect.arrayContaining(["Pig", "Fan Tan", "Shichinarabe"]));
  for (const { view, title } of Object.values(opening.games)) {
    expect(variantName(view)).toBe(title);
  }
});
