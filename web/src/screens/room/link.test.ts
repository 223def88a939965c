import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { keepAwake } from "./awake";
import { RoomLink } from "./link";

let sockets: FakeSocket[] = [];

class FakeSocket {
  onmessage?: (event: { data: string }) => void;
  onclose?: () => void;
  constructor() {
    sockets.push(this);
  }
  send() {}
  close() {}
}

const hostSays = (news: object) => sockets.at(-1)?.onmessage?.({ data: JSON.stringify(news) });

function connecting() {
  const link = new RoomLink("BCDFGH", true, null);
  link.connect();
  return link;
}

beforeEach(() => {
  sockets = [];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("refused for a passing reason, it says why and tries until it is let in", () => {
  const link = connecting();
  for (let tries = 1; tries < 10; tries++) {
    expect(sockets).toHaveLength(tries);
    hostSays({ busy: "The host is full." });
    vi.advanceTimersToNextTimer();
    expect(link.busy.value).toBe("The host is full.");
  }
  hostSays({ view: { at: "0" } });
  expect(link.connected.value).toBe(true);
  expect(link.busy.value).toBe("");
});

test("refused for good, it does not try again", () => {
  const link = connecting();
  hostSays({ closed: "No such room." });
  vi.advanceTimersByTime(60_000);
  expect(sockets).toHaveLength(1);
  expect(link.closed.value).toBe("No such room.");
});

test("a busy host that falls silent is no longer called busy", () => {
  const link = connecting();
  hostSays({ busy: "The host is full." });
  vi.advanceTimersByTime(60_000);
  expect(link.busy.value).toBe("");
  expect(link.isBlocked.value).toBe(true);
});

test("the screen is kept awake again on each return to the page, until it leaves", async () => {
  const release = vi.fn();
  const request = vi.fn(async () => ({ release }));
  vi.stubGlobal("navigator", { wakeLock: { request } });
  const leave = keepAwake();
  document.dispatchEvent(new Event("visibilitychange"));
  leave();
  document.dispatchEvent(new Event("visibilitychange"));
  await vi.runAllTimersAsync();
  expect(request).toHaveBeenCalledTimes(2);
  expect(release).toHaveBeenCalledTimes(2);
});

test("a browser that cannot keep the screen awake plays on", () => {
  vi.stubGlobal("navigator", {});
  expect(() => keepAwake()()).not.toThrow();
});
