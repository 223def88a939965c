import { expect, test } from "vitest";
import { initialOf, standsAt } from "./seat";

test.each([2, 3, 4, 5, 6, 7, 8])("%i seats each have a place of their own", (seats) => {
  const places = Array.from({ length: seats }, (_, seat) => standsAt(seat, 1, seats));
  expect(new Set(places.map(({ x, y }) => `${x} ${y}`)).size).toBe(seats);
  expect(places[1]).toEqual({ x: 0.5, y: 1 });
});

test("numbered players wear their numbers, and others their first letter", () => {
  expect(["Player 2", "プレイヤー2", "R2D2"].map(initialOf)).toEqual(["2", "2", "R"]);
});
