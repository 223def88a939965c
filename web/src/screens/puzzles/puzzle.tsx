/** One puzzle: the table, and beside or below it the task, then the reason. */

import { useLayoutEffect, useRef } from "preact/hooks";
import type { CoachNote } from "../../../generated/routes";
import type { Game } from "../../engine/opening";
import { _, ngettext } from "../../language/words";
import { Button } from "../../ui/button";
import { Card } from "../../ui/card";
import { Icon } from "../../ui/icon";
import { linkTo } from "./address";
import { useAttempt } from "./attempt";
import type { PuzzleSource } from "./source";
import { Stage } from "./stage";

function Reason({ note, game }: { note: CoachNote; game: Game }) {
  const reason = <p>{note.reason}</p>;
  return (
    <>
      <strong>{note.headline}</strong>
      {game === "cards" && reason}
      <ul class={`coach-options puzzle-options of-${game}`}>
        {note.options.map(({ move, label, figure, detail, good }) => (
          <li key={move} class={good ? "good" : ""}>
            {game === "cards" ? (
              <span role="img" aria-label={label}>
                <Card card={move} />
              </span>
            ) : (
              <b>{label}</b>
            )}
            <p>
              <strong>{figure}</strong> {detail}
            </p>
          </li>
        ))}
      </ul>
      {game === "dice" && reason}
    </>
  );
}

function Stepper({ source }: { source: PuzzleSource }) {
  const { frames } = source.puzzle.value;
  const at = source.at.value;
  const step = (icon: "back" | "next", label: string, to: number) => (
    <Button aria-label={label} aria-disabled={!frames[to]} onClick={() => source.goTo(to)}>
      <Icon name={icon} />
    </Button>
  );
  return (
    <span class="puzzle-stepper">
      {step("back", _("Previous move"), at - 1)}
      {step("next", _("Next move"), at + 1)}
    </span>
  );
}

function Ending({ source, game }: { source: PuzzleSource; game: Game }) {
  const puzzle = source.puzzle.value;
  const reason = useRef<HTMLElement>(null);
  useLayoutEffect(() => reason.current?.focus({ preventScroll: true }), []);
  // With only two moves, a second try straight after the reason would teach nothing.
  const retryFirst = puzzle.verdict === "wrong" && game === "cards";
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
      <section class="puzzle-words" ref={reason} tabIndex={0} aria-labelledby="verdict">
        <h2 id="verdict">
          {puzzle.headline} <small>{puzzle.cheer}</small>
        </h2>
        {puzzle.note && <Reason note={puzzle.note} game={game} />}
      </section>
      <div class="button-row">
        {puzzle.frames.length > 1 && <Stepper source={source} />}
        <Button kind={retryFirst ? "primary" : ""} onClick={source.retry}>
          {_("Retry")}
        </Button>
        <a class={retryFirst ? "button" : "button primary"} href={linkTo(puzzle.next ?? "")}>
          {puzzle.next ? _("Next puzzle") : _("All puzzles")}
        </a>
      </div>
    </>
  );
}

function Task({ source }: { source: PuzzleSource }) {
  const puzzle = source.puzzle.value;
  const live = source.live.value;
  const secondHint = puzzle.hint?.move ? source.point : undefined;
  const help = puzzle.hint ? secondHint : source.hint;
  return (
    <>
      <div class="puzzle-words">
        <p>{puzzle.hint?.text ?? <strong>{puzzle.task}</strong>}</p>
        {puzzle.rules && <p class="fine-print">{puzzle.rules}</p>}
      </div>
      <div class="button-row">
        <Button aria-disabled={!live || !help} onClick={() => live && help?.()}>
          <Icon name="hint" /> {puzzle.hint?.move ? _("Which card?") : _("Hint")}
        </Button>
        <Button aria-disabled={!live} onClick={() => live && source.giveUp()}>
          {_("Solution")}
        </Button>
        {puzzle.next && (
          <a class="button" href={linkTo(puzzle.next)}>
            {_("Skip")}
          </a>
        )}
      </div>
    </>
  );
}

export function Puzzle({ game, address }: { game: Game; address: string }) {
  const { source, error } = useAttempt(address);
  if (!source) {
    return (
      <p class="puzzle-absent" role="status">
        {error || _("Setting up the puzzle…")}
      </p>
    );
  }
  const { level } = source.puzzle.value;
  const verdict = source.verdict.value;
  return (
    <Stage source={source} verdict={verdict}>
      <p class="puzzle-progress">
        <b>{level.title}</b>
        <i style={{ "--share": level.solved / level.puzzles.length }} />
        {ngettext("{n} of {total} solved", "{n} of {total} solved", level.solved, {
          total: level.puzzles.length,
        })}
      </p>
      {verdict === "open" ? <Task source={source} /> : <Ending source={source} game={game} />}
    </Stage>
  );
}
