/** Which guided games this device has finished or turned down: one word for each game. */

import { signal } from "@preact/signals";
import { activityOf } from "../../device/activity";
import { setAside } from "../../device/set-aside";
import type { Game } from "../../engine/opening";
import { _ } from "../../language/words";
import { readStored, readStoredObject, watchStored, writeStored } from "../../storage/local";

const KEY = "sevens.learn";
const VERSION = 1;

/** Null if what is stored is damaged, or from a newer version. */
function read(): Record<string, unknown> | null {
  const stored = readStored(KEY) === null ? { version: VERSION } : readStoredObject(KEY);
  return stored.version === VERSION ? stored : null;
}

const memory = signal(read());

watchStored([KEY], () => {
  memory.value = read();
});

export function remember(game: Game, outcome: "finished" | "dismissed"): void {
  const before = read();
  if (!before) setAside(KEY, _("The list of guided games that you have seen could not be read."));
  if (before?.[game] === "finished") return;
  memory.value = { ...before, version: VERSION, [game]: outcome };
  writeStored(KEY, JSON.stringify(memory.value));
}

export function hasAnswered(game: Game): boolean {
  return Boolean(memory.value?.[game]);
}

/** No move ever made in this game, and its guided game neither finished nor turned down. */
export function isNewcomer(game: Game): boolean {
  return !activityOf(game).was_played && !hasAnswered(game);
}
