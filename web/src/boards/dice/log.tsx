import { useMemo } from "preact/hooks";
import type { DiceTurn, DiceTurns } from "../../../generated/routes";
import { _, listed } from "../../language/words";
import { Die } from "../../ui/die";
import type { BoardSeat } from "../props";
import { EarlierButton } from "./earlier-button";
import { type AskEarlier, useTurns } from "./turns";
import "./log.css";

function Turn({ name, turn }: { name: string; turn: DiceTurn }) {
  // Only the latest turns change, and a long game has hundreds.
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
    [name, turn],
  );
}

interface LogProps {
  gameId: string;
  seats: BoardSeat[];
  latest: DiceTurns;
  askEarlier?: AskEarlier;
}

export function Log({ gameId, seats, latest, askEarlier }: LogProps) {
  const { turns, showEarlier } = useTurns(gameId, latest, askEarlier);
  const lines = turns.log.map((turn, place) => (
    <Turn key={turns.first_turn + place} name={seats[turn.seat]?.name ?? ""} turn={turn} />
  ));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
    <section class="log" aria-label={_("Log, latest turn first")} tabIndex={0}>
      {lines.length ? <ol>{lines.reverse()}</ol> : <p>{_("Every roll will be listed here.")}</p>}
      <EarlierButton show={showEarlier} />
    </section>
  );
}
