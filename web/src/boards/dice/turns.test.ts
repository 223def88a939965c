import { expect, test } from "vitest";
import type { DiceTurns } from "../../../generated/routes";
import { withEarlier, withLatest } from "./turns";

/** Turns `first` to `end - 1`, of a game that `word` tells from others. */
function turns(first: number, end: number, word = "Banked"): DiceTurns {
  const numbers = Array.from({ length: end - first }, (_turn, place) => first + place);
  return {
    first_turn: first,
    log: numbers.map((n) => ({ seat: n % 2, rolls: [], ending: `${word} ${n}` })),
    sheet: numbers.map((n) => ({ seat: n % 2, gift: 0, change: n, total: n })),
  };
}

test("turns that leave the view stay in the log", () => {
  expect(withLatest(turns(0, 6), turns(4, 7), 100)).toEqual(turns(0, 7));
});

test("turns that were taken back go", () => {
  expect(withLatest(turns(0, 9), turns(4, 7), 100)).toEqual(turns(0, 7));
  expect(withLatest(turns(6, 9), turns(4, 7), 100)).toEqual(turns(4, 7));
});

test("nothing is kept across a gap, or from another game", () => {
  expect(withLatest(turns(0, 3), turns(4, 7), 100)).toEqual(turns(4, 7));
  expect(withLatest(turns(0, 6, "Lost"), turns(4, 7), 100)).toEqual(turns(4, 7));
});

test("only so many turns are held on to", () => {
  expect(withLatest(turns(0, 50), turns(48, 51), 10)).toEqual(turns(38, 51));
});

test("a page joins on only where it leads up to what is known", () => {
  expect(withEarlier(turns(5, 9), turns(0, 5))).toEqual(turns(0, 9));
  expect(withEarlier(turns(3, 9), turns(0, 5))).toEqual(turns(0, 9));
  expect(withEarlier(turns(7, 9), turns(0, 5))).toEqual(turns(7, 9));
  expect(withEarlier(turns(0, 9), turns(2, 5))).toEqual(turns(0, 9));
});
