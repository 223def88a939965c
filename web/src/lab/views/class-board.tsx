import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import type { LabBoard, LabRoll } from "../../../generated/routes";
import { announce } from "../../ui/announce";
import { Button } from "../../ui/button";
import { Switch } from "../../ui/controls";
import { Die } from "../../ui/die";
import { sleep } from "../../ui/timing";
import { switchSetting } from "../address";
import { pressCue, useClicker } from "../clicker";
import { saveCsv, Table } from "../figure";
import { Presenting } from "../presenting";
import { RealDie } from "./real-dice";
import { Sitting } from "./sitting";

/** Also how long a second press is taken for a slip of the finger. */
const TUMBLE_MS = 650;

const showOdds = switchSetting("odds");
const realDice = switchSetting("real");
export const CLASS_SETTINGS = [showOdds, realDice];

/** Each promise resolves once the board has been given the outcome. */
export interface ClassControls {
  roll: () => Promise<unknown>;
  closeRound: () => Promise<unknown>;
  /** `rollsSeen` counts this round's rolls on show, which is one short while the dice tumble. */
  sitOrStand: (pupil: number, rollsSeen: number) => unknown;
  enterRoll?: (faces: number[]) => Promise<unknown>;
  undo?: () => Promise<unknown>;
}

function Rolls({ rolls }: { rolls: LabRoll[] }) {
  return (
    <ol class="lab-rolls">
      {rolls.map(({ faces, tone, turn_score }, at) => (
        <li key={at} data-tone={tone}>
          <small>{faces.join(" & ")}</small> <b>{tone === "out" ? "out" : turn_score}</b>
        </li>
      ))}
    </ol>
  );
}

function Rounds({ game }: { game: LabBoard }) {
  const rounds = Array.from({ length: game.round_count }, (_, at) => game.rounds[at] ?? []);
  return (
    <div class="lab-card lab-rounds">
      <h3>Turn score after each roll</h3>
      {rounds.map((rolls, at) => (
        <div key={at}>
          <h4>Round {at + 1}</h4>
          <Rolls rolls={rolls} />
        </div>
      ))}
    </div>
  );
}

const focusRoll = () => document.getElementById("lab-roll")?.focus({ preventScroll: true });

/** The board as it is held while the dice tumble, showing a tap that is still on its way. */
function withTap(game: LabBoard, tapped: number): LabBoard {
  const pupils = game.pupils.map((pupil, at) =>
    at === tapped ? { ...pupil, is_sitting: !pupil.is_sitting, banked: null } : pupil,
  );
  return { ...game, pupils };
}

const hasLongNames = (game: LabBoard) => game.pupils.some(({ name }) => name.length > 8);

