/** A cache of the view of each saved game, to paint before the engine has loaded. */
import type { TableView } from "../../generated/routes";
import { BUILD_ID } from "../engine/client";
import { CACHE_SUFFIX, readStoredObject, tryToStore } from "../storage/local";
import type { Game } from "./opening";

const keyOf = (game: Game) => `sevens.${game}${CACHE_SUFFIX}`;

/** Only if this version of the engine drew it, from this save. */
export function readLastView(game: Game, storedSave: string | null): TableView | null {
  const { version, save, view } = readStoredObject(keyOf(game));
  return version === BUILD_ID && save === storedSave && view ? (view as TableView) : null;
}

export function writeLastView(game: Game, save: string | null, view: TableView): void {
  if (!view.secret) tryToStore(keyOf(game), JSON.stringify({ version: BUILD_ID, save, view }));
}
