import { expect, test } from "vitest";
import { inRows } from "./rows";

function rows(cards: string, dealt: number): string[] {
  const hand = cards.split(" ").map((card) => ({ card }));
  return inRows(hand, dealt).map((row) => row.map(({ card }) => card).join(" "));
}

test("a long hand has a row for each suit that it holds", () => {
  const suits = ["AS 2S 3S 4S 5S 6S 10S", "7D", "2C 3C 9C JC KC"];
  expect(rows(suits.join(" "), 26)).toEqual(suits);
});

test.each([13, 26])("a shorter hand from a deal of %i has two suits to a row", (dealt) => {
  expect(rows("AS 2S 10H 7D KC", dealt)).toEqual(["AS 2S 10H", "7D KC"]);
});

test("a hand at a full table has one row", () => {
  expect(rows("AS 2S 10H 7D KC", 7)).toEqual(["AS 2S 10H 7D KC"]);
});
