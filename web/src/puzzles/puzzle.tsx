/** One puzzle: the table, and beside or below it the task, then the reason. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CoachNote } from "../../generated/routes";
import { _, ngettext } from "../language/words";
import type { Game } from "../play/opening";
import { announce } from "../ui/announce";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { Icon } from "../ui/icon";
import { type Attempt, useAttempt } from "./attempt";
import { linkTo } from "./kept";
import { Stage } from "./stage";
import "../review/moves.css";
import "./puzzle.css";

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

function Stepper({ attempt: { view, at, goTo } }: { attempt: Attempt }) {
  const step = (icon: "back" | "next", label: string, to: number) => (
    <Button aria-label={label} aria-disabled={!view.frames[to]} onClick={() => goTo(to)}>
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

function Ending({ attempt, game }: { attempt: Attempt; game: Game }) {
  const { view, verdict } = attempt;
  const reason = useRef<HTMLElement>(null);
  useLayoutEffect(() => reason.current?.focus({ preventScroll: true }), []);
  // With only two moves, a second try straight after the reason would teach nothing.
  const retryFirst = verdict === "wrong" && game === "cards";
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
      <section class="puzzle-words" ref={reason} tabIndex={0} aria-labelledby="verdict">
        <h2 id="verdict">
          {view.headline} <small>{view.cheer}</small>
        </h2>
        {view.note && <Reason note={view.note} game={game} />}
      </section>
      <div class="button-row">
        {view.frames.length > 1 && <Stepper attempt={attempt} />}
        <Button kind={retryFirst ? "primary" : ""} onClick={attempt.retry}>
          {_("Retry")}
        </Button>
        <a class={retryFirst ? "button" : "button primary"} href={linkTo(view.next ?? "")}>
          {view.next ? _("Next puzzle") : _("All puzzles")}
        </a>
      </div>
    </>
  );
}

function Task({ attempt, onPoint }: { attempt: Attempt; onPoint?: () => void }) {
  const { view, live } = attempt;
  const help = view.hint ? onPoint : attempt.hint;
  return (
    <>
      <div class="puzzle-words">
        <p>{view.hint?.text ?? <strong>{view.task}</strong>}</p>
        {view.rules && <p class="fine-print">{view.rules}</p>}
      </div>
      <div class="button-row">
        <Button aria-disabled={!live || !help} onClick={() => live && help?.()}>
          <Icon name="hint" /> {view.hint?.move ? _("Which card?") : _("Hint")}
        </Button>
        <Button aria-disabled={!live} onClick={() => live && attempt.giveUp()}>
          {_("Solution")}
        </Button>
        {view.next && (
          <a class="button" href={linkTo(view.next)}>
            {_("Skip")}
          </a>
        )}
      </div>
    </>
  );
}

export function Puzzle({ game, address }: { game: Game; address: string }) {
  const { attempt, error } = useAttempt(address);
  const [pointedAt, setPointedAt] = useState<unknown>(null);
  const root = useRef<HTMLDivElement>(null);
  // A card that is played takes the keyboard's focus with it.
  useLayoutEffect(() => {
    if (!attempt?.live || document.activeElement !== document.body) return;
    root.current
      ?.querySelector<HTMLElement>('[data-focus="parked"], .dice-controls .button')
      ?.focus();
  });
  const frame = attempt?.view.frames[attempt.at];
  if (!attempt || !frame) {
    return (
      <p class="puzzle-absent" role="status">
        {error || _("Setting up the puzzle…")}
      </p>
    );
  }
  const { level, hint } = attempt.view;
  const point = () => {
    setPointedAt(hint);
    const { board } = frame.view;
    const held = board.game === "cards" && board.hand.find(({ card }) => card === hint?.move);
    if (held) announce(held.name);
  };
  return (
    <div class="puzzle" ref={root} data-verdict={attempt.verdict}>
      <Stage attempt={attempt} frame={frame} pointed={(pointedAt === hint && hint?.move) || null} />
      <div class="puzzle-panel">
        <p class="puzzle-progress">
          <b>{level.title}</b>
          <i style={{ "--share": level.solved / level.puzzles.length }} />
          {ngettext("{n} of {total} solved", "{n} of {total} solved", level.solved, {
            total: level.puzzles.length,
          })}
        </p>
        {attempt.verdict === "open" ? (
          <Task attempt={attempt} onPoint={hint?.move ? point : undefined} />
        ) : (
          <Ending attempt={attempt} game={game} />
        )}
      </div>
    </div>
  );
}
