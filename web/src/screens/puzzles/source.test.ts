import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { PuzzleView } from "../../../generated/routes";
import { opening } from "../../engine/opening";
import { type AskPuzzle, PuzzleSource } from "./source";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A puzzle that has gone on for these moves, of which the solver chose the first. */
function puzzleAfter(moves: string[], verdict: PuzzleView["verdict"], more = {}): PuzzleView {
  const frames = [...moves, null].map((move, turn) => ({
    view: { ...opening.games.dice.view, turn },
    move,
  }));
  return { frames, verdict, chosen: 0, hint: null, ...more } as PuzzleView;
}

function attempt(answer: PuzzleView) {
  const ask = vi.fn<AskPuzzle>(async () => answer);
  const source = new PuzzleSource(ask, puzzleAfter([], "open"));
  source.runBots();
  const play = (move: string) => source.send({ do: "move", seat: 0, turn: 0, move });
  return { ask, source, play };
}

test("the verdict waits until the play has been seen, and no move is taken meanwhile", async () => {
  const { ask, source, play } = attempt(puzzleAfter(["6H", "5H", "4H"], "solved"));
  await play("6H");
  expect(source.view.value).toMatchObject({ turn: 1, phase: "waiting" });
  expect(source.verdict.value).toBe("open");
  await play("4H");
  await vi.runAllTimersAsync();
  expect(source.view.value.turn).toBe(3);
  expect(source.verdict.value).toBe("solved");
  expect(ask.mock.calls).toEqual([[["6H"], "none"]]);
});

test("a lost line stops at the wrong move, can be stepped through, and is retried before it", async () => {
  const { ask, source, play } = attempt(puzzleAfter(["8H", "9H", "10H"], "wrong"));
  await play("8H");
  await vi.runAllTimersAsync();
  expect(source.at.value).toBe(1);
  source.goTo(3);
  source.goTo(4);
  expect(source.at.value).toBe(3);
  expect(source.advised.value).toEqual([]);
  await source.retry();
  expect(ask).toHaveBeenLastCalledWith([], "none");
});

test("only the second hint marks the move", async () => {
  const { source } = attempt(puzzleAfter([], "open", { hint: { text: "Wait.", move: "6H" } }));
  await source.hint();
  expect(source.advised.value).toEqual([]);
  source.point();
  expect(source.advised.value).toEqual(["6H"]);
});

test("one question is out at a time, and a failure leaves the puzzle playable", async () => {
  const { ask, source, play } = attempt(puzzleAfter(["6H"], "solved"));
  ask.mockRejectedValueOnce(new Error("No engine."));
  await Promise.all([play("6H"), source.giveUp()]);
  expect(ask).toHaveBeenCalledOnce();
  await play("6H");
  expect(source.verdict.value).toBe("solved");
});
