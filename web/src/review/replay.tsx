import { useState } from "preact/hooks";
import type { Review, ReviewSeat, ReviewStep } from "../../generated/routes";
import { _, rich } from "../language/words";
import { Button } from "../ui/button";
import { Choice } from "../ui/controls";
import { Figures } from "../ui/figures";
import { Icon } from "../ui/icon";
import { MenuItem } from "../ui/sheet";
import { withFullStop } from "../ui/words";
import { Board } from "./board";
import { Graph } from "./graph";
import { Moves } from "./moves";
import "./review.css";

function LuckAndDecisions({ seat }: { seat: ReviewSeat }) {
  if (!seat.parts.length) return null;
  return (
    <section>
      <h2>{_("Luck and decisions")}</h2>
      <Figures rows={seat.parts.map(({ label, figure }) => [label, figure])} />
      <p class="fine-print">
        {_(
          "How each changed the chance of winning. They add up to the result: 100% for a win, 0% for a loss.",
        )}
      </p>
    </section>
  );
}

function Mistakes(props: { review: Review; seat: number; go: (step: number) => void }) {
  const { review, seat, go } = props;
  const marked = [...review.steps.entries()].filter(([, it]) => it.mistake && it.seat === seat);
  if (!marked.length) return null;
  return (
    <section>
      <h2>{rich("Mistakes: {name}", { name: <bdi>{review.seats[seat]?.name}</bdi> })}</h2>
      <div class="review-mistakes">
        {marked.map(([number, { mistake, text }]) => (
          <MenuItem
            key={number}
            title={_("Move {number}: {grade}", { number, grade: mistake?.grade ?? "" })}
            line={[text, _("Better: {move}.", { move: mistake?.better ?? "" })].join(" ")}
            onClick={() => go(number)}
          />
        ))}
      </div>
    </section>
  );
}

function Commentary({ step, place }: { step: ReviewStep; place: string }) {
  const { mistake, lesson, second_opinion } = step;
  const tone = mistake ? "mistaken" : lesson ? "taught" : "";
  return (
    <div class={`review-step ${tone}`} role="status">
      {lesson && <h2>{lesson.title}</h2>}
      <p>
        <b>{place}</b> {step.text}
      </p>
      {lesson && <p>{lesson.text}</p>}
      {lesson && lesson.moves.length > 0 && <Moves game={step.board.game} moves={lesson.moves} />}
      {mistake && !lesson && (
        <p>
          <b class="problem">{withFullStop(mistake.grade)}</b>{" "}
          {rich("Better: {move}.", { move: <b>{mistake.better}</b> })} {mistake.detail}
        </p>
      )}
      {second_opinion && !mistake && (
        <p class="second-opinion">
          <b>{_("Second opinion.")}</b> {second_opinion}
        </p>
      )}
    </div>
  );
}

interface ReplayProps {
  review: Review;
  /** Plays on from this turn. Without it there is no offer to try again. */
  onRetry?: (turn: number) => void;
}

/** A review, drawn from its data alone. */
export function Replay({ review, onRetry }: ReplayProps) {
  const last = review.steps.length - 1;
  const [focus, setFocus] = useState(review.focus);
  const [at, setAt] = useState(review.seats[review.focus]?.key_step ?? 0);
  const [step, seat] = [review.steps[at], review.seats[focus]];
  if (!step || !seat) return null;
  const [retry, key, choice] = [step.retry, seat.key_step, step.lesson?.moves ?? []];
  // A choice is shown as the player faced it.
  const { board } = (choice.length > 0 && review.steps[at - 1]) || step;
  const go = (to: number) => setAt(Math.max(0, Math.min(last, to)));
  const showMistake = (to: number) => {
    go(to);
    document.querySelector(".review-player")?.scrollIntoView({ block: "nearest" });
  };
  return (
    <>
      <p class="review-summary">
        {review.heading} {seat.summary}
      </p>
      <div class="review-player">
        <Board board={board} names={review.seats.map(({ name }) => name)} choice={choice} />
        <div class="review-controls">
          <Graph review={review} seat={focus} at={at} onPick={go} />
          <div class="review-stepper">
            <Button aria-label={_("Previous move")} onClick={() => go(at - 1)}>
              <Icon name="back" />
            </Button>
            <input
              type="range"
              // Translators: a noun: one step of a game.
              aria-label={_("Move")}
              max={last}
              value={at}
              aria-valuetext={_("Move {number} of {last}: {chance}", {
                number: at,
                last,
                chance: step.figures[focus] ?? "",
              })}
              onInput={(event) => go(event.currentTarget.valueAsNumber)}
            />
            <Button aria-label={_("Next move")} onClick={() => go(at + 1)}>
              <Icon name="next" />
            </Button>
          </div>
          <Commentary
            step={step}
            place={at ? _("Move {number} of {last}.", { number: at, last }) : ""}
          />
          <div class="review-actions">
            {onRetry && (
              <Button
                kind="primary"
                disabled={retry === null}
                onClick={() => retry !== null && onRetry(retry)}
              >
                {_("Try again from here")}
              </Button>
            )}
            {key !== null && <Button onClick={() => go(key)}>{_("Key moment")}</Button>}
          </div>
        </div>
      </div>
      <div class="review-more">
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
          <Mistakes review={review} seat={focus} go={showMistake} />
          <LuckAndDecisions seat={seat} />
        </div>
      </div>
    </>
  );
}
