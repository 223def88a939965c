import { useEffect, useState } from "preact/hooks";
import type { Review, ReviewSeat } from "../../generated/routes";
import { call } from "../engine/client";
import type { Game } from "../play/opening";
import { type Session, sessions } from "../play/session";
import { useAnswer } from "../ui/answer";
import { Choice } from "../ui/controls";
import { Icon } from "../ui/icon";
import { messageOf, notify } from "../ui/notices";
import { Board } from "./board";
import { Graph, percent } from "./graph";
import "./review.css";

function LuckAndDecisions({ seat }: { seat: ReviewSeat }) {
  if (!seat.parts.length) return null;
  return (
    <section>
      <h2>Luck and decisions</h2>
      <table class="figures">
        <tbody>
          {seat.parts.map(({ label, change }, number) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td>{number ? signed(change) : percent(change)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="fine-print">
        Points of win chance. They add up to the result: 100 for a win, 0 for a loss.
      </p>
    </section>
  );
}

function signed(change: number): string {
  const points = Math.abs(change * 100).toFixed(1);
  return points === "0.0" ? points : `${change < 0 ? "−" : "+"}${points}`;
}

function Mistakes({
  review,
  seat,
  go,
}: {
  review: Review;
  seat: number;
  go: (step: number) => void;
}) {
  const marked = [...review.steps.entries()].filter(([, it]) => it.mistake && it.seat === seat);
  return (
    <section>
      <h2>
        Mistakes: <bdi>{review.seats[seat]?.name}</bdi>
      </h2>
      {marked.length === 0 && <p>None marked.</p>}
      <div class="review-mistakes">
        {marked.map(([number, { mistake, text }]) => (
          <button type="button" class="menu-item" key={number} onClick={() => go(number)}>
            <strong>
              Move {number}: {mistake?.grade}
            </strong>
            <span>
              {text} Better: {mistake?.better}.
            </span>
          </button>
        ))}
      </div>
    </section>
  );
}

function Replay({ review, session }: { review: Review; session: Session }) {
  const last = review.steps.length - 1;
  const [focus, setFocus] = useState(review.focus);
  const [at, setAt] = useState(review.seats[review.focus]?.key_step ?? 0);
  const [step, seat] = [review.steps[at], review.seats[focus]];
  if (!step || !seat) return null;
  const { mistake, retry } = step;
  const go = (to: number) => setAt(Math.max(0, Math.min(last, to)));
  const tryAgain = (turn: number) =>
    session.rewind(turn).then(
      () => location.assign(`#/${session.game}`),
      (error) => notify(messageOf(error)),
    );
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
        <Board step={step} names={review.seats.map(({ name }) => name)} />
        <div class="review-controls">
          <Graph review={review} seat={focus} at={at} onPick={go} />
          <div class="review-stepper">
            <button
              type="button"
              class="button"
              aria-label="Previous move"
              onClick={() => go(at - 1)}
            >
              <Icon name="back" />
            </button>
            <input
              type="range"
              aria-label="Move"
              max={last}
              value={at}
              onInput={(event) => go(event.currentTarget.valueAsNumber)}
            />
            <button type="button" class="button" aria-label="Next move" onClick={() => go(at + 1)}>
              <Icon name="next" />
            </button>
          </div>
          <div class={mistake ? "review-step mistaken" : "review-step"} role="status">
            <p>
              <b>{at ? `Move ${at} of ${last}.` : ""}</b> {step.text}
            </p>
            {mistake && (
              <p>
                <b class="problem">{mistake.grade}.</b> Better: <b>{mistake.better}</b>.{" "}
                {mistake.detail}
              </p>
            )}
          </div>
          <button
            type="button"
            class="button primary"
            disabled={retry === null}
            onClick={() => retry !== null && tryAgain(retry)}
          >
            Try again from here
          </button>
        </div>
      </div>
      <div class="review-more">
        <div>
          <Choice
            legend="Seen from the seat of"
            options={review.seats.map(({ name }, value) => ({ value, title: name }))}
            value={focus}
            onChange={setFocus}
          />
          <LuckAndDecisions seat={seat} />
          <p class="fine-print">{review.method}</p>
        </div>
        <Mistakes review={review} seat={focus} go={showMistake} />
      </div>
    </>
  );
}

export function ReviewScreen({ game, deal }: { game: Game; deal: number | null }) {
  const session = sessions[game];
  useEffect(() => session.open(), [session]);
  const { value: review, problem } = useAnswer(
    async () => call("study.review", { save: await session.settledSave(), deal }),
    [deal],
  );
  return (
    <div class="page review">
      <h1 class="visually-hidden">Review</h1>
      {review ? (
        <Replay review={review} session={session} />
      ) : (
        <p role="status">{problem ?? "Going over every move…"}</p>
      )}
    </div>
  );
}
