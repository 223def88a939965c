import type { DiceBoard } from "../../../generated/routes";
import { _ } from "../../language/words";
import { useBefore, useCountUp } from "../../ui/motion";
import { signed } from "../../ui/words";
import type { BoardProps } from "../props";
import { Seat } from "../seat";
import "./scores.css";

/** A banked score counts up, while what was added floats away from it. */
function Banked({ score }: { score: number }) {
  const before = useBefore(score, score);
  return (
    <b class="banked">
      {useCountUp(score)}
      {before !== null && <i key={score} data-change={signed(score - before)} aria-hidden="true" />}
    </b>
  );
}

/** The status bar and the scoreboard in one: each seat's score and need, and the turn score. */
export function Scores({ board, seats, gameId, near }: BoardProps<DiceBoard>) {
  const share = (points: number) => ({ "--share": Math.min(1, points / board.target) });
  return (
    <div class={seats.length === 2 ? "status-bar pair" : "status-bar"} key={gameId}>
      <ul class="scoreboard" aria-label={_("Scoreboard")}>
        {seats.map(({ toMove }, number) => {
          const score = board.scores[number] ?? 0;
          // Translators: under a player's score: how far they are from the target.
          const needs = _("needs {points}", { points: board.needs[number] ?? 0 });
          const won = number === board.winner;
          return (
            <Seat key={number} {...{ seats, number, near, won }}>
              <Banked score={score} /> <span class="needs">{won ? _("winner") : needs}</span>
              <span class="track">
                <span class="at-stake" style={share(score + (toMove ? board.turn_score : 0))} />
                <span style={share(score)} />
              </span>
            </Seat>
          );
        })}
      </ul>
      <dl class="turn-score">
        <dt>{_("This turn")}</dt>
        {/* A zero keeps still, so a new table animates nothing during start-up. */}
        <dd key={board.turn_score} class={board.turn_score ? "scored" : ""}>
          {board.turn_score}
        </dd>
      </dl>
    </div>
  );
}
