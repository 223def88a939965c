import { signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { LabBoard, LabRoll } from "../../../generated/routes";
import { announce } from "../../ui/announce";
import { Button } from "../../ui/button";
import { Switch } from "../../ui/controls";
import { Die } from "../../ui/die";
import { sleep } from "../../ui/timing";
import { saveCsv, Table } from "../figure";

/** Also how long a second press is taken for a slip of the finger. */
const TUMBLE_MS = 650;

const showOdds = signal(false);

/** Each promise resolves once the board has been given the outcome. */
export interface ClassControls {
  roll: () => Promise<unknown>;
  closeRound: () => Promise<unknown>;
  sitOrStand: (pupil: number) => unknown;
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

const hasLongNames = (game: LabBoard) => game.pupils.some(({ name }) => name.length > 8);

function Pupils({ game, onTap }: { game: LabBoard; onTap?: (pupil: number) => unknown }) {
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
              onClick={({ detail }) => may_change && detail < 2 && onTap?.(at)}
            >
              <bdi translate={false}>{name}</bdi>{" "}
              <small data-waiting={banked === null}>
                {banked === null ? "standing" : banked ? `+${banked}` : "out"}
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
  const game = beforeRoll ?? latest;
  const rolls = game.rounds.at(-1) ?? [];
  const last = rolls.at(-1);
  const isLastRound = game.rounds.length === game.round_count;
  const closeLabel = isLastRound ? "Finish" : "Next round";

  async function act(action: "roll" | "closeRound") {
    if (busy.value) return;
    busy.value = true;
    if (action === "roll") setBeforeRoll(game);
    await Promise.all([controls?.[action](), sleep(TUMBLE_MS)]);
    busy.value = false;
    setBeforeRoll(null);
  }

  const moment = [game.rounds.length, rolls.length, game.is_over].join();
  const told = useRef(moment);
  useEffect(() => {
    if (told.current === moment) return;
    told.current = moment;
    if (game.is_over) heading.current?.focus();
    announce(last && !game.is_over ? `${last.faces.join(" and ")}. ${game.message}` : game.message);
  }, [moment]);

  // One button in one place carries the game, so that a clicker or the space bar is enough.
  const [label, action] = game.may_roll
    ? ["Roll", "roll" as const]
    : [closeLabel, "closeRound" as const];
  return (
    <div class="lab-pair lab-grow lab-class" data-long={hasLongNames(game)}>
      <div class="felt lab-felt lab-stage">
        <h3 ref={heading} tabIndex={-1}>
          {game.is_over ? "Game over" : `Round ${game.rounds.length} of ${game.round_count}`}
        </h3>
        {!game.is_over && (
          <div class="lab-throw">
            <div class="lab-throw-dice" data-thrown={Boolean(last || beforeRoll)}>
              {(last?.faces ?? Array<number>(game.dice).fill(6)).map((face, at) => (
                <Die
                  key={at}
                  face={face}
                  tone={beforeRoll ? "plain" : (last?.tone ?? "plain")}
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
        {showOdds.value && !game.is_over && <p class="lab-odds">{game.odds}</p>}
        <div class="lab-row" hidden={game.is_over || !controls}>
          <Button
            id="lab-roll"
            kind="lab-go"
            aria-disabled={busy.value}
            onClick={() => act(action)}
          >
            {label}
          </Button>
          {game.may_roll && game.may_close && (
            <Button
              onClick={() => {
                document.getElementById("lab-roll")?.focus();
                act("closeRound");
              }}
            >
              All sitting: {closeLabel.toLowerCase()}
            </Button>
          )}
        </div>
      </div>
      <div class="lab-main">
        {!game.pupils.length ? (
          <Rounds game={game} />
        ) : game.is_over ? (
          <div class="lab-card lab-figure lab-standings">
            <Table sheet={game.sheet} />
          </div>
        ) : (
          <Pupils game={game} onTap={beforeRoll ? undefined : controls?.sitOrStand} />
        )}
        <div class="lab-row">
          <Switch
            label="Show the odds"
            checked={showOdds.value}
            onChange={(on) => {
              showOdds.value = on;
            }}
          />
          <Button onClick={() => saveCsv(game.sheet)}>
            <span class="visually-hidden">Download </span>CSV
          </Button>
          {children}
        </div>
      </div>
    </div>
  );
}
