/** A view carries only a dice game's latest turns. This joins on those seen or fetched before. */
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { DiceTurns } from "../../../generated/routes";

/** Fetches the page of turns that ends just before this one. */
export type AskEarlier = (before: number) => Promise<DiceTurns>;

/** How many turns are held on to unless more are asked for, so that drawing them stays quick. */
const USUAL_TURNS = 400;

function from({ first_turn, log, sheet }: DiceTurns, turn: number): DiceTurns {
  const skipped = Math.max(0, turn - first_turn);
  return { first_turn: first_turn + skipped, log: log.slice(skipped), sheet: sheet.slice(skipped) };
}

function joined(earlier: DiceTurns, later: DiceTurns): DiceTurns {
  const count = later.first_turn - earlier.first_turn;
  return {
    first_turn: earlier.first_turn,
    log: [...earlier.log.slice(0, count), ...later.log],
    sheet: [...earlier.sheet.slice(0, count), ...later.sheet],
  };
}

/**
 * The latest turns, after up to `most` that were known. Those are dropped unless the two agree on
 * a turn, as they will not in another game or language, or after a gap.
 */
export function withLatest(known: DiceTurns, latest: DiceTurns, most: number): DiceTurns {
  const shared = latest.first_turn - known.first_turn;
  const ours = JSON.stringify([known.log[shared], known.sheet[shared]]);
  const theirs = JSON.stringify([latest.log[0], latest.sheet[0]]);
  const all = shared > 0 && ours === theirs ? joined(known, latest) : latest;
  return from(all, latest.first_turn - most);
}

/** The known turns after a page of earlier ones, if that page still leads up to them. */
export function withEarlier(known: DiceTurns, page: DiceTurns): DiceTurns {
  const leadsUp = page.first_turn + page.log.length >= known.first_turn;
  return leadsUp && page.first_turn < known.first_turn ? joined(page, known) : known;
}

/** The turns to show. One page is fetched unasked, and `showEarlier` fetches another. */
export function useTurns(gameId: string, latest: DiceTurns, ask?: AskEarlier) {
  const held = useRef({ gameId, turns: latest, most: USUAL_TURNS });
  const [, redraw] = useState({});
  useMemo(() => {
    const { turns, most } = held.current;
    if (held.current.gameId === gameId) held.current.turns = withLatest(turns, latest, most);
    else held.current = { gameId, turns: latest, most: USUAL_TURNS };
  }, [gameId, latest]);
  const { turns } = held.current;
  const hasEarlier = turns.first_turn > 0 && ask !== undefined;

  const fetchPage = async () => {
    const game = held.current;
    const page = await ask?.(game.turns.first_turn);
    if (!page) return;
    game.turns = withEarlier(game.turns, page);
    game.most = Math.max(game.most, game.turns.log.length + USUAL_TURNS);
    redraw({});
  };
  const hasOnlyLatest = hasEarlier && turns.first_turn === latest.first_turn;
  useEffect(() => {
    // If this fails the button is still there, and it reports what goes wrong.
    if (hasOnlyLatest) fetchPage().catch(() => {});
  }, [hasOnlyLatest && `${gameId} ${latest.first_turn}`]);
  return { turns, showEarlier: hasEarlier ? fetchPage : undefined };
}
