/** Keeps a second tap, anywhere on the page, from landing on what has just appeared under it. */
import { type Control, isSlip, type Point, type Press } from "./slips";

const CONTROLS = "button, a[href], label, summary, input, select";
const PRESSING_KEYS = ["Enter", " "];

const arrivals = new Map<Element, number>();

/** The `ref` of a panel that comes up by itself, over a place where somebody may be tapping. */
export function arrivesUnasked(panel: Element | null): (() => void) | undefined {
  if (!panel) return;
  arrivals.set(panel, performance.now());
  return () => void arrivals.delete(panel);
}

function meaningOf(element: Element): string {
  if (!element.matches(CONTROLS)) return "";
  const words = element.getAttribute("aria-label") ?? element.textContent;
  return `${words} ${element.getAttribute("href")}`;
}

function describe(element: Element): Control {
  return {
    element,
    meaning: meaningOf(element),
    box: element.getBoundingClientRect(),
    toggles: element.hasAttribute("aria-pressed"),
    commits: element.hasAttribute("data-commits"),
    arrived: [...arrivals].find(([panel]) => panel.contains(element))?.[1],
  };
}

function pressOf({ target }: Event, time: number, point: Point | null): Press {
  const touched = target instanceof Element ? target : document.body;
  // A dialog shuts out all that is behind it, and takes a tap on its backdrop as its own.
  const layer = touched.closest("dialog") ?? document.body;
  return {
    time,
    point,
    target: describe(touched.closest(CONTROLS) ?? layer),
    offered: [...layer.querySelectorAll(CONTROLS)].map(describe),
  };
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Hears an event before any control does. */
function intercept<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  addEventListener(type, listener, { capture: true });
}

function guardPointers(): void {
  let last: Press | null = null;
  /** The tap that has begun, and has yet to end in a click. */
  let tap: { press: Press; previous: Press | null; slipped: boolean } | null = null;

  intercept("pointerdown", (event) => {
    const press = pressOf(event, event.timeStamp, { x: event.clientX, y: event.clientY });
    tap = { press, previous: last, slipped: isSlip(last, press) };
    if (tap.slipped) event.stopImmediatePropagation();
    else last = press;
  });
  intercept("pointercancel", () => {
    // It was a scroll.
    if (tap) last = tap.previous;
    tap = null;
  });
  intercept("mousedown", (event) => {
    if (tap?.slipped) drop(event);
  });
  intercept("click", (event) => {
    // No pointer made this click: a key, a screen reader, a script or a label did.
    if (!tap || event.detail === 0) return;
    const { press, previous, slipped } = tap;
    tap = null;
    // The page may have changed under the finger, and Safari moves a near miss onto a control.
    const landed = pressOf(event, press.time, press.point);
    if (slipped || isSlip(previous, landed)) {
      last = previous;
      drop(event);
    } else {
      last = { ...landed, time: event.timeStamp };
    }
  });
}

function guardKeys(): void {
  let last: Press | null = null;
  let slipped = false;

  intercept("keydown", (event) => {
    slipped = false;
    const onControl = event.target instanceof Element && event.target.matches(CONTROLS);
    if (!onControl || !PRESSING_KEYS.includes(event.key)) {
      // Whoever moves the focus or types between two presses means the second.
      last = null;
      return;
    }
    const press = pressOf(event, event.timeStamp, null);
    // A held Enter would go on pressing whichever button has the focus next.
    slipped = (event.repeat && event.key === "Enter") || isSlip(last, press);
    if (slipped) drop(event);
    else last = press;
  });
  // The space bar presses a button as it comes up.
  intercept("keyup", (event) => {
    if (slipped && event.key === " ") drop(event);
  });
}

export function guardAgainstSlips(): void {
  guardPointers();
  guardKeys();
}
