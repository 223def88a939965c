import { afterEach, expect, test, vi } from "vitest";
import { opening } from "../engine/opening";
import { moveAt } from "../table/source";
import { fakeEngine, settle } from "./testing";

const KEY = opening.storage.first_rolls;
const { view } = opening.games.dice;

const after = (turn: number, face: number) => ({ turn, board: { scores: { 0: face } } });
const faces = <Made>(made: (face: number) => Made) =>
  Object.fromEntries([1, 2, 3, 4, 5, 6].map((face) => [face, made(face)]));
const rolls = faces((first) => ({
  changes: after(1, first),
  rolls: faces((second) => ({ changes: after(2, second) })),
}));

const stops: (() => void)[] = [];
afterEach(() => {
  for (const stop of stops.splice(0)) stop();
});

const storedRolls = () => JSON.parse(localStorage.getItem(KEY) ?? "{}").rolls;

function firstVisit() {
  const engine = fakeEngine("loading");
  const file = new Blob([JSON.stringify({ view, rolls })]);
  const fetched = vi.spyOn(globalThis, "fetch");
  const packed = () => file.stream().pipeThrough(new CompressionStream("gzip"));
  fetched.mockImplementation(async () => new Response(packed()));
  return { engine, fetched };
}

async function openTab() {
  const { Session } = await import("./session");
  const session = new Session("dice");
  stops.push(session.open());
  const tap = (move = "roll") => {
    const command = moveAt(session.view.value, move);
    return command && session.send(command);
  };
  return { session, tap };
}

test("two rolls are stored, then shown, and a third waits for the engine", async () => {
  const { engine } = firstVisit();
  const { session, tap } = await openTab();
  const storedWhenShown: unknown[] = [];
  session.view.subscribe(() => storedWhenShown.push(storedRolls()?.length));
  await tap();
  await tap();
  expect(storedWhenShown).toEqual([undefined, 1, 2]);
  expect(session.view.value.board).toEqual({ ...view.board, scores: [+storedRolls()[1], 0] });
  void tap();
  await (await engine.next()).answer();
  const takeover = await engine.next();
  expect(session.earlyMove.value).toBe("roll");
  expect(takeover.args.stored.changed).toEqual({ [KEY]: localStorage.getItem(KEY) });
  await takeover.answer({}, { view: session.view.value });
  expect((await engine.next()).args.command).toMatchObject({ move: "roll", turn: 2 });
});

test("a byte that would favour the low faces is drawn again", async () => {
  firstVisit();
  const { tap } = await openTab();
  const bytes = [252, 255, 251];
  vi.spyOn(crypto, "getRandomValues").mockImplementation(() => Uint8Array.of(bytes.shift() ?? 0));
  await tap();
  expect(storedRolls()).toEqual(["6"]);
});

test("a reload paints the first roll at once, and throws only the second", async () => {
  firstVisit();
  await (await openTab()).tap();
  const [first] = storedRolls();
  const { session, tap } = await openTab();
  expect(session.view.value.turn).toBe(1);
  await tap();
  expect(storedRolls()).toEqual([first, expect.any(String)]);
});

test("a tap in a tab that is behind shows the other tab's roll", async () => {
  firstVisit();
  const behind = await openTab();
  await (await openTab()).tap();
  await behind.tap();
  expect([storedRolls().length, behind.session.view.value.turn]).toEqual([1, 1]);
});

test("Stop waits for the engine, as does a roll after another game was asked for", async () => {
  firstVisit();
  const { session, tap } = await openTab();
  await tap();
  const other = await openTab();
  void other.tap("stop");
  void session.rematch();
  void tap();
  await settle();
  expect([session.earlyMove.value, other.session.earlyMove.value]).toEqual(["roll", "stop"]);
  expect(storedRolls()).toHaveLength(1);
});

test("a device with a stored game does not fetch the views", async () => {
  const { fetched } = firstVisit();
  localStorage.setItem("sevens.dice.table", "a game");
  await openTab();
  expect(fetched).not.toHaveBeenCalled();
});
