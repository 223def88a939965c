import { useMemo } from "preact/hooks";
import type { DiceTurn, SeatView } from "../../generated/routes";
import { _, listed } from "../language/words";
import { Die } from "../ui/die";
import "./log.css";

function Turn({ name, turn }: { name: string; turn: DiceTurn }) {
  // Only the latest turn changes, and a long game has hundreds.
  return useMemo(
    () => (
      <li>
        <bdi class="shortened">{name}</bdi>
        <span class="log-rolls">
          {turn.rolls.map(({ faces, tone, caption }, number) => (
            <span
              key={number}
              role="img"
              aria-label={_("{faces}: {caption}", { faces: listed(faces.map(String)), caption })}
            >
              {faces.map((face, place) => (
                <Die key={place} face={face} tone={tone} />
              ))}
            </span>
          ))}
          <span class="log-ending">{turn.ending}</span>
        </span>
      </li>
    ),
    [name, JSON.stringify(turn)],
  );
}

export function Log({ seats, turns }: { seats: SeatView[]; turns: DiceTurn[] }) {
  const lines = turns.map((turn, number) => (
    <Turn key={number} name={seats[turn.seat]?.name ?? ""} turn={turn} />
  ));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
    <section class="log" aria-label={_("Log, latest turn first")} tabIndex={0}>
      {turns.length ? <ol>{lines.reverse()}</ol> : <p>{_("Every roll will be listed here.")}</p>}
    </section>
  );
}
