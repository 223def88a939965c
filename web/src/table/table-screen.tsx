/** The one table: either game's board over any source, with its sounds, focus and pacing. */
import "./table-screen.css";
import type { ComponentChild } from "preact";
import { useEffect } from "preact/hooks";
import { Board } from "../boards/board";
import type { Play } from "../boards/props";
import { announce } from "../ui/announce";
import { Celebration } from "../ui/celebration";
import { boardOf } from "./board-of";
import { useFeel } from "./feel/hooks";
import { useAnnouncements, useKeptFocus } from "./hooks";
import { useForcedMoves } from "./pacing";
import { Counters, RecordLine, RulesInForce } from "./small-print";
import { moveAt, type Source } from "./source";

interface TableScreenProps {
  source: Source;
  /** A class, for a screen that adds styles of its own. */
  kind?: string;
  /** A toolbar, or whatever else stands above the board. */
  head?: ComponentChild;
  /** What stands in place of the controls once there is a result. */
  ending?: ComponentChild;
  /** What stands in place of Stop and Roll, where the dice are real. */
  controls?: ComponentChild;
  /** The coach's advice for the position on show. */
  hint?: ComponentChild;
  /** Nothing moves by itself, for instance while a sheet covers the table. */
  paused?: boolean;
  /** People who share a device turn their hands up, and cover them again. */
  sharing?: Required<Pick<Play, "onReveal" | "onCover">>;
  /** Offers the dice game's switch for whether a seven wipes the turn. */
  onBust?: (bust: boolean) => void;
}

export function TableScreen(props: TableScreenProps) {
  const { source, kind = "", head, ending, hint, paused = false, sharing, onBust } = props;
  const view = source.view.value;
  const { board, result } = view;
  const move = (move: string) => {
    const command = moveAt(view, move);
    if (command) void source.send(command);
  };
  useEffect(() => source.open?.(), [source]);
  useEffect(() => (paused ? undefined : source.runBots?.()), [source, paused]);
  useAnnouncements(source.narrates ? null : view);
  useKeptFocus();
  useFeel(view, { callsYourTurn: source.isRemote });
  useForcedMoves(view, move, paused);

  const play: Play = {
    yourTurn: view.phase === "person",
    ended: result !== null,
    waiting: source.earlyMove?.value ?? null,
    onMove: move,
    askEarlier: source.askEarlier,
    controls: props.controls,
    onRefusal: source.refuse ?? announce,
    onReveal: view.phase === "hand-over" ? sharing?.onReveal : undefined,
    onCover: view.secret ? sharing?.onCover : undefined,
  };
  const shown = { ...boardOf(view, source.advised?.value, sharing !== undefined), play, hint };
  if (source.badges) shown.badges = source.badges.value;
  return (
    <div
      class={`game ${board.game}-game ${kind}`}
      data-game={view.id}
      data-seats={view.seats.length}
      data-phase={view.phase}
      data-turn={view.turn}
      data-watching={view.seat === null}
      data-won={result?.celebrate || undefined}
    >
      {head}
      {board.game === "dice" && <RulesInForce view={view} board={board} onBust={onBust} />}
      <Board {...shown} />
      {board.game === "dice" && <RecordLine view={view} />}
      {board.game === "cards" && <Counters view={view} shown={{ ...shown, board }} />}
      {result && ending}
      {result?.celebrate && ending && <Celebration />}
    </div>
  );
}
