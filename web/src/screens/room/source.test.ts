import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import type { RoomView } from "../../../generated/routes";
import { opening } from "../../engine/opening";
import { RoomSource } from "./source";

const table = opening.games.dice.view;

function inRoom() {
  const link = {
    view: signal({ table } as RoomView | null),
    tell: vi.fn(async () => {}),
    ask: vi.fn(),
  };
  return { link, source: new RoomSource(link, table) };
}

test("it shows the host's latest table, and keeps it when the room goes back to its lobby", () => {
  const { link, source } = inRoom();
  link.view.value = { table: { ...table, turn: 3 } } as RoomView;
  expect(source.view.value.turn).toBe(3);
  link.view.value = { table: null } as RoomView;
  expect(source.view.value.turn).toBe(3);
});

test("a move goes to the host, and nothing changes until the host says so", async () => {
  const { link, source } = inRoom();
  await source.send({ do: "move", seat: 0, turn: 0, move: "roll" });
  expect(link.tell).toHaveBeenCalledWith(expect.objectContaining({ do: "move", move: "roll" }));
  expect(source.view.value).toBe(table);
});
