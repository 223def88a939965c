import { expect, test } from "vitest";
import { addressAt, stepIn } from "./address";

test.each([0, 1, 2])("a lesson opens again at step %i", (step) => {
  const query = new URLSearchParams(addressAt("cards/behind", step).split("?")[1]);
  expect(stepIn(query, 2)).toBe(step);
});

test.each(["", "at=0", "at=4", "at=-1", "at=1.5", "at=two"])("'%s' opens the example", (query) => {
  expect(stepIn(new URLSearchParams(query), 2)).toBe(0);
});
