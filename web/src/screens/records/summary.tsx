import type { GameSummary, NextOpponent, RecentGame } from "../../../generated/routes";
import { sessions } from "../../device/session";
import { percent } from "../../language/formats";
import { _ } from "../../language/words";
import { Button } from "../../ui/button";
import { dayWords } from "../../ui/dates";
import { Emblem } from "../../ui/emblem";
import { report } from "../../ui/notices";

const SHOWN_AT_FIRST = 3;
const WIDTH = 320;
const HEIGHT = 96;
const EDGE = 8;

export function Next({ next }: { next: NextOpponent }) {
  const { game } = next.setup;
  const play = async () => {
    await sessions[game].start(next.setup);
    location.assign(`#/${game}`);
  };
  return (
    <div class="next-opponent">
      <Emblem bot={next.bot} />
      <p>
        <b>{_("Next to try: {opponent}", { opponent: next.title })}</b>{" "}
        <span class="fine-print">{next.reason}</span>
      </p>
      <Button
        kind="primary"
        aria-label={_("Play {opponent}", { opponent: next.title })}
        onClick={() => play().catch(report)}
      >
        {_("Play")}
      </Button>
    </div>
  );
}

/** A dot for each game, and a line through the running average. */
export function Accuracy({ summary: { accuracies, averages, trend } }: { summary: GameSummary }) {
  if (!trend) return null;
  const floor = Math.min(80, Math.floor(Math.min(...accuracies) / 10) * 10);
  const x = (game: number) => 40 + (game / (accuracies.length - 1)) * (WIDTH - 40 - EDGE);
  const y = (figure: number) => EDGE + ((100 - figure) / (100 - floor)) * (HEIGHT - 2 * EDGE);
  return (
    <figure class="accuracy">
      <figcaption>
        <b>{_("Accuracy")}</b> {trend}
      </figcaption>
      {accuracies.length > 1 && (
        <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
          {[floor, 100].map((figure) => (
            <g key={figure}>
              <line x1={36} x2={WIDTH} y1={y(figure)} y2={y(figure)} />
              <text x={32} y={y(figure) + 3}>
                {percent(figure)}
              </text>
            </g>
          ))}
          {accuracies.map((figure, game) => (
            <circle key={game} cx={x(game)} cy={y(figure)} r={accuracies.length > 60 ? 1.2 : 2.5} />
          ))}
          <polyline points={averages.map((mean, game) => `${x(game)},${y(mean)}`).join(" ")} />
        </svg>
      )}
    </figure>
  );
}

export function Recent({ summary: { game, recent } }: { summary: GameSummary }) {
  const list = (games: RecentGame[]) => (
    <ul class="recent-games">
      {games.map(({ key, on, headline, line, won, accuracy }) => (
        <li key={key}>
          <a href={`#/${game}/past/${key}`} class={won ? "won" : ""}>
            <b>{headline}</b>
            <span>
              {accuracy === null ? "" : _("{percent} accurate", { percent: percent(accuracy) })}
            </span>
            <span class="fine-print">{line}</span>
            <span class="fine-print">{dayWords(on, "short")}</span>
          </a>
        </li>
      ))}
    </ul>
  );
  if (!recent.length) return null;
  return (
    <>
      <h3>{_("Latest games")}</h3>
      {list(recent.slice(0, SHOWN_AT_FIRST))}
      {recent.length > SHOWN_AT_FIRST && (
        <details>
          <summary>{_("More games")}</summary>
          {list(recent.slice(SHOWN_AT_FIRST))}
        </details>
      )}
    </>
  );
}
