import { expect, test, vi } from "vitest";
import { opening } from "../engine/opening";
import { fakeEngine, settle } from "./testing";

const GAME = "sevens.dice.table";
const ROLL = { do: "move", seat: 0, turn: 1, move: "roll" } as const;

const saving = (text: string) => ({ writes: [{ key: GAME, text }] });

function table(changes: object) {
  const view = { ...opening.games.dice.view, id: "game", pause: 0, ...changes };
  return { view, coach: null, daily: null, has_shelf: false, shelved: "", offered: "" };
}

async function newSession() {
  const { Session } = await import("./session");
  return new Session("dice");
}

/** A session that shows turn 1 of a stored game. */
async function seated(view: object = {}) {
  const engine = fakeEngine();
  const session = await newSession();
  void session.load();
  await (await engine.next()).answer(saving("turn 1"), table({ turn: 1, ...view }));
  return { engine, session };
}

test("a move is stored before it is shown", async () => {
  const { engine, session } = await seated();
  const storedWhenShown: unknown[] = [];
  session.view.subscribe(() => storedWhenShown.push(localStorage.getItem(GAME)));
  void session.send(ROLL);
  const asked = await engine.next();
  await asked.answer(saving("turn 2"), table({ turn: 2 }));
  expect(asked.args.command).toEqual(ROLL);
  expect(storedWhenShown).toEqual(["turn 1", "turn 2"]);
});

test("a second tap is ignored while the first is being answered", async () => {
  const { engine, session } = await seated();
  void session.send(ROLL);
  void session.send(ROLL);
  await (await engine.next()).answer(saving("turn 2"), table({ turn: 2 }));
  expect(engine.waiting).toEqual([]);
});

test("if another tab moves first, its game is shown and our move is dropped", async () => {
  const { engine, session } = await seated();
  void session.send(ROLL);
  const ours = await engine.next();
  localStorage.setItem(GAME, "their turn 5");
  await ours.answer(saving("turn 2"), table({ turn: 2 }));
  const resumed = await engine.next();
  await resumed.answer({}, table({ turn: 5 }));
  expect(resumed.route).toBe("table.resume");
  expect([localStorage.getItem(GAME), session.view.value.turn]).toEqual(["their turn 5", 5]);
});

test("a tap on one game is not played in the next", async () => {
  const { engine, session } = await seated();
  void session.rematch();
  void session.send(ROLL);
  await (await engine.next()).answer(saving("new"), table({ id: "next", turn: 1 }));
  expect(engine.waiting).toEqual([]);
});

test("a new game calls off the move that a bot has ready", async () => {
  const { engine, session } = await seated({ phase: "bot" });
  session.runBots();
  const bots = await engine.next();
  void session.rematch();
  await bots.answer(saving("turn 2"), table({ turn: 2 }));
  await settle();
  expect(bots.args.command).toEqual({ do: "bot-move" });
  expect(localStorage.getItem(GAME)).toBe("turn 1");
});

test("a tap before the engine is up waits for the stored game", async () => {
  const engine = fakeEngine();
  const session = await newSession();
  void session.load();
  void session.send(ROLL);
  expect(session.earlyMove.value).toBe("roll");
  await (await engine.next()).answer(saving("turn 1"), table({ turn: 1 }));
  await (await engine.next()).answer(saving("turn 2"), table({ turn: 2 }));
  expect([session.view.value.turn, session.earlyMove.value]).toEqual([2, null]);
});

test("after a reload the last view is painted, unless the stored game has changed", async () => {
  await seated();
  vi.resetModules();
  expect((await newSession()).view.value.turn).toBe(1);
  localStorage.setItem(GAME, "turn 2");
  expect((await newSession()).view.value.id).toBe("");
});

test("a hand on a shared device is never cached", async () => {
  await seated({ secret: true });
  expect(localStorage.getItem("sevens.dice.view")).toBeNull();
});

const PIG = { ...opening.games.dice.view, variant: "pig" };

/** A session that has been shown a game of Pig on offer, while another game is stored. */
async function offering(view: object = {}) {
  const { engine, session } = await seated({ phase: "bot" });
  const before = { ...localStorage };
  const withdraw = session.offer(PIG);
  expect(session.view.value).toBe(PIG);
  void session.load();
  const pig = table({ id: "pig", variant: "pig", turn: 1, ...view });
  await (await engine.next()).answer(saving("tidied"), { ...pig, offered: "pig 1" });
  return { engine, session, withdraw, before };
}

test("an offer stores nothing, even as its bots move, and can be withdrawn", async () => {
  const { engine, session, withdraw, before } = await offering({ phase: "bot" });
  session.runBots();
  const bots = await engine.next();
  await bots.answer({}, { ...table({ id: "pig", turn: 2 }), offered: "pig 2" });
  await vi.waitFor(() => expect(session.view.value.turn).toBe(2));
  expect(bots).toMatchObject({ route: "table.offer", args: { save: "pig 1", bot_moves: true } });
  expect(await session.settledSave()).toBe("pig 2");
  withdraw();
  expect(session.view.value.id).toBe("game");
  expect({ ...localStorage }).toEqual(before);
});

test("a move accepts the offer, and is then played as any other", async () => {
  const { engine, session, withdraw } = await offering();
  void session.send(ROLL);
  const accepted = await engine.next();
  await accepted.answer(saving("pig 1"), table({ id: "pig", turn: 1 }));
  const played = await engine.next();
  await played.answer(saving("pig 2"), table({ id: "pig", turn: 2 }));
  withdraw();
  expect(accepted).toMatchObject({ route: "table.accept", args: { save: "pig 1" } });
  expect([played.args.command, session.view.value.turn]).toEqual([ROLL, 2]);
});

test("a stored game of the offered variant is painted at once, and goes on", async () => {
  const { engine, session } = await seated({ variant: "pig" });
  session.offer(PIG);
  expect(session.view.value.turn).toBe(1);
  void session.load();
  await (await engine.next()).answer({}, table({ turn: 1 }));
  void session.send(ROLL);
  expect((await engine.next()).route).toBe("table.play");
});
