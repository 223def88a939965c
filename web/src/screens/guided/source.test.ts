import { afterEach, beforeEach, expect, test, vi } from "vitest";
import cards from "../../../generated/cards-guided.json";
import dice from "../../../generated/dice-guided.json";
import type { GuidedGame, Scene } from "../../../generated/routes";
import { ScriptSource } from "./source";

const GAMES = { cards, dice } as unknown as Record<"cards" | "dice", GuidedGame>;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function tap(source: ScriptSource, move = "") {
  return source.send({ do: "move", seat: 0, turn: source.view.value.turn, move });
}

const firstMove = (source: ScriptSource) => Object.keys(source.scene.value.moves)[0];

test.each(["cards", "dice"] as const)("%s can be played to a win", async (game) => {
  const source = new ScriptSource(GAMES[game].scenes);
  const pause = source.runBots();
  for (let moves = 0; moves < 50 && !source.view.value.result; moves++) {
    const choices = Object.entries(source.scene.value.moves);
    const sound = choices.find(([, next]) => GAMES[game].scenes[next]?.back === null);
    await tap(source, sound?.[0]);
    await vi.runAllTimersAsync();
  }
  pause();
  expect(source.view.value.result?.celebrate).toBe(true);
  expect(source.progress.value).toBe(1);
});

test("a locked card is answered, and the answer lasts until the next move", async () => {
  const { scenes } = GAMES.cards;
  const explaining = scenes.find(({ replies }) => replies.locked) as Scene;
  const source = new ScriptSource(scenes.with(0, explaining));
  const { view, replies } = source.scene.value;
  source.refuse("It does not fit.");
  expect(source.words.value).toBe(replies.locked);
  expect(source.view.value.turn).toBe(view.turn);
  await tap(source, firstMove(source));
  expect(source.words.value).toBe(source.scene.value.words);
});

test("the bot waits while it is paused", async () => {
  const source = new ScriptSource(GAMES.cards.scenes);
  const pause = source.runBots();
  await tap(source, firstMove(source));
  pause();
  await vi.runAllTimersAsync();
  expect(source.view.value.phase).toBe("bot");
});
