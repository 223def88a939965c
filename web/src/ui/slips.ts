/** Tells a slip of the finger from a press that was meant. `guard.ts` applies this to the page. */

/** Longer than the gap in a double tap, and about the time that it takes to see a change and aim. */
const SECOND_TAP_MS = 400;
/** Too soon to have seen what the first press did. */
const DOUBLE_CLICK_MS = 200;
/** Taps that were meant for the game are still landing for this long after a panel covers it. */
const SURPRISE_MS = 700;
/** How far a finger drifts between the halves of a double tap. */
const DRIFT_PX = 32;

export interface Point {
  x: number;
  y: number;
}

/** Something that can be pressed, as it stood at one moment. */
export interface Control {
  element: unknown;
  /** Its words and where it leads. */
  meaning: string;
  box: { left: number; top: number; right: number; bottom: number };
  /** A second press would undo the first, though the page may not show that yet. */
  toggles?: boolean;
  /** It makes a move that cannot be taken back, so a double click counts once. */
  commits?: boolean;
  /** When it came up, if nobody had asked for it. */
  arrived?: number;
}

/** A tap, a click, or a key that presses the control in focus. */
export interface Press {
  time: number;
  /** Null for a key. */
  point: Point | null;
  target: Control;
  /** All that could have been pressed at that moment. */
  offered: Control[];
}

function covers({ box }: Control, { x, y }: Point): boolean {
  return box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
}

function isSame(one: Control, other: Control): boolean {
  return one.element === other.element && one.meaning === other.meaning;
}

function isNear(one: Point | null, other: Point | null): boolean {
  if (!one || !other) return one === other;
  return Math.hypot(one.x - other.x, one.y - other.y) <= DRIFT_PX;
}

/** Whether the finger has moved to a neighbour that was already there. */
function isNeighbour(previous: Press, { point, target }: Press): boolean {
  if (!point || covers(previous.target, point)) return false;
  return previous.offered.some((control) => isSame(control, target) && covers(control, point));
}

/** `previous` is the last press that counted, so no run of slips keeps a control out of reach. */
export function isSlip(previous: Press | null, press: Press): boolean {
  const { time, point, target } = press;
  if (point && target.arrived !== undefined && time - target.arrived < SURPRISE_MS) return true;
  if (!previous || !isNear(previous.point, point)) return false;
  const gap = time - previous.time;
  if (gap >= SECOND_TAP_MS) return false;
  if (!isSame(previous.target, target)) return !isNeighbour(previous, press);
  if (target.commits) return gap < DOUBLE_CLICK_MS;
  return target.toggles === true;
}
