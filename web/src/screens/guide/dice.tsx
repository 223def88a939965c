import type { DiceRoll } from "../../../generated/routes";
import { opening } from "../../engine/opening";
import { language } from "../../language/current";
import { _, rich } from "../../language/words";
import { Rolls } from "./examples";
import { Findings, type FullGuide, Glossary, HouseRules } from "./parts";

const EXAMPLE_TURN: DiceRoll[] = [
  { faces: [5, 3], tone: "plain", caption: _("5 and 3 make 8") },
  { faces: [2, 2], tone: "doubles", caption: _("Doubles! Now 16") },
  { faces: [6, 4], tone: "plain", caption: _("10 more make 26") },
  { faces: [3, 4], tone: "out", caption: _("Seven: turn over") },
];

const TERMS = {
  roll: <b>{_("Roll")}</b>,
  stop: <b>{_("Stop")}</b>,
  rules: <b>{_("Rules")}</b>,
  setup: <b>{_("Players and house rules")}</b>,
  seven_wipes: <b>{_("Seven wipes the turn")}</b>,
  // Translators: the dice game in which a seven keeps the turn score, named inside a sentence.
  classic: <b>{_("classic")}</b>,
  Classic: <b>{_("Classic")}</b>,
  // Translators: the dice game in which a seven loses the turn score, named inside a sentence.
  bust: <b>{_("bust")}</b>,
  lab: (
    <a href="#/lab">
      {language.code === "en" ? "probability lab" : _("probability lab (in English)")}
    </a>
  ),
};

const picture = <Rolls rolls={EXAMPLE_TURN} />;

const rules = (
  <>
    <p>
      {rich(
        "Race the computer to 100 with two dice. You go first. Each roll adds its total to your turn score, and doubles add theirs twice. After a roll that scores, choose: {roll} again, or {stop} and bank what the turn has made. A seven adds nothing and hands the dice over.",
        TERMS,
      )}
    </p>
    <p>
      {rich(
        "What a seven does to your turn score depends on one switch. In the {classic} game it is banked anyway. Turn on {seven_wipes} and you are playing {bust}: it is gone, and every roll becomes a real decision.",
        TERMS,
      )}
    </p>
    <p>
      {_(
        "Only banked points win. Reaching the target in the middle of a turn is not enough until you stop, and under bust one more roll can still cost you the lot.",
      )}
    </p>
    <Findings game="dice" topic="rules" />
    <Findings game="dice" topic="examples" />
  </>
);

const strategy = (
  <>
    <p>
      {rich(
        "{Classic} asks nothing of you: a seven costs no points, so roll until you have enough. For {bust}, the rule of thumb goes like this.",
        TERMS,
      )}
    </p>
    <ul>
      <li>{_("If banking wins, bank.")}</li>
      <li>
        {_(
          "If your rival is within 40 of the target, you may not get another turn. Roll for the win.",
        )}
      </li>
      <li>{_("If any scoring roll would take you home, take that roll.")}</li>
      <li>
        {_(
          "Otherwise stop at 42. With a lead of 30 or more, settle for 25 to 30; when 30 or more behind, push on to between 50 and 60.",
        )}
      </li>
      <li>{_("The dice have no memory. A seven is never “due”.")}</li>
    </ul>
    <p>{_("That is decent advice. The solver shows where it falls short.")}</p>
    <Findings game="dice" topic="strategy" />
  </>
);

const ladder = (
  <>
    <Glossary entries={opening.games.dice.bots} />
    <p>
      {_(
        "The house computer never stops in a classic game. Under bust it banks as soon as that wins, and otherwise at a turn score of 25, or of 15 when it leads by 20 or more. Ask the coach “Why did it play that?” to see its sums.",
      )}
    </p>
    <Findings game="dice" topic="ladder" />
  </>
);

const houseRules = (
  <>
    <p>
      {rich(
        "At the table, open {rules} and then {setup} to seat up to six people and computers, and to change any of these.",
        TERMS,
      )}
    </p>
    <HouseRules game="dice" />
  </>
);

const odds = (
  <>
    <p>
      {rich(
        "Every figure here is computed from the rules. To see the working, and try it out, visit the {lab}.",
        TERMS,
      )}
    </p>
    <Findings game="dice" topic="odds" />
  </>
);

const origins = (
  <>
    <p>
      {_(
        "Nobody knows who made it up. It is one of a family of jeopardy games that were passed from table to table in Britain and North America during the twentieth century. Collectors of games were the first to write it down, with a target of 500 or 1,000.",
      )}
    </p>
    <p>
      {_(
        "The name is borrowed from Craps, where “seven out” is called when a seven ends the shooter’s turn. These days you will most often meet it in a classroom, as a way into probability.",
      )}
    </p>
    <p>{_("It has three well-known relatives.")}</p>
    <Glossary
      entries={[
        {
          title: _("Pig"),
          line: _("One die, and a 1 loses the turn. You can play it here, as a house rule."),
        },
        {
          title: _("Skunk"),
          line: _("Two dice thrown for a whole room, where each player chooses when to drop out."),
        },
        {
          title: _("Farkle"),
          line: _("Six dice and scoring combinations. A roll with none of them loses the turn."),
        },
      ]}
    />
  </>
);

const GLOSSARY = [
  {
    title: _("Bank"),
    line: _("To add your turn score to your total, where it counts towards the win."),
  },
  {
    title: _("Break-even point"),
    line: _("The turn score at which one more roll gains as much as it risks, on average."),
  },
  { title: _("Bust"), line: _("The game in which a seven loses the turn score.") },
  {
    title: _("Classic"),
    line: _("The game in which a seven ends the turn, and its score is banked all the same."),
  },
  { title: _("Doubles"), line: _("Both dice showing the same face.") },
  {
    title: _("Jeopardy game"),
    line: _("Any game in which you may stake what a turn has won on making it bigger."),
  },
  { title: _("Seven out"), line: _("To roll a seven, which ends your turn.") },
  {
    title: _("Turn score"),
    line: _("The points that you have rolled this turn, and not yet banked."),
  },
];

const mistakes = <Findings game="dice" topic="mistakes" />;

const glossary = <Glossary entries={GLOSSARY} />;

const chapters = [
  {
    id: "rules",
    title: _("The rules in full"),
    line: _("Classic and bust, scoring, examples"),
    body: rules,
  },
  {
    id: "strategy",
    title: _("When to stop"),
    line: _("A rule of thumb, and where it fails"),
    body: strategy,
  },
  {
    id: "mistakes",
    title: _("The usual mistakes"),
    line: _("And what they cost"),
    body: mistakes,
  },
  {
    id: "odds",
    title: _("The odds"),
    line: _("How long a turn lasts, and what a roll is worth"),
    body: odds,
  },
  {
    id: "ladder",
    title: _("The opponents"),
    line: _("How they play, and how well"),
    body: ladder,
  },
  {
    id: "house-rules",
    title: _("House rules"),
    line: _("Other targets, other doubles, and Pig"),
    body: houseRules,
  },
  {
    id: "origins",
    title: _("Where it comes from"),
    line: _("Its name and its relatives"),
    body: origins,
  },
  {
    id: "glossary",
    title: _("Glossary"),
    line: _("The words used at the table"),
    body: glossary,
  },
];

export const DICE_GUIDE: FullGuide = {
  game: "dice",
  title: _("How to play Sevens Out"),
  picture,
  chapters,
};
