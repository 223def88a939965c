import type { ComponentType } from "preact";
import { BestPlay } from "./views/best-play";
import { ClassGame } from "./views/class-game";
import { OneMoreRoll, StopAt, Survival } from "./views/curves";
import { Dice } from "./views/dice";
import { Duel } from "./views/duel";
import { Experiment } from "./views/experiment";
import { Handouts } from "./views/handouts";
import { Lesson } from "./views/lesson";

/** `about` names the rule set, for the files that a view saves. */
function section(
  path: string,
  name: string,
  question: string,
  View: ComponentType<{ about: string }>,
) {
  return { path, name, question, View };
}

export const FRONT = section("", "Lesson", "When should you stop rolling?", Lesson);

export const SECTIONS = [
  FRONT,
  section("class", "Class game", "Stand to roll, sit to bank", ClassGame),
  section("dice", "The dice", "What can one roll do?", Dice),
  section("survival", "Survival", "How long does a turn last?", Survival),
  section("one-more", "One more roll", "Is one more roll worth it?", OneMoreRoll),
  section("stop", "Stop at N", "What if you always stop at the same score?", StopAt),
  section("experiment", "Experiment", "Do real dice agree with the theory?", Experiment),
  section("duel", "Duel", "Which strategy wins more games?", Duel),
  section("map", "Best play", "How do the scores change the best stop?", BestPlay),
  section("print", "Print", "Handouts", Handouts),
];
