/** One lesson: its positions in turn on the table, and then how far its idea holds. */

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { CourseLesson, Exercise, NextGameOffer } from "../../../generated/routes";
import { restart, twoHanded } from "../../device/actions";
import { ask } from "../../device/ledger";
import { sessions } from "../../device/session";
import { _ } from "../../language/words";
import { Button } from "../../ui/button";
import { replaceAddress } from "../../ui/history";
import { Icon } from "../../ui/icon";
import { report } from "../../ui/notices";
import { route } from "../../ui/route";
import { Stage } from "../puzzles/shared";
import { addressAt, stepIn } from "./address";
import { ExerciseSource } from "./source";

interface SaidProps {
  heading: string;
  told: string;
  asked?: string;
  tone?: "right" | "wrong";
}

/** The teacher's words. They take the focus as they arrive, so that they are read out. */
function Said({ heading, told, asked, tone }: SaidProps) {
  const words = useRef<HTMLElement>(null);
  useLayoutEffect(() => words.current?.focus({ preventScroll: true }), []);
  return (
    <section
      class="puzzle-words lesson-words"
      data-tone={tone}
      ref={words}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
      tabIndex={0}
      aria-labelledby="lesson-heading"
      aria-describedby="lesson-told"
    >
      <h2 id="lesson-heading">{heading}</h2>
      <p id="lesson-told">
        {told} <strong>{asked}</strong>
      </p>
    </section>
  );
}

function Answers({ source, answers }: { source: ExerciseSource; answers: Exercise["answers"] }) {
  const { turn } = source.view.value;
  return (
    <div class="button-row">
      {Object.entries(answers).map(([move, label]) => (
        <Button key={move} onClick={() => source.send({ do: "move", seat: 0, turn, move })}>
          {source.advised.value.includes(move) && <Icon name="tick" />} {label}
        </Button>
      ))}
    </div>
  );
}

/** The person keeps their name, and meets the lesson's bot. */
function play({ setup: { game, seats } }: NextGameOffer): void {
  const bot = seats.find((seat) => seat.bot)?.bot ?? null;
  void restart(sessions[game], (setup) => {
    const table = twoHanded(setup);
    return { ...table, seats: table.seats.map((seat) => (seat.bot ? { ...seat, bot } : seat)) };
  });
  location.assign(`#/${game}`);
}

interface LessonProps {
  lesson: CourseLesson;
  next?: CourseLesson;
}

function Ending({ lesson: { holds, offer }, next }: LessonProps) {
  return (
    <>
      <Said heading={_("Lesson finished")} told={holds} tone="right" />
      <div class="button-row">
        {offer && <Button onClick={() => play(offer)}>{offer.title}</Button>}
        <a class="button primary" href={next ? `#/course/${next.address}` : "#/course"}>
          {next ? _("Next lesson") : _("All lessons")}
        </a>
      </div>
    </>
  );
}

export function Lesson({ lesson, next }: LessonProps) {
  const { address, game, title, exercises } = lesson;
  const last = exercises.length - 1;
  const [step, setStep] = useState(() => stepIn(route.value.query, last));
  const goOn = () => {
    setStep(step + 1);
    if (step < last) replaceAddress(addressAt(address, step + 1));
  };
  const exercise = exercises[Math.min(step, last)] as Exercise;
  const { answers, position } = exercise;
  const source = useMemo(() => new ExerciseSource(exercise), [exercise]);
  const isSolved = source.isSolved.value;
  const words = source.words.value;
  const isWrong = source.isWrong.value;
  const isFinished = isSolved && step >= last;
  useEffect(() => {
    if (isFinished) ask("puzzles.finish_lesson", { address }).catch(report);
  }, [isFinished]);

  const asking = (
    <>
      <Said
        key={`asking ${step}`}
        heading={isWrong ? _("Not quite") : title}
        told={words.told}
        asked={words.asked}
        tone={isWrong ? "wrong" : undefined}
      />
      {Object.keys(answers).length > 0 && <Answers source={source} answers={answers} />}
    </>
  );
  const solved = (
    <>
      <Said key={`solved ${step}`} heading={_("That’s it")} told={words.told} tone="right" />
      <div class="button-row">
        <a class="button" href={`#/${game}/analysis?position=${encodeURIComponent(position)}`}>
          {_("Explore this position")}
        </a>
        <Button kind="primary" onClick={goOn}>
          {_("Continue")}
        </Button>
      </div>
    </>
  );
  const total = exercises.length;
  return (
    <Stage key={position} source={source} verdict={isSolved ? "solved" : "open"}>
      <p class="puzzle-progress">
        <i style={{ "--share": Math.min(1, (step + Number(isSolved)) / total) }} />
        {step
          ? _("Position {n} of {total}", { n: Math.min(step + 1, total), total })
          : _("An example: the answer is marked")}
      </p>
      {step > last ? <Ending lesson={lesson} next={next} /> : isSolved ? solved : asking}
    </Stage>
  );
}
