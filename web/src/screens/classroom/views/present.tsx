/** The lesson for a projector: a question, Reveal, Next. No answer is on the page until revealed. */
import { useSignal } from "@preact/signals";
import type { ComponentChild, ComponentType } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { LessonQuestions } from "../../../../generated/routes";
import { choiceSetting, switchSetting } from "../../../classroom/address";
import { CLASS_SETTINGS } from "../../../classroom/class-game/settings";
import { Sitting } from "../../../classroom/class-game/sitting";
import { pressCue, useClicker } from "../../../classroom/clicker";
import { Presenting } from "../../../classroom/presenting";
import { useRoute } from "../../../engine/use-route";
import { announce } from "../../../ui/announce";
import { Button } from "../../../ui/button";
import { classView } from "../class-source";
import { classroomRules, seed } from "../settings";
import { Maths, Waiting } from "../working";
import { ClassGame } from "./class-game";
import { type CurveProps, OneMoreRoll, StopAt, Survival } from "./curves";
import { BlankGrid, Dice } from "./dice";
import { Experiment } from "./experiment";
import { Chosen, guessed, Ranking, TakeGuesses } from "./guesses";
import { HowToPlay } from "./lesson";

const NAMES = ["play", "dice", "survival", "guess", "rank", "sat", "banks", "test"] as const;

const place = choiceSetting("slide", "play", NAMES);
const revealed = switchSetting("revealed");
export const PRESENT_SETTINGS = [place, revealed, ...CLASS_SETTINGS, seed];

interface Slide {
  question: string;
  /** Shown under the question until the answer is revealed. */
  asking?: ComponentChild;
  answer?: string;
  working?: ComponentChild;
}

function From(props: { View: ComponentType<CurveProps>; about: string; start: number }) {
  return <props.View about={props.about} bind={useSignal(props.start)} />;
}

/** A slide about what the class did is null if the class did not do it, under these rules. */
function slides(
  asks: LessonQuestions,
  about: string,
): Record<(typeof NAMES)[number], Slide | null> {
  const isSameGame = classView.value?.class_game.join() === asks.class_game.join();
  const sitting = (isSameGame && classView.value?.sitting) || null;
  const from = (View: ComponentType<CurveProps>, start: number) => (
    <From key={start} View={View} about={about} start={start} />
  );
  return {
    play: { question: "When should you stop rolling?", asking: <ClassGame /> },
    dice: { ...asks.dice, asking: <BlankGrid />, working: <Dice about={about} /> },
    survival: { ...asks.survival, working: from(Survival, asks.rolls) },
    guess: {
      ...asks.one_more,
      asking: <TakeGuesses />,
      working: from(OneMoreRoll, asks.turn_score),
    },
    rank: guessed.text.value.trim()
      ? {
          question: "Whose number scores the most in the long run?",
          asking: <Chosen />,
          working: <Ranking about={about} />,
        }
      : null,
    sat: sitting && {
      question: "In our game, did we sit too soon or too late?",
      answer: sitting.verdict,
      working: <Sitting sitting={sitting} />,
    },
    banks: { ...asks.banks, working: from(StopAt, asks.stop_at) },
    test: {
      question: "How many turns must you play before you can trust their mean?",
      answer: "Thousands. A hundred times the turns makes the likely range ten times narrower.",
      working: from(Experiment, asks.stop_at),
    },
  };
}

function toggleFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  else document.documentElement.requestFullscreen().catch(() => announce("That was refused."));
}

function Slides({ asks, about }: { asks: LessonQuestions; about: string }) {
  const all = slides(asks, about);
  const names = NAMES.filter((name) => all[name]);
  // A slide that has dropped out gives way to the next.
  const at = names.findIndex((name) => NAMES.indexOf(name) >= NAMES.indexOf(place.value));
  const name = names[at] ?? "play";
  const slide = all[name] as Slide;
  const isOpen = revealed.value && Boolean(slide.working);
  const mayReveal = !isOpen && Boolean(slide.working);
  const atEnd = !mayReveal && at === names.length - 1;

  function step(by: 1 | -1): boolean {
    const next = names[at + by];
    if (by > 0 ? mayReveal : isOpen) revealed.value = by > 0;
    else if (next) [place.value, revealed.value] = [next, by < 0];
    return true;
  }
  useClicker((by) => (by > 0 && pressCue()) || step(by));

  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
    announce(isOpen ? (slide.answer ?? "Revealed.") : slide.question);
    scrollTo(0, 0);
  }, [name, isOpen]);

  return (
    <>
      <div key={name} class="classroom-slide" data-slide={name} data-asking={mayReveal}>
        <h2 ref={heading} tabIndex={-1}>
          {slide.question}
        </h2>
        {isOpen && slide.answer && (
          <p class="classroom-verdict">
            <Maths text={slide.answer} />
          </p>
        )}
        {isOpen ? slide.working : (slide.asking ?? <HowToPlay />)}
      </div>
      <nav class="classroom-row classroom-remote" aria-label="Presenting">
        <a class="button" href="#/lab">
          Exit
        </a>
        {document.fullscreenEnabled && (
          <Button kind="classroom-full" onClick={toggleFullScreen}>
            Full screen
          </Button>
        )}
        <p class="classroom-muted">{`${at + 1} of ${names.length}`}</p>
        <Button aria-disabled={at === 0} onClick={() => step(-1)}>
          Back
        </Button>
        <Button kind="primary" aria-disabled={atEnd} onClick={() => step(1)}>
          {mayReveal ? "Reveal" : atEnd ? "The end" : "Next"}
        </Button>
      </nav>
    </>
  );
}

export function Present({ about }: { about: string }) {
  const { value: asks, error } = useRoute("classroom.questions", { rules: classroomRules.value });
  useLayoutEffect(() => {
    document.body.classList.add("presenting");
    return () => {
      document.body.classList.remove("presenting");
      if (document.fullscreenElement) void document.exitFullscreen();
    };
  }, []);
  return (
    <Presenting.Provider value={true}>
      {asks && classView.value !== undefined ? (
        <Slides asks={asks} about={about} />
      ) : (
        <Waiting error={error} />
      )}
    </Presenting.Provider>
  );
}
