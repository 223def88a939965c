import type { ComponentType } from "preact";
import type { Setting } from "../../classroom/address";
import { CLASS_SETTINGS } from "../../classroom/class-game/settings";
import { seed, stopAt } from "./settings";
import { BestPlay, MAP_SETTINGS } from "./views/best-play";
import { ClassGame } from "./views/class-game";
import { OneMoreRoll, rolls, StopAt, Survival, turnScore } from "./views/curves";
import { Dice } from "./views/dice";
import { DUEL_SETTINGS, Duel } from "./views/duel";
import { Experiment } from "./views/experiment";
import { Guesses, ranked } from "./views/guesses";
import { Handouts, PRINT_SETTINGS } from "./views/handouts";
import { Lesson } from "./views/lesson";
import { PRESENT_SETTINGS, Present } from "./views/present";

/** `about` names the rule set, for the files that a view saves. Its address holds `settings`. */
function section(
  path: string,
  name: string,
  question: string,
  View: ComponentType<{ about: string }>,
  settings: Setting[] = [],
) {
  return { path, name, question, View, settings };
}

export const FRONT = section("", "Lesson", "When should you stop rolling?", Lesson);
export const PRESENT = section("present", "Present", "", Present, PRESENT_SETTINGS);

export const SECTIONS = [
  FRONT,
  section("class", "Class game", "Stand to roll, sit to bank", ClassGame, CLASS_SETTINGS),
  section("dice", "The dice", "What can one roll do?", Dice),
  section("survival", "Survival", "How long does a turn last?", Survival, [rolls]),
  section("one-more", "One more roll", "Is one more roll worth it?", OneMoreRoll, [turnScore]),
  section("rank", "Our numbers", "At what score would you stop?", Guesses, [ranked]),
  section("stop", "Stop at N", "What if you always stop at the same score?", StopAt, [stopAt]),
  section("experiment", "Experiment", "Do real dice agree with the theory?", Experiment, [
    stopAt,
    seed,
  ]),
  section("duel", "Duel", "Which strategy wins more games?", Duel, DUEL_SETTINGS),
  section("map", "Best play", "How do the scores change the best stop?", BestPlay, MAP_SETTINGS),
  section("print", "Print", "Handouts", Handouts, PRINT_SETTINGS),
];

export const sectionAt = (path: string) =>
  [PRESENT, ...SECTIONS].find((each) => each.path === path) ?? FRONT;
