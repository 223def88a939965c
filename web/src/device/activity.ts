/** Whether each game is under way, or was ever played here: what Home needs before the engine. */
import { signal } from "@preact/signals";
import type { Activity } from "../../generated/routes";
import { type Game, opening } from "../engine/opening";
import { CACHE_SUFFIX, readStored, readStoredObject, tryToStore } from "../storage/local";

/** It holds no words, so it serves every language and every build. */
const CACHE = `sevens.activity${CACHE_SUFFIX}`;

const answered = signal<Record<Game, Activity> | null>(null);

/** What the engine last said, in this visit or an earlier one, or else a guess. */
export function activityOf(game: Game): Activity {
  const cached = () => readStoredObject(CACHE)[game] as Activity | undefined;
  return answered.value?.[game] ?? cached() ?? guess(game);
}

export function noteActivity(activity: Record<Game, Activity>): void {
  const text = JSON.stringify(activity);
  if (text !== JSON.stringify(answered.peek())) answered.value = activity;
  if (text !== readStored(CACHE)) tryToStore(CACHE, text);
}

/** For what was stored by a release that kept no such cache. */
function guess(game: Game): Activity {
  const hasSave = opening.storage.move_keys[game].some((key) => readStored(key) !== null);
  const { records } = readStoredObject("sevens.records");
  const hasResults = Array.isArray(records) && records.some((line) => line?.game === game);
  return { is_under_way: false, was_played: hasSave || hasResults };
}
