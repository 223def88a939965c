/**
 * A new dice game's first rolls, answered from views that the build made while the engine loads.
 * The page only picks a roll and looks up its view. The engine takes over from what is stored here.
 */
import type { TableView } from "../../generated/routes";
import { engineStatus } from "../engine/client";
import { opening } from "../engine/opening";
import { language } from "../language/current";
import { withLocalFigures } from "../language/figures";
import { addressOf } from "../language/page";
import { readStored, readStoredObject, writeStored } from "../storage/local";

const KEY = opening.storage.first_rolls;
const HEADER = { format: "sevens-first-rolls", version: 1 };
const ID_LENGTH = 12;

/** As `sevens/study/first_rolls.py` makes them. */
interface Moment {
  rolls?: Record<string, Moment & { changes: unknown }>;
}
type Views = Moment & { view: TableView };

export class FirstRolls {
  constructor(private readonly views: Views) {}

  /** The view of the rolls so far. It is null if any other game is stored. */
  view(): TableView | null {
    return this.standing()?.view ?? null;
  }

  /** Throws and stores the next roll, if there is a view for it. */
  roll(): boolean {
    const standing = this.standing();
    const possible = Object.keys(standing?.moment.rolls ?? {});
    if (!standing || possible.length === 0) return false;
    const { id, variant, setup } = standing.view;
    const rolls = [...standing.rolls, possible[randomBelow(possible.length)]];
    writeStored(KEY, JSON.stringify({ ...HEADER, id: id || newId(), variant, ...setup, rolls }));
    return true;
  }

  /** Reads storage each time, as another tab may have rolled. */
  private standing() {
    const stored = storedRolls(this.views.view.variant);
    if (!stored) return null;
    let moment: Moment = this.views;
    let view: unknown = this.views.view;
    for (const roll of stored.rolls) {
      const next = moment.rolls?.[roll];
      if (!next?.changes) return null;
      moment = next;
      view = changed(view, next.changes);
    }
    const shown = { ...withLocalFigures(view as TableView), id: stored.id };
    return { moment, view: shown, rolls: stored.rolls };
  }
}

/** Null if this table has no use for them, or they do not come. A tap then waits for the engine. */
export async function fetchFirstRolls({ setup, variant }: TableView): Promise<FirstRolls | null> {
  if (setup.game !== "dice" || !storedRolls(variant) || hasEngine()) return null;
  try {
    const name = `${FIRST_ROLLS_FOLDER}/${language.code}-${variant}.bin`;
    const { body } = await fetch(addressOf(name));
    const unpacked = new Response(body?.pipeThrough(new DecompressionStream("gzip")));
    return new FirstRolls(await unpacked.json());
  } catch {
    return null;
  }
}

/** The service worker takes charge only once it has the engine, which then starts in a moment. */
function hasEngine(): boolean {
  if (engineStatus.peek().state === "ready") return true;
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false;
  }
}

/** The rolls so far in this variant. Null if what is stored is for the engine to read. */
function storedRolls(wanted: string): { id: string; rolls: string[] } | null {
  const keys = opening.storage.move_keys.dice.filter((key) => readStored(key) !== null);
  if (keys.length === 0) return { id: "", rolls: [] };
  const { version, variant, id, rolls } = readStoredObject(KEY);
  const isOurs = keys.length === 1 && version === HEADER.version && variant === wanted;
  return isOurs && typeof id === "string" && Array.isArray(rolls) ? { id, rolls } : null;
}

function changed(before: unknown, changes: unknown): unknown {
  if (!isObject(before) || !isObject(changes) || Array.isArray(changes)) return changes;
  const after = Object.assign(Array.isArray(before) ? [] : {}, before);
  for (const key of Object.keys(changes)) after[key] = changed(before[key], changes[key]);
  return after;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** For a count of up to 256. A byte past the last whole multiple would favour the low numbers. */
function randomBelow(count: number): number {
  const limit = 256 - (256 % count);
  for (;;) {
    const [byte = limit] = crypto.getRandomValues(new Uint8Array(1));
    if (byte < limit) return byte % count;
  }
}

function newId(): string {
  return Array.from({ length: ID_LENGTH }, () => randomBelow(16).toString(16)).join("");
}
