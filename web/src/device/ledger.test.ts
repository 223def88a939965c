import { afterEach, expect, test, vi } from "vitest";
import { opening } from "../engine/opening";
import { fakeEngine, storedByAnotherTab } from "./testing";

const GAME = "sevens.dice.table";
const JOURNAL = "sevens.journal";
const MONTH = "sevens.entries.2027-01";

async function start(stored: Record<string, string> = {}) {
  const engine = fakeEngine();
  for (const [key, text] of Object.entries(stored)) localStorage.setItem(key, text);
  const ledger = await import("./ledger");
  const { cannotSave } = await import("../storage/local");
  const show = () => {
    void ledger.ask("records.show", {});
    return engine.next();
  };
  return { engine, ledger, cannotSave, show };
}

/** Until the globals are put back, the device has no room for this key. */
function refuseToStore(refused: string): void {
  const real = localStorage;
  const setItem = (key: string, text: string) => {
    if (key === refused) throw new Error("full");
    real.setItem(key, text);
  };
  const get = (_real: Storage, name: string) => (name === "setItem" ? setItem : real[name]);
  vi.stubGlobal("localStorage", new Proxy(real, { get }));
}

afterEach(() => vi.unstubAllGlobals());

test("the engine is sent only its own texts, and each of them only once", async () => {
  const { show } = await start({ [GAME]: "a", [JOURNAL]: "b", "sevens.settings": "c" });
  const first = await show();
  expect(first.args.stored.changed).toEqual({ [GAME]: "a", [JOURNAL]: "b" });
  await first.answer({ writes: [{ key: MONTH, text: "d" }] });
  localStorage.removeItem(JOURNAL);
  expect((await show()).args.stored).toMatchObject({ revision: "r1" });
  expect((await show()).args.stored.changed).toEqual({ [JOURNAL]: null });
});

test("an answer is dropped, and asked for again, if another tab wrote meanwhile", async () => {
  const { engine, show } = await start({ [GAME]: "before" });
  const first = await show();
  localStorage.setItem(GAME, "theirs");
  await first.answer({ writes: [{ key: GAME, text: "ours" }] });
  expect(localStorage.getItem(GAME)).toBe("theirs");
  expect((await engine.next()).args.stored.changed).toEqual({ [GAME]: "theirs" });
});

test("a move reads only its own keys, until another tab is heard from", async () => {
  const { engine, ledger, show } = await start({ [MONTH]: "old" });
  await (await show()).answer();
  const move = async () => {
    void ledger.askIf("table.resume", { game: "dice" }, { keys: [GAME] });
    return (await engine.next()).args.stored.changed;
  };
  localStorage.setItem(MONTH, "unheard");
  expect(await move()).toEqual({});
  storedByAnotherTab(MONTH, "heard");
  expect(await move()).toEqual({ [MONTH]: "heard" });
});

test("an engine that has started afresh is sent everything again", async () => {
  const { engine, show } = await start({ [GAME]: "a" });
  await (await show()).answer();
  await (await show()).refuse(opening.storage.forgotten);
  const { stored } = (await engine.next()).args;
  expect(stored).toMatchObject({ revision: "", changed: { [GAME]: "a" } });
});

test("nothing is removed until the write before it has reached the device", async () => {
  const { cannotSave, show } = await start({ [JOURNAL]: "years" });
  refuseToStore(MONTH);
  const writes = [
    { key: MONTH, text: "years, moved" },
    { key: JOURNAL, text: null },
  ];
  await (await show()).answer({ writes });
  expect([localStorage.getItem(JOURNAL), cannotSave.value]).toEqual(["years", true]);

  vi.unstubAllGlobals();
  const later = await show();
  expect(later.args.stored.changed).toEqual({});
  await later.answer();
  expect([localStorage.getItem(MONTH), localStorage.getItem(JOURNAL)]).toEqual([
    "years, moved",
    null,
  ]);
  expect(cannotSave.value).toBe(false);
});

test("erasing works on a full device, and takes the cached views too", async () => {
  const { engine, ledger, show } = await start({ [JOURNAL]: "years", "sevens.dice.view": "{}" });
  refuseToStore(MONTH);
  const writes = [
    { key: MONTH, text: "moved" },
    { key: JOURNAL, text: null },
  ];
  await (await show()).answer({ writes });
  void ledger.eraseLedger();
  await (await engine.next()).answer({ writes: [{ key: MONTH, text: null }] });
  expect(Object.keys(localStorage)).toEqual([]);
});

test("a game that awaits its grade gets it, whichever screen is open", async () => {
  const { engine, ledger, show } = await start();
  const graded = vi.fn();
  ledger.followGrades(graded);
  await (await show()).answer({ awaits_grade: true });
  const asked = await engine.next();
  await asked.answer();
  expect([asked.route, graded.mock.calls.length]).toEqual(["records.grade", 1]);
});

test("what is under way is known after a reload, before the engine answers", async () => {
  const { show } = await start();
  const busy = { is_under_way: true, was_played: true };
  await (await show()).answer({ activity: { dice: busy, cards: busy } });
  vi.resetModules();
  expect((await import("./activity")).activityOf("cards")).toEqual(busy);
});
