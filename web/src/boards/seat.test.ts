import { expect, test } from "vitest";
import { standsAt } from "./seat";

test.each([2, 3, 4, 5, 6, 7, 8])("%i seats each have a place of their own", (seats) => {
  const places = Array.from({ length: seats }, (_, seat) => standsAt(seat, 1, seats));
  expect(new Set(places.map(({ x, y }) => `${x} ${y}`)).size).toBe(seats);
  expect(places[1]).toEqual({ x: 0.5, y: 1 });
});
