/** The analysis board: a position under study, and the review of its game if it has one. */
import type { ComponentChild } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Review } from "../../../generated/routes";
import { Diagram } from "../../boards/board";
import { _ } from "../../language/words";
import { Button } from "../../ui/button";
import { Choice } from "../../ui/controls";
import { Icon } from "../../ui/icon";
import { analysisAddress } from "./address";
import type { Explorer } from "./explorer";
import { Graph } from "./graph";
import { useArrows, useFocusOnMoves } from "./hooks";
import { MoveList } from "./move-list";
import { badgesOf, boardsOf, placeOf, sceneAt } from "./scene";
import { LuckAndDecisions, Mistakes } from "./story";
import { AllMoves, Words } from "./words";
import "./analysis.css";

/** Where a review opens: at the key moment of the seat that it is for. */
export function openingPlace(review: Review): number {
  return placeOf(review, review.seats[review.focus]?.key_step ?? 0);
}

/** A guest's way to branch: the game on a board of its own, in a tab that leaves the room open. */
function OpenOnTheBoard({ review, at }: { review: Review; at: number }) {
  const moves = review.line.map(({ event }) => event);
  const address = analysisAddress(review.start.game, review.position, moves);
  return (
    <a class="button" href={`${address}&at=${at}`} target="_blank" rel="noopener">
      {_("Open on the analysis board")}
    </a>
  );
}

interface AnalysisBoardProps {
  review?: Review;
  /** A room's guest has no engine, and so no explorer: they can only step through the review. */
  explorer?: Explorer;
  /** What can be done with the position on show. */
  actions?: ComponentChild;
}

export function AnalysisBoard({ review, explorer, actions }: AnalysisBoardProps) {
  const root = useRef<HTMLDivElement>(null);
  const [focus, setFocus] = useState(review?.focus ?? 0);
  const [stepped, setStepped] = useState(review ? openingPlace(review) : 0);
  const boards = useMemo(() => (review ? boardsOf(review) : []), [review]);
  const wanted = explorer?.at.value ?? stepped;
  const view = explorer?.view.value;
  const scene = (review && sceneAt(review, boards, wanted)) ?? view;
  const go = explorer?.go ?? setStepped;
  const step = (way: "previous" | "next") => {
    const from = explorer?.at.value ?? stepped;
    const onTheLine = review && sceneAt(review, boards, from);
    if (onTheLine) go(onTheLine[way] ?? from);
    else explorer?.step(way);
  };
  useArrows(root, step);
  useFocusOnMoves(root);
  if (!scene) return null;

  const { at, board, mover, left_at } = scene;
  const verdicts = at === wanted ? explorer?.verdicts.value : undefined;
  const badges = badgesOf(view?.at === at ? view.moves : [], review?.steps[at + 1], verdicts);
  const basis = mover === null ? "" : (verdicts?.basis ?? _("Weighing the moves…"));
  const seat = review?.seats[focus];
  const key = review && seat?.key_step ? placeOf(review, seat.key_step) : null;
  const runs = view?.runs ?? [{ depth: 0, moves: review?.line ?? [] }];
  const showStep = (number: number) => {
    if (review) go(placeOf(review, number));
    root.current?.scrollIntoView({ block: "nearest" });
  };
  return (
    <>
      {review && (
        <p class="analysis-summary">
          {review.heading} {seat?.summary}
        </p>
      )}
      <div
        class="analysis-main"
        data-reviewed={Boolean(review)}
        data-actions={Boolean(actions)}
        ref={root}
      >
        <div class="analysis-board">
          <Diagram
            board={board}
            seats={scene.seats.map((each, number) => ({ ...each, toMove: number === mover }))}
            gameId="analysis"
            turn={at}
            viewer={null}
            near={focus}
            badges={badges}
            onTry={explorer?.play}
          />
        </div>
        <div class="analysis-stepper">
          <Button
            aria-label={_("Previous move")}
            aria-disabled={scene.previous === null}
            onClick={() => step("previous")}
          >
            <Icon name="back" />
          </Button>
          {left_at !== null && (
            <Button kind="wide" onClick={() => go(left_at)}>
              {_("Back to the game’s line")}
            </Button>
          )}
          {left_at === null && key !== null && (
            <Button kind="wide" onClick={() => go(key)}>
              {_("Key moment")}
            </Button>
          )}
          <Button
            aria-label={_("Next move")}
            aria-disabled={scene.next === null}
            onClick={() => step("next")}
          >
            <Icon name="next" />
          </Button>
        </div>
        <div class="analysis-talk">
          <Words scene={scene} review={review} verdicts={verdicts} />
          {explorer && <p class="fine-print">{basis}</p>}
          {explorer && <AllMoves game={board.game} verdicts={verdicts} />}
        </div>
        <div class="analysis-line">
          {review && <Graph review={review} seat={focus} at={left_at ?? at} onPick={go} />}
          <MoveList
            game={board.game}
            runs={runs}
            seats={scene.seats}
            review={review}
            at={at}
            go={go}
          />
        </div>
        <div class="analysis-tools">
          <div class="analysis-actions">
            {actions}
            {review && !explorer && <OpenOnTheBoard review={review} at={at} />}
          </div>
          {explorer && view && (
            <Choice
              legend={_("Judge moves against")}
              options={view.judges}
              value={explorer.against.value || (view.judges[0]?.value ?? "")}
              onChange={explorer.judgeAgainst}
            />
          )}
        </div>
      </div>
      {review && seat && (
        <div class="analysis-more">
          <div>
            <Choice
              legend={_("Seen from the seat of")}
              options={review.seats.map(({ name }, value) => ({ value, title: name }))}
              value={focus}
              onChange={setFocus}
            />
            <p class="fine-print">{review.method}</p>
          </div>
          <div>
            <Mistakes review={review} seat={focus} show={showStep} />
            <LuckAndDecisions seat={seat} />
          </div>
        </div>
      )}
    </>
  );
}
