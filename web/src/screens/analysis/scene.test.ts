import { expect, test } from "vitest";
import type { Review } from "../../../generated/routes";
import { opening } from "../../engine/opening";
import { boardsOf, inTurns } from "./scene";

test("a change lasts until a later step changes it again", () => {
  const start = opening.games.dice.view.board;
  const changes = [{}, { turn_score: 8 }, { scores: [8, 0] }, { turn_score: 0 }];
  const steps = changes.map((changes) => ({ changes }));
  expect(boardsOf({ start, steps } as Review)).toEqual([
    start,
    { ...start, turn_score: 8 },
    { ...start, turn_score: 8, scores: [8, 0] },
    { ...start, scores: [8, 0] },
  ]);
});

test("a turn is one player's moves in a row, so their next turn is another", () => {
  const moves = [0, 0, 1, 0].map((seat, node) => ({ seat, node }));
  expect(inTurns(moves)).toEqual([
    { seat: 0, moves: moves.slice(0, 2) },
    { seat: 1, moves: moves.slice(2, 3) },
    { seat: 0, moves: moves.slice(3) },
  ]);
});
