import { expect, test } from "vitest";
import { missingWords } from "./extras";

test.each([
  ["tables/pig-100.v1.bin", "solver's table"],
  ["puzzles/cards.txt", "puzzles"],
  ["classroom/code.bin", "lab"],
  ["classroom/readers.bin", "lab"],
  ["scorekeeper/sheets.bin", "scorekeeper"],
])("a failed download of %s is named for what it is", (file, named) => {
  expect(missingWords(file)).toContain(named);
});
