import { describe, expect, test } from "vitest";
import { type Control, isSlip, type Press } from "./slips";

/** A control 100 px wide. Each call makes a different element. */
function control(meaning: string, left = 0, traits: Partial<Control> = {}): Control {
  return { element: {}, meaning, box: { left, right: left + 100, top: 0, bottom: 40 }, ...traits };
}

function tap(target: Control, time: number, x = 50, others: Control[] = []): Press {
  return { time, point: { x, y: 20 }, target, offered: [target, ...others] };
}

function key(target: Control, time: number): Press {
  return { time, point: null, target, offered: [target] };
}

const start = control("Start game");
const roll = control("Roll", 0, { commits: true });

describe("a second tap", () => {
  test.each([
    { time: 200, x: 50, slip: true },
    { time: 399, x: 82, slip: true },
    { time: 400, x: 50, slip: false },
    { time: 200, x: 83, slip: false },
  ])("on something new, after $time ms at $x px: slip is $slip", ({ time, x, slip }) => {
    expect(isSlip(tap(start, 0), tap(roll, time, x))).toBe(slip);
  });

  test("is a slip on a control that has changed its meaning", () => {
    const end = control("End this game");
    expect(isSlip(tap(end, 0), tap({ ...end, meaning: "Yes, end it" }, 200))).toBe(true);
  });

  test("is a slip on a twin that has slid into place", () => {
    const next = control("Remove", 100);
    const slid = { ...next, box: start.box };
    expect(isSlip(tap(control("Remove"), 0, 50, [next]), tap(slid, 200))).toBe(true);
  });

  test("is a slip on what the first control was covering", () => {
    expect(isSlip(tap(control("Dismiss"), 0, 50, [roll]), tap(roll, 200))).toBe(true);
  });

  test("is a slip if it drifts off the first control onto something new", () => {
    expect(isSlip(tap(start, 0, 95), tap(control("Stop", 100), 200, 105))).toBe(true);
  });

  test("is a slip on a toggle that has yet to show the first", () => {
    const pupil = control("Red", 0, { toggles: true });
    expect(isSlip(tap(pupil, 0), tap(pupil, 200))).toBe(true);
  });
});

describe("quick play", () => {
  test("may press a stepper at any speed", () => {
    const next = control("Next move");
    expect(isSlip(tap(next, 0), tap(next, 30))).toBe(false);
  });

  test("may roll again and again, though a double click rolls once", () => {
    expect(isSlip(tap(roll, 0), tap(roll, 200))).toBe(false);
    expect(isSlip(tap(roll, 0), tap(roll, 199))).toBe(true);
  });

  test("may go to a neighbour, however near", () => {
    const blue = control("Blue", 100, { toggles: true });
    expect(isSlip(tap(control("Red"), 0, 95, [blue]), tap(blue, 100, 105))).toBe(false);
  });
});

test("a panel that came unasked takes no tap at first, but takes a key", () => {
  const rematch = control("Rematch", 0, { arrived: 1000 });
  expect(isSlip(null, tap(rematch, 1699))).toBe(true);
  expect(isSlip(null, tap(rematch, 1700))).toBe(false);
  expect(isSlip(null, key(rematch, 1001))).toBe(false);
});

test("a doubled key does not follow the focus to another control", () => {
  expect(isSlip(key(start, 0), key(roll, 200))).toBe(true);
  expect(isSlip(key(start, 0), key(roll, 400))).toBe(false);
  expect(isSlip(key(start, 0), key(start, 50))).toBe(false);
});
