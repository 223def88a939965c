import { useEffect, useState } from "preact/hooks";
import type { Review, ReviewSeat } from "../../generated/routes";
import { useRoute } from "../engine/use-route";
import { useSettledSave } from "../play/hooks";
import type { Game } from "../play/opening";
import { type Session, sessions } from "../play/session";
import { Button } from "../ui/button";
import { Choice } from "../ui/controls";
import { Figures } from "../ui/figures";
import { Icon } from "../ui/icon";
import { report } from "../ui/notices";
import { MenuItem } from "../ui/sheet";
import { Board } from "./board";
import { Graph } from "./graph";
import "./review.css";

function LuckAndDecisions({ seat }: { seat: ReviewSeat }) {
  if (!seat.parts.length) return null;
  return (
    <section>
      <h2>Luck and decisions</h2>
      <Figures rows={seat.parts.map(({ label, figure }) => [label, figure])} />
      <p class="fine-print">
        Points of win chance. They add up to the result: 100 for a win, 0 for a loss.
      </p>
    </section>
  );
}

function Mistakes(props: { review: Review; seat: number; go: (step: number) => void }) {
  const { review, seat, go } = props;
  const marked = [...review.steps.entries()].filter(([, it]) => it.mistake && it.seat === seat);
  return (
    <section>
      <h2>
        Mistakes: <bdi>{review.seats[seat]?.name}</bdi>
      </h2>
      {marked.length === 0 && <p>None marked.</p>}
      <div class="review-mistakes">
        {marked.map(([number, { mistake, text }]) => (
          <MenuItem
            key={number}
            title={`Move ${number}: ${mistake?.grade}`}
            line={`${text} Better: ${mistake?.better}.`}
            onClick={() => go(number)}
          />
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
    session.rewind(turn).then(() => location.replace(`#/${session.game}`), report);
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
        <Board board={step.board} names={review.seats.map(({ name }) => name)} />
        <div class="review-controls">
          <Graph review={review} seat={focus} at={at} onPick={go} />
          <div class="review-stepper">
            <Button aria-label="Previous move" onClick={() => go(at - 1)}>
              <Icon name="back" />
            </Button>
            <input
              type="range"
              aria-label="Move"
              max={last}
              value={at}
              onInput={(event) => go(event.currentTarget.valueAsNumber)}
            />
            <Button aria-label="Next move" onClick={() => go(at + 1)}>
              <Icon name="next" />
            </Button>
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
          <Button
            kind="primary"
            disabled={retry === null}
            onClick={() => retry !== null && tryAgain(retry)}
          >
            Try again from here
          </Button>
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
  const save = useSettledSave(session);
  const { value: review, error } = useRoute("study.review", save ? { save, deal } : null);
  return (
    <div class="page review">
      <h1 class="visually-hidden">Review</h1>
      {review ? (
        <Replay review={review} session={session} />
      ) : (
        <p role="status">{error ?? "Going over every move…"}</p>
      )}
    </div>
  );
}
