import type { DiceBoard, SeatView } from "../../generated/routes";

interface ScoresProps {
  seats: SeatView[];
  board: DiceBoard;
}

/** Both seats of a two-handed game; at a larger table, the mover and their best rival. */
function featured({ seats, board }: ScoresProps): number[] {
  if (seats.length === 2) return [0, 1];
  const rank = (seat: number) => (seats[seat]?.to_move ? Infinity : (board.scores[seat] ?? 0));
  return [...seats.keys()].sort((a, b) => rank(b) - rank(a)).slice(0, 2);
}

/** Bumps when it changes. A zero keeps still, so a new table animates nothing during start-up. */
function Points({ value }: { value: number }) {
  return (
    <dd key={value} class={value ? "scored" : ""}>
      {value}
    </dd>
  );
}

export function StatusBar({ seats, board }: ScoresProps) {
  const [left, right] = featured({ seats, board }).map((number) => (
    <div key={number} class={seats[number]?.to_move ? "to-move" : ""}>
      <dt class="shortened" dir="auto">
        {seats[number]?.name}
      </dt>
      <Points value={board.scores[number] ?? 0} />
    </div>
  ));
  return (
    <dl class="status-bar">
      {left}
      <div class="turn-score">
        <dt>This turn</dt>
        <Points value={board.turn_score} />
      </div>
      {right}
    </dl>
  );
}

export function Scoreboard({ seats, board }: ScoresProps) {
  const share = (points: number) => ({ width: `${Math.min(100, (100 * points) / board.target)}%` });
  return (
    <ul class="scoreboard" aria-label="Scoreboard">
      {seats.map((seat, number) => {
        const score = board.scores[number] ?? 0;
        return (
          <li key={number} class={seat.to_move ? "to-move" : ""}>
            <bdi class="shortened">{seat.name}</bdi>
            <span class="track">
              <span class="at-stake" style={share(score + (seat.to_move ? board.turn_score : 0))} />
              <span style={share(score)} />
            </span>
            <b>{score}</b>{" "}
            <span class="needs">needs {board.needs[number]?.toLocaleString("en")}</span>
          </li>
        );
      })}
    </ul>
  );
}
