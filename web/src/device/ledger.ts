/**
 * The page's way to all that this device remembers. It knows no format: the engine is sent the
 * stored texts that it has yet to see, and answers with the writes to make. They are made before
 * the answer is shown, so a reload can never undo something that the player has seen.
 */
import type { Routes, Stored, Update } from "../../generated/routes";
import { call } from "../engine/client";
import { opening } from "../engine/opening";
import { _ } from "../language/words";
import {
  cannotSave,
  dropCaches,
  dropWaitingWrites,
  readStored,
  storedKeys,
  watchStored,
  writeInOrder,
} from "../storage/local";
import { today } from "../ui/dates";
import { messageOf, notify } from "../ui/notices";
import { noteActivity } from "./activity";

/** The routes that read or change what is stored. */
export type LedgerRoute = {
  [Route in keyof Routes]: Routes[Route]["takes"] extends { stored: Stored } ? Route : never;
}[keyof Routes];
export type Takes<Route extends LedgerRoute> = Omit<Routes[Route]["takes"], "stored">;
export type Gives<Route extends LedgerRoute> = Routes[Route]["gives"];

export interface Conditions {
  /** The answer is held back until this settles. */
  pause?: Promise<unknown>;
  /** An answer that is no longer wanted is dropped, and nothing is written. */
  isWanted?: () => boolean;
  /** Unless another tab is heard from, only these keys are checked for a change. */
  keys?: string[];
}

type Texts = ReadonlyMap<string, string>;

const NOTHING_SEEN = { revision: "", texts: new Map() as Texts };
const GRADE_RETRY_MS = 60_000;

/** The texts as the engine last saw them, and its name for them. */
let seen = NOTHING_SEEN;
let anotherTabWrote = false;
let isGrading = false;
const gradeListeners = new Set<() => void>();

const isOurs = (key: string) => opening.storage.prefixes.some((prefix) => key.startsWith(prefix));

watchStored(isOurs, () => {
  anotherTabWrote = true;
});

/** Asks the engine, and stores what it says to. A refusal rejects, and changes nothing. */
export async function ask<Route extends LedgerRoute>(route: Route, args: Takes<Route>) {
  return (await askIf(route, args, {})) as Gives<Route>;
}

/** As `ask`, or null if the answer is not wanted. If another tab got in first, it asks again. */
export async function askIf<Route extends LedgerRoute>(
  route: Route,
  args: Takes<Route>,
  { pause, isWanted = () => true, keys }: Conditions,
): Promise<Gives<Route> | null> {
  while (isWanted()) {
    const texts = readTexts(keys);
    const reply = await answer(route, args, texts).finally(() => pause);
    if (!isWanted()) break;
    if (Object.keys(changes(texts, readTexts(keys))).length > 0) continue;
    const isOnlyOffered = "offered" in reply && reply.offered;
    if (!isOnlyOffered) store(reply.update, texts);
    return reply;
  }
  return null;
}

/** Calls back when another tab changes a key that `matters`. Returns a function that stops. */
export function followOtherTabs(changed: () => void, matters = (_key: string) => true) {
  return watchStored((key) => isOurs(key) && matters(key), changed);
}

/** Calls back when a finished game has had its grade. Returns a function that stops. */
export function followGrades(graded: () => void): () => void {
  gradeListeners.add(graded);
  return () => gradeListeners.delete(graded);
}

/** Erases all that the engine keeps, and the page's own copies of it. */
export async function eraseLedger(): Promise<void> {
  await ask("records.erase", {});
  dropWaitingWrites();
  dropCaches();
}

async function answer<Route extends LedgerRoute>(
  route: Route,
  args: Takes<Route>,
  texts: Texts,
): Promise<Gives<Route>> {
  const { revision } = seen;
  const stored = { revision, changed: changes(seen.texts, texts), today: today(), ms: Date.now() };
  try {
    return await call(route, { ...args, stored } as Routes[Route]["takes"]);
  } catch (error) {
    if (!revision || messageOf(error) !== opening.storage.forgotten) throw error;
    seen = NOTHING_SEEN;
    return answer(route, args, texts);
  }
}

/** What is stored. A move names its `keys`, so that it need not read years of records. */
function readTexts(keys?: string[]): Texts {
  const isAsSeen = (key: string) => readStored(key) === (seen.texts.get(key) ?? null);
  if (seen.revision && !anotherTabWrote && keys?.every(isAsSeen)) return seen.texts;
  const ours = storedKeys("").filter(isOurs);
  return new Map(ours.map((key) => [key, readStored(key) ?? ""]));
}

function changes(before: Texts, after: Texts): Stored["changed"] {
  const changed: Stored["changed"] = {};
  if (before === after) return changed;
  for (const key of new Set([...before.keys(), ...after.keys()])) {
    if (before.get(key) !== after.get(key)) changed[key] = after.get(key) ?? null;
  }
  return changed;
}

function store({ revision, writes, apologies, activity, awaits_grade }: Update, before: Texts) {
  writeInOrder(writes);
  const texts = new Map(before);
  for (const { key, text } of writes) {
    if (text === null) texts.delete(key);
    else texts.set(key, text);
  }
  seen = { revision, texts };
  anotherTabWrote = false;
  noteActivity(activity);
  for (const apology of apologies) {
    const where = cannotSave.value
      ? _("It has been left as it is.")
      : _("It is set aside under Records.");
    notify(`${apology} ${where}`, { stays: true });
  }
  if (awaits_grade && !isGrading) void grade();
}

/** A grade can need a download. If it fails nothing is lost, and a later answer asks again. */
async function grade(): Promise<void> {
  isGrading = true;
  try {
    while ((await ask("records.grade", {})).update.awaits_grade);
    isGrading = false;
  } catch {
    setTimeout(() => {
      isGrading = false;
    }, GRADE_RETRY_MS);
  }
  for (const graded of gradeListeners) graded();
}
