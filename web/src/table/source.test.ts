import { expect, test } from "vitest";
import { opening } from "../engine/opening";
import { boardOf } from "./board-of";
import { moveAt } from "./source";

const { view } = opening.games.dice;

test("a move names the seat and the turn that were on show", () => {
  const command = moveAt({ ...view, seat: 1, turn: 7 }, "roll");
  expect(command).toEqual({ do: "move", seat: 1, turn: 7, move: "roll" });
});

test("nothing is sent out of turn, or by an onlooker", () => {
  expect(moveAt({ ...view, phase: "bot" }, "roll")).toBeNull();
  expect(moveAt({ ...view, seat: null }, "roll")).toBeNull();
});

test("the viewer sits at the near edge, unless the device is shared", () => {
  const seats = view.seats.map((seat) => ({ ...seat, bot: null }));
  const second = { ...view, seats, seat: 1 };
  expect(boardOf(second, [], false).near).toBe(1);
  expect(boardOf(second, [], true).near).toBe(0);
});
