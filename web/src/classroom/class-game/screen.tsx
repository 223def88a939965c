/** The teacher's screen for the class game, whether this device runs it or a room does. */
import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useContext, useEffect, useRef } from "preact/hooks";
import type { ClassView } from "../../../generated/routes";
import { announce } from "../../ui/announce";
import { Button } from "../../ui/button";
import { Switch } from "../../ui/controls";
import { Die } from "../../ui/die";
import { pressCue, useClicker } from "../clicker";
import { saveCsv } from "../figure";
import { Presenting } from "../presenting";
import { type ClassControls, useClassControls } from "./controls";
import { CorrectButton } from "./correction";
import { RealDie } from "./real-dice";
import { hasLongNames, Pupils, Rounds, Standings } from "./scores";
import { realDice, showOdds } from "./settings";
import { Sitting } from "./sitting";
import { type ClassSource, rollsOnShow } from "./source";
import "../styles/classroom.css";
import "../styles/figure.css";
import "./class-game.css";

export function focusRoll(): void {
  document.getElementById("classroom-roll")?.focus({ preventScroll: true });
}

function Toggle({ label, bind }: { label: string; bind: Signal<boolean> }) {
  const onChange = (on: boolean) => {
    bind.value = on;
  };
  return <Switch label={label} checked={bind.value} onChange={onChange} />;
}

/** Says which round it is, and tells a screen reader of each roll and each new round. */
function Heading({ game }: { game: ClassView }) {
  const heading = useRef<HTMLHeadingElement>(null);
  const rolls = rollsOnShow(game);
  const moment = [game.rounds.length, rolls.length, game.is_over].join();
  const told = useRef(moment);
  useEffect(() => {
    if (told.current === moment) return;
    told.current = moment;
    // A control that has gone, such as the faces of real dice, takes the focus with it.
    if (document.activeElement === document.body) focusRoll();
    if (game.is_over) heading.current?.focus();
    const last = rolls.at(-1);
    announce(last && !game.is_over ? `${last.faces.join(" and ")}. ${game.message}` : game.message);
  }, [moment]);
  return (
    <h3 ref={heading} tabIndex={-1}>
      {game.is_over ? "Game over" : `Round ${game.rounds.length} of ${game.round_count}`}
    </h3>
  );
}

function Throw({ game, isRolling, firstDie }: ClassControls) {
  const last = rollsOnShow(game).at(-1);
  const faces = firstDie ? [firstDie, 0] : (last?.faces ?? Array<number>(game.dice).fill(6));
  const tone = isRolling || firstDie ? "plain" : (last?.tone ?? "plain");
  return (
    <div class="classroom-throw">
      <div class="classroom-throw-dice" data-thrown={Boolean(last || isRolling || firstDie)}>
        {faces.map((face, at) => (
          <Die key={at} face={face} tone={tone} rolling={isRolling} />
        ))}
      </div>
      <p class="classroom-turn-score">
        <span>Turn score</span> <b>{last?.turn_score ?? 0}</b>
      </p>
    </div>
  );
}

/** One button in one place carries the game, so that a clicker or the space bar is enough. */
function NextMove(controls: ClassControls) {
  const { game, rollIsNext, closeRound } = controls;
  const closeLabel = game.rounds.length === game.round_count ? "Finish" : "Next round";
  const whichDie = controls.firstDie ? "Second die" : "First die";
  const closeEarly = () => {
    focusRoll();
    void closeRound();
  };
  return (
    <div class="classroom-row">
      {controls.takesDice ? (
        <RealDie label={game.dice === 1 ? "The die" : whichDie} onFace={controls.enterFace} />
      ) : (
        <Button
          id="classroom-roll"
          kind="classroom-go"
          aria-disabled={controls.isBusy}
          onClick={rollIsNext ? controls.roll : closeRound}
        >
          {rollIsNext ? "Roll" : closeLabel}
        </Button>
      )}
      {rollIsNext && game.may_close && (
        <Button onClick={closeEarly}>All sitting: {closeLabel.toLowerCase()}</Button>
      )}
    </div>
  );
}

function Scores({ game, tap, away }: ClassControls & { away: string[] }) {
  if (!game.pupils.length) return <Rounds game={game} />;
  if (game.is_over) return <Standings game={game} />;
  const onTap = (pupil: number, { detail: clicks }: MouseEvent) => {
    tap(pupil);
    // After a tap, though not after a key, the space bar is for the next roll.
    if (clicks) focusRoll();
  };
  return <Pupils game={game} away={away} onTap={onTap} />;
}

/** `children` are further buttons, for what only one source can do. */
export function ClassScreen(props: { source: ClassSource; children: ComponentChildren }) {
  const { send, away = [] } = props.source;
  const controls = useClassControls(props.source);
  const { game, undoes } = controls;
  const presenting = useContext(Presenting);
  useClicker((by) => by > 0 && pressCue());
  const isInPlay = !game.is_over;
  const hasNames = game.pupils.length > 0;
  // The presented lesson has yet to ask for the theory, and shows this chart once it has.
  const sitting = presenting ? null : game.sitting;
  return (
    <div
      class="classroom-pair classroom-grow classroom-class"
      data-long={hasLongNames(game)}
      data-chart={sitting !== null}
    >
      <div class="felt classroom-felt classroom-stage">
        <Heading game={game} />
        {isInPlay && <Throw {...controls} />}
        <p class="classroom-call" data-final={game.is_over}>
          {controls.isRolling ? "Rolling…" : game.message}
        </p>
        {sitting && hasNames && <Standings game={game} />}
        {isInPlay && showOdds.value && <p class="classroom-odds">{game.odds}</p>}
        {game.repeats_roll && controls.rollIsNext && !controls.takesDice && (
          <p>The next roll is the one that was undone.</p>
        )}
        {isInPlay && send && <NextMove {...controls} />}
      </div>
      <div class="classroom-main">
        {sitting ? (
          <>
            <p class="classroom-verdict">{sitting.verdict}</p>
            <Sitting sitting={sitting} />
          </>
        ) : (
          <Scores {...controls} away={away} />
        )}
        <div class="classroom-row">
          {isInPlay && <Toggle label="Show the odds" bind={showOdds} />}
          {isInPlay && send && <Toggle label="Real dice" bind={realDice} />}
          {send && (
            <Button
              aria-disabled={!undoes}
              title={undoes && `Undo ${undoes}`}
              onClick={controls.undo}
            >
              Undo
            </Button>
          )}
          {send && hasNames && <CorrectButton game={game} send={send} />}
          {!presenting && (
            <Button onClick={() => saveCsv(game.sheet)}>
              <span class="visually-hidden">Download </span>CSV
            </Button>
          )}
          {props.children}
          {game.is_over && send && !presenting && (
            <Button kind="primary" onClick={() => send({ do: "play-again" })}>
              Play again
            </Button>
          )}
        </div>
      </div>
    </div>
  );
}