function Pupils({ game, onTap }: { game: LabBoard; onTap(pupil: number): void }) {
  const standing = game.pupils.filter(({ is_sitting }) => !is_sitting).length;
  const size = game.pupils.length > 32 ? "crowd" : game.pupils.length > 15 ? "class" : "few";
  return (
    <div class="lab-card lab-roster">
      <h3>
        {standing} {game.may_roll ? "standing" : "left standing"}{" "}
        <span class="lab-muted">
          {game.may_roll ? "Tap a name as that pupil sits" : "Missed someone sitting? Tap them"}
        </span>
      </h3>
      <ul class="lab-pupils" data-size={size} data-long={hasLongNames(game)}>
        {game.pupils.map(({ name, total, banked, is_sitting, may_change }, at) => (
          <li key={at}>
            <button
              type="button"
              aria-pressed={is_sitting}
              aria-disabled={!may_change}
              data-caught={!is_sitting && banked === 0}
              onClick={({ detail }) => {
                if (may_change && detail < 2) onTap(at);
                if (detail) focusRoll();
              }}
            >
              <bdi translate={false}>{name}</bdi>{" "}
              <small data-waiting={banked === null}>
                {banked === null
                  ? is_sitting
                    ? "sitting"
                    : "standing"
                  : banked
                    ? `+${banked}`
                    : "out"}
              </small>{" "}
              <b>
                <span class="visually-hidden">total </span>
                {total}
              </b>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Toggle({ label, bind }: { label: string; bind: Signal<boolean> }) {
  const onChange = (on: boolean) => {
    bind.value = on;
  };
  return <Switch label={label} checked={bind.value} onChange={onChange} />;
}

interface ClassBoardProps {
  game: LabBoard;
  /** Null on a screen that only watches. */
  controls: ClassControls | null;
  /** Further buttons. */
  children: ComponentChildren;
}

/** It does not know who runs the game: this device, or a room's host. */
export function ClassBoard({ game: latest, controls, children }: ClassBoardProps) {
  // While the dice tumble the screen holds still, so that nobody sees the result early.
  const [beforeRoll, setBeforeRoll] = useState<LabBoard | null>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const busy = useSignal(false);
  const answered = useRef<Promise<unknown> | undefined>(undefined);
  const latestControls = useRef(controls);
  latestControls.current = controls;
  /** The faces of real dice, until all are in. */
  const entered = useSignal<number[]>([]);
  const presenting = useContext(Presenting);
  const game = beforeRoll ?? latest;
  const rolls = game.rounds.at(-1) ?? [];
  const last = rolls.at(-1);
  const isLastRound = game.rounds.length === game.round_count;
  const closeLabel = isLastRound ? "Finish" : "Next round";

  async function act(action: "roll" | "closeRound") {
    if (busy.value) return;
    busy.value = true;
    if (action === "roll") setBeforeRoll(game);
    answered.current = controls?.[action]();
    await Promise.all([answered.current, sleep(TUMBLE_MS)]);
    busy.value = false;
    setBeforeRoll(null);
  }

  async function tap(pupil: number) {
    if (!controls) return;
    if (beforeRoll) {
      setBeforeRoll((held) => held && withTap(held, pupil));
      await answered.current;
    }
    latestControls.current?.sitOrStand(pupil, rolls.length);
  }

  function enter(face: number) {
    const faces = [...entered.value, face];
    entered.value = faces.length < game.dice ? faces : [];
    if (faces.length === game.dice) void controls?.enterRoll?.(faces);
  }

  const undoes = entered.value.length ? "the first die" : game.undoes;
  async function undo() {
    if (!undoes || beforeRoll) return;
    if (entered.value.length) entered.value = [];
    else await controls?.undo?.();
    announce(`Took back ${undoes}.`);
  }

  useClicker((by) => by > 0 && pressCue());

  const moment = [game.rounds.length, rolls.length, game.is_over].join();
  const told = useRef(moment);
  useEffect(() => {
    if (told.current === moment) return;
    told.current = moment;
    // The faces of real dice give way to the button when a round ends, and take the focus with them.
    if (document.activeElement === document.body) focusRoll();
    if (game.is_over) heading.current?.focus();
    announce(last && !game.is_over ? `${last.faces.join(" and ")}. ${game.message}` : game.message);
  }, [moment]);

  // One button in one place carries the game, so that a clicker or the space bar is enough.
  const goesOn = game.may_roll && !(game.may_close && game.pupils.length);
  const [label, action] = goesOn ? ["Roll", "roll" as const] : [closeLabel, "closeRound" as const];
  const takesDice = realDice.value && Boolean(controls?.enterRoll) && goesOn;
  useEffect(() => {
    entered.value = [];
  }, [takesDice]);
  const [firstDie] = entered.value;
  const faces = firstDie ? [firstDie, 0] : (last?.faces ?? Array<number>(game.dice).fill(6));
  const standings = game.pupils.length ? (
    <div class="lab-card lab-figure lab-standings">
      <Table sheet={game.sheet} />
    </div>
  ) : (
    <Rounds game={game} />
  );
  // The presented lesson has yet to ask for the theory, and shows this chart once it has.
  const sitting = presenting ? null : game.sitting;
  return (
    <div class="lab-pair lab-grow lab-class" data-long={hasLongNames(game)} data-chart={!!sitting}>
      <div class="felt lab-felt lab-stage">
        <h3 ref={heading} tabIndex={-1}>
          {game.is_over ? "Game over" : `Round ${game.rounds.length} of ${game.round_count}`}
        </h3>
        {!game.is_over && (
          <div class="lab-throw">
            <div class="lab-throw-dice" data-thrown={Boolean(last || beforeRoll || firstDie)}>
              {faces.map((face, at) => (
                <Die
                  key={at}
                  face={face}
                  tone={beforeRoll || firstDie ? "plain" : (last?.tone ?? "plain")}
                  rolling={beforeRoll !== null}
                />
              ))}
            </div>
            <p class="lab-turn-score">
              <span>Turn score</span> <b>{last?.turn_score ?? 0}</b>
            </p>
          </div>
        )}
        <p class="lab-call" data-final={game.is_over}>
          {beforeRoll ? "Rolling…" : game.message}
        </p>
        {sitting && game.pupils.length > 0 && standings}
        {showOdds.value && !game.is_over && <p class="lab-odds">{game.odds}</p>}
        {game.repeats_roll && goesOn && !takesDice && (
          <p>The next roll is the one that was undone.</p>
        )}
        {controls && !game.is_over && (
          <div class="lab-row">
            {takesDice ? (
              <RealDie
                label={game.dice === 1 ? "The die" : firstDie ? "Second die" : "First die"}
                onFace={enter}
              />
            ) : (
              <Button
                id="lab-roll"
                kind="lab-go"
                aria-disabled={busy.value}
                onClick={() => act(action)}
              >
                {label}
              </Button>
            )}
            {goesOn && game.may_close && (
              <Button
                onClick={() => {
                  focusRoll();
                  act("closeRound");
                }}
              >
                All sitting: {closeLabel.toLowerCase()}
              </Button>
            )}
          </div>
        )}
      </div>
      <div class="lab-main">
        {sitting ? (
          <>
            <p class="lab-verdict">{sitting.verdict}</p>
            <Sitting sitting={sitting} />
          </>
        ) : game.is_over || !game.pupils.length ? (
          standings
        ) : (
          <Pupils game={game} onTap={tap} />
        )}
        <div class="lab-row">
          {!game.is_over && <Toggle label="Show the odds" bind={showOdds} />}
          {!game.is_over && controls?.enterRoll && <Toggle label="Real dice" bind={realDice} />}
          {controls?.undo && (
            <Button aria-disabled={!undoes} title={undoes && `Undo ${undoes}`} onClick={undo}>
              Undo
            </Button>
          )}
          {!presenting && (
            <Button onClick={() => saveCsv(game.sheet)}>
              <span class="visually-hidden">Download </span>CSV
            </Button>
          )}
          {children}
        </div>
      </div>
    </div>
  );
}
