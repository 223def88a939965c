/** One sitting at a puzzle: the engine's latest view of it, and which of its frames is on show. */
import { useEffect, useMemo, useState } from "preact/hooks";
import type { PuzzleReply, PuzzleView, Routes } from "../../generated/routes";
import { call } from "../engine/client";
import { Store } from "../play/store";
import { announce } from "../ui/announce";
import { messageOf, report } from "../ui/notices";
import { KEYS, storedJournal } from "./kept";

type Aid = Routes["puzzles.play"]["takes"]["aid"];

const REPLY_MS = 650;
const FINISH_MS = 260;

interface Shown {
  view: PuzzleView;
  moves: string[];
  at: number;
  /** Frames up to this one are still to play by themselves. */
  until: number;
}

/** A lost line, or a solution, is left for the player to step through. */
function restingFrame({ verdict, chosen, frames }: PuzzleView): number {
  const last = frames.length - 1;
  return { open: last, solved: last, wrong: Math.min(chosen + 1, last), shown: chosen }[verdict];
}

export function useAttempt(address: string) {
  const [shown, setShown] = useState<Shown | null>(null);
  const [error, setError] = useState("");
  const question = (moves: string[], aid: Aid) => (kept: { puzzles: string | null }) =>
    call("puzzles.play", { kept, address, moves, aid, journal: storedJournal() });
  const store = useMemo(() => new Store(KEYS, question([], "none"), () => {}), []);

  /** With `playsOut`, the frames after the player's move follow one by one. */
  function ask(moves: string[], aid: Aid, playsOut = false) {
    if (store.pending.peek()) return;
    const beforeKeeping = ({ view }: PuzzleReply) => {
      const until = restingFrame(view);
      const gradual = playsOut && !matchMedia("(prefers-reduced-motion: reduce)").matches;
      setShown({ view, moves, until, at: gradual ? Math.min(view.chosen + 1, until) : until });
      if (playsOut && view.verdict === "open") {
        for (const frame of view.frames.slice(view.chosen + 1)) announce(frame.view.note);
      }
      if (view.hint) announce(view.hint.text);
    };
    store
      .inOrder(() => store.exchange(question(moves, aid), { beforeKeeping }))
      .catch((failure) => (shown ? report(failure) : setError(messageOf(failure))));
  }

  useEffect(() => ask([], "none"), []);
  useEffect(() => {
    if (!shown || shown.at >= shown.until) return;
    const finishing = shown.view.verdict === "solved" && shown.at > shown.view.chosen + 1;
    const step = () => setShown((now) => (now === shown ? { ...now, at: now.at + 1 } : now));
    const timer = setTimeout(step, finishing ? FINISH_MS : REPLY_MS);
    return () => clearTimeout(timer);
  }, [shown]);

  if (!shown) return { error, attempt: null };
  const { view, moves, at, until } = shown;
  const playing = at < until;
  const attempt = {
    view,
    at,
    playing,
    /** The verdict waits until the play has been seen. */
    verdict: playing ? "open" : view.verdict,
    live: !playing && view.verdict === "open",
    move: (move: string) => ask([...moves, move], "none", true),
    hint: () => ask(moves, "hint"),
    giveUp: () => ask(moves, "solution"),
    retry: () => ask(view.verdict === "wrong" ? moves.slice(0, -1) : [], "none"),
    goTo(frame: number) {
      const wanted = view.frames[frame];
      if (!wanted) return;
      setShown({ ...shown, at: frame, until: frame });
      announce(wanted.view.note);
    },
  };
  return { error, attempt };
}

export type Attempt = NonNullable<ReturnType<typeof useAttempt>["attempt"]>;
