/** What is said about the position on show. */
import type { Mistake, Review, ReviewStep, Verdicts } from "../../../generated/routes";
import type { Game } from "../../engine/opening";
import { _, rich } from "../../language/words";
import { IdeaMissed } from "../../table/idea-missed";
import { Moves } from "../../table/moves";
import { withFullStop } from "../../ui/words";
import { isAChoice, type Scene } from "./scene";

function Grade({ mistake }: { mistake: Mistake }) {
  return (
    <p>
      <b class="problem">{withFullStop(mistake.grade)}</b>{" "}
      {rich("Better: {move}.", { move: <b>{mistake.better}</b> })}
    </p>
  );
}

/** A compared move takes the board's own figure, so that no move ever shows two chances. */
function Remarks(props: { game: Game; step: ReviewStep; verdicts?: Verdicts }) {
  const { game, step, verdicts } = props;
  const { mistake, commentary } = step;
  const moves = (commentary?.moves ?? []).map((compared) => {
    const verdict = verdicts?.moves.find(({ move }) => move === compared.move);
    return verdict ? { ...compared, figure: verdict.figure } : compared;
  });
  return (
    <>
      {commentary && <h2>{commentary.title}</h2>}
      {commentary && <p>{commentary.text}</p>}
      {moves.length > 0 && <Moves game={game} moves={moves} />}
      {mistake && !commentary && (
        <>
          <p>
            {_("Next in the game:")} {step.text} {!verdicts && mistake.detail}
          </p>
          <Grade mistake={mistake} />
        </>
      )}
      {mistake && <IdeaMissed idea={mistake.idea} />}
    </>
  );
}

function placeInWords({ number, left_at }: Scene, review?: Review): string {
  if (!number) return "";
  if (left_at !== null) return _("Move {number}, on a branch.", { number });
  if (!review) return _("Move {number}.", { number });
  return _("Move {number} of {last}.", { number, last: review.steps.length - 1 });
}

export function Words(props: { scene: Scene; review?: Review; verdicts?: Verdicts }) {
  const { scene, review, verdicts } = props;
  const { at, mover, seats, board } = scene;
  const made = review?.steps[at];
  const coming = made && review?.steps[at + 1];
  const choice = isAChoice(coming) ? coming : undefined;
  const remark = !isAChoice(made) && made?.commentary ? made : undefined;
  const tone = choice?.mistake ? "mistaken" : choice || remark ? "taught" : "";
  const name = mover === null ? undefined : seats[mover]?.name;
  return (
    <div class={`analysis-words ${tone}`} role="status">
      <p>
        <b>{placeInWords(scene, review)}</b> {scene.news}{" "}
        {name && rich("To move: {name}.", { name: <bdi>{name}</bdi> })}
      </p>
      {name && !review && !scene.number && <p>{_("Tap a move to try it, for any player.")}</p>}
      {made?.mistake && !choice && <Grade mistake={made.mistake} />}
      {made?.second_opinion && !made.mistake && (
        <p class="second-opinion">
          <b>{_("Second opinion.")}</b> {made.second_opinion}
        </p>
      )}
      {choice && <Remarks game={board.game} step={choice} verdicts={verdicts} />}
      {remark && <Remarks game={board.game} step={remark} />}
    </div>
  );
}

/** Every legal move, the best first, with what it does. */
export function AllMoves({ game, verdicts }: { game: Game; verdicts?: Verdicts }) {
  const moves = (verdicts?.moves ?? []).map((it) => ({ ...it, good: it.tone === "good" }));
  return (
    <details class="all-moves">
      <summary>{_("Why each move")}</summary>
      <Moves game={game} moves={moves} />
    </details>
  );
}
