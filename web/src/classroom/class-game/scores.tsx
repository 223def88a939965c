/** The side of the class screen that keeps the scores: the pupils, or without names the rolls. */
import type { ClassRoll, ClassView, PupilView } from "../../../generated/routes";
import { Table } from "../figure";

export const hasLongNames = (game: ClassView) => game.pupils.some(({ name }) => name.length > 8);

function Rolls({ rolls }: { rolls: ClassRoll[] }) {
  return (
    <ol class="classroom-rolls" aria-label="Rolls this turn">
      {rolls.map(({ faces, tone, turn_score }, at) => (
        <li key={at} data-tone={tone}>
          <small>{faces.join(" & ")}</small> <b>{tone === "out" ? "out" : turn_score}</b>
        </li>
      ))}
    </ol>
  );
}

export function Rounds({ game }: { game: ClassView }) {
  const rounds = Array.from({ length: game.round_count }, (_, at) => game.rounds[at] ?? []);
  return (
    <div class="classroom-card classroom-rounds">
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

export function Standings({ game }: { game: ClassView }) {
  return (
    <div class="classroom-card classroom-figure classroom-standings">
      <Table sheet={game.sheet} />
    </div>
  );
}

function thisRound({ banked, is_sitting }: PupilView): string {
  if (banked === null) return is_sitting ? "sitting" : "standing";
  return banked ? `+${banked}` : "out";
}

function classSize(pupils: number): string {
  if (pupils > 32) return "crowd";
  return pupils > 15 ? "class" : "few";
}

interface PupilsProps {
  game: ClassView;
  away: string[];
  onTap(pupil: number, event: MouseEvent): void;
}

export function Pupils({ game, away, onTap }: PupilsProps) {
  const standing = game.pupils.filter(({ is_sitting }) => !is_sitting).length;
  return (
    <div class="classroom-card classroom-roster">
      <h3>
        {standing} {game.may_roll ? "standing" : "left standing"}{" "}
        <span class="classroom-muted">
          {game.may_roll ? "Tap a name as that pupil sits" : "Missed someone sitting? Tap them"}
        </span>
      </h3>
      <ul
        class="classroom-pupils"
        data-size={classSize(game.pupils.length)}
        data-long={hasLongNames(game)}
      >
        {game.pupils.map((pupil, at) => (
          <li key={at}>
            <button
              type="button"
              aria-pressed={pupil.is_sitting}
              aria-disabled={!pupil.may_change}
              data-caught={!pupil.is_sitting && pupil.banked === 0}
              data-away={away.includes(pupil.name)}
              onClick={(event) => onTap(at, event)}
            >
              <bdi translate={false}>{pupil.name}</bdi>{" "}
              {away.includes(pupil.name) ? (
                <small>away</small>
              ) : (
                <small data-waiting={pupil.banked === null}>{thisRound(pupil)}</small>
              )}{" "}
              <b>
                <span class="visually-hidden">total </span>
                {pupil.total}
              </b>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
