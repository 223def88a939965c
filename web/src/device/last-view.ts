/** A cache of how each table last looked, to paint before the engine has loaded. */
import type { TableReply, TableView } from "../../generated/routes";
import { BUILD_ID } from "../engine/client";
import { type Game, opening } from "../engine/opening";
import { CACHE_SUFFIX, readStored, readStoredObject, tryToStore } from "../storage/local";

export type LastView = Pick<TableReply, "view" | "daily" | "has_shelf">;

const keyOf = (game: Game) => `sevens.${game}${CACHE_SUFFIX}`;

/** A checksum of the stored game, which changes with every move. */
export function stampOf(game: Game): number {
  let sum = 0;
  for (const letter of opening.storage.move_keys[game].map(readStored).join()) {
    sum = (Math.imul(sum, 0x01000193) + letter.charCodeAt(0)) | 0;
  }
  return sum;
}

/** The last view if this build drew it of the stored game, or else an empty table. */
export function readLastView(game: Game): LastView {
  const { version, stamp, last } = readStoredObject(keyOf(game));
  if (version === BUILD_ID && stamp === stampOf(game) && last) return last as LastView;
  return { view: opening.games[game].view, daily: null, has_shelf: false };
}

/** What a variant's page paints: the last view if that game will go on there, or else the offer. */
export function viewWithOffer(offer: TableView): LastView {
  const last = readLastView(offer.setup.game);
  const { id, variant, phase } = last.view;
  const goesOn = id !== "" && variant === offer.variant && phase !== "over";
  return goesOn ? last : { ...last, view: offer, daily: null };
}

export function writeLastView(game: Game, stamp: number, { view, daily, has_shelf }: LastView) {
  if (view.secret) return;
  const last = { view, daily, has_shelf };
  tryToStore(keyOf(game), JSON.stringify({ version: BUILD_ID, stamp, last }));
}
