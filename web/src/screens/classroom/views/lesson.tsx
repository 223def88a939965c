import { useRoute } from "../../../engine/use-route";
import { Die } from "../../../ui/die";
import { classroomRules } from "../settings";

const STEPS = [
  {
    slide: "play",
    name: "Play",
    minutes: 4,
    what: "The whole class stands and shares each roll.",
    ask: "When did you sit down, and why?",
  },
  {
    slide: "dice",
    name: "Count",
    minutes: 2,
    what: "Lay out every way that the dice can land.",
    ask: "Which rolls hurt, and what do the rest pay?",
  },
  {
    slide: "guess",
    name: "Reason",
    minutes: 2,
    what: "Weigh what a roll may gain against what it risks.",
    ask: "At what score is it no longer worth it?",
  },
  {
    slide: "test",
    name: "Test",
    minutes: 2,
    what: "Run 10 turns, then 1,000, then 100,000.",
    ask: "How many turns before you trust the mean?",
  },
];

const asking = (slide: string) => `#/lab/present?slide=${slide}&revealed=false`;

export function HowToPlay() {
  const rules = classroomRules.value;
  const outline = useRoute("classroom.describe", { rules }).value;
  return (
    <div class="felt classroom-felt classroom-how">
      <div class="classroom-how-dice" aria-hidden="true">
        <Die face={3} />
        {rules.game !== "pig" && <Die face={4} />}
      </div>
      <ul aria-label="How to play">
        {(outline?.how_to_play ?? ["Fetching the rules…"]).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </div>
  );
}

export function Lesson() {
  return (
    <div class="classroom-lesson">
      <HowToPlay />
      <div class="classroom-question">
        <h3>A short lesson, with nothing to prepare</h3>
        <a class="button primary" href={asking("play")}>
          Present the lesson
        </a>
      </div>
      <ol class="classroom-steps">
        {STEPS.map(({ slide, name, minutes, what, ask }) => (
          <li key={slide} class="classroom-card">
            <p>
              <a href={asking(slide)}>{name}</a> <span class="classroom-muted">{minutes} min</span>
            </p>
            <p>{what}</p>
            <p class="classroom-ask">“{ask}”</p>
          </li>
        ))}
      </ol>
      <p>
        With longer, <a href="#/lab/rank">rank the class’s numbers</a>, try every{" "}
        <a href="#/lab/stop">stopping score</a>, stage a <a href="#/lab/duel">duel</a>, read the{" "}
        <a href="#/lab/map">map of best play</a>, or <a href="#/lab/print">print a worksheet</a>.
      </p>
    </div>
  );
}
