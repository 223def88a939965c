import { opening } from "../play/opening";
import { Die } from "../ui/die";
import { Findings, Glossary, Guide, HouseRules } from "./parts";

const EXAMPLE_TURN = [
  { faces: [5, 3], tone: "plain", words: "5 and 3 make 8" },
  { faces: [2, 2], tone: "doubles", words: "Doubles! Now 16" },
  { faces: [6, 4], tone: "plain", words: "10 more make 26" },
  { faces: [3, 4], tone: "out", words: "Seven: turn over" },
] as const;

const picture = (
  <ol class="guide-example felt">
    {EXAMPLE_TURN.map(({ faces, tone, words }) => (
      <li key={words}>
        <Die face={faces[0]} tone={tone} />
        <Die face={faces[1]} tone={tone} />
        <p>{words}</p>
      </li>
    ))}
  </ol>
);

const rules = (
  <>
    <p>
      Race the computer to 100 with two dice. You go first. Each roll adds its total to your turn
      score, and doubles add theirs twice. After a roll that scores, choose: <b>Roll</b> again, or{" "}
      <b>Stop</b> and bank what the turn has made. A seven adds nothing and hands the dice over.
    </p>
    <p>
      What a seven does to your turn score depends on one switch. In the <b>classic</b> game it is
      banked anyway. Turn on <b>Seven wipes the turn</b> and you are playing <b>bust</b>: it is
      gone, and every roll becomes a real decision.
    </p>
    <p>
      Only banked points win. Reaching the target in the middle of a turn is not enough until you
      stop, and under bust one more roll can still cost you the lot.
    </p>
    <Findings game="dice" topic="rules" />
    <Findings game="dice" topic="examples" />
  </>
);

const strategy = (
  <>
    <p>
      <b>Classic</b> asks nothing of you: a seven costs no points, so roll until you have enough.
      For <b>bust</b>, the rule of thumb goes like this.
    </p>
    <ul>
      <li>If banking wins, bank.</li>
      <li>
        If your rival is within 40 of the target, you may not get another turn. Roll for the win.
      </li>
      <li>If any scoring roll would take you home, take that roll.</li>
      <li>
        Otherwise stop at 42. With a lead of 30 or more, settle for 25 to 30; when 30 or more
        behind, push on to between 50 and 60.
      </li>
      <li>The dice have no memory. A seven is never “due”.</li>
    </ul>
    <p>That is decent advice. The solver shows where it falls short.</p>
    <Findings game="dice" topic="strategy" />
  </>
);

const ladder = (
  <>
    <Glossary entries={opening.games.dice.bots} />
    <p>
      The house computer never stops in a classic game. Under bust it banks as soon as that wins,
      and otherwise at a turn score of 25, or of 15 when it leads by 20 or more. Ask the coach “Why
      did it play that?” to see its sums.
    </p>
    <Findings game="dice" topic="ladder" />
  </>
);

const houseRules = (
  <>
    <p>
      At the table, open <b>Rules</b> and then <b>Players and house rules</b> to seat up to six
      people and computers, and to change any of these.
    </p>
    <HouseRules game="dice" />
  </>
);

const odds = (
  <>
    <p>
      Every figure here is computed from the rules. To see the working, and try it out, visit the{" "}
      <a href="#/lab">probability lab</a>.
    </p>
    <Findings game="dice" topic="odds" />
  </>
);

const origins = (
  <>
    <p>
      Nobody knows who made it up. It is one of a family of jeopardy games that were passed from
      table to table in Britain and North America during the twentieth century. Collectors of games
      were the first to write it down, with a target of 500 or 1,000.
    </p>
    <p>
      The name is borrowed from Craps, where “seven out” is called when a seven ends the shooter’s
      turn. These days you will most often meet it in a classroom, as a way into probability.
    </p>
    <p>It has three well-known relatives.</p>
    <Glossary
      entries={[
        {
          title: "Pig",
          line: "One die, and a 1 loses the turn. You can play it here, as a house rule.",
        },
        {
          title: "Skunk",
          line: "Two dice thrown for a whole room, where each player chooses when to drop out.",
        },
        {
          title: "Farkle",
          line: "Six dice and scoring combinations. A roll with none of them loses the turn.",
        },
      ]}
    />
  </>
);

const GLOSSARY = [
  { title: "Bank", line: "To add your turn score to your total, where it counts towards the win." },
  {
    title: "Break-even point",
    line: "The turn score at which one more roll gains as much as it risks, on average.",
  },
  { title: "Bust", line: "The game in which a seven loses the turn score." },
  {
    title: "Classic",
    line: "The game in which a seven ends the turn, and its score is banked all the same.",
  },
  { title: "Doubles", line: "Both dice showing the same face." },
  {
    title: "Jeopardy game",
    line: "Any game in which you may stake what a turn has won on making it bigger.",
  },
  { title: "Seven out", line: "To roll a seven, which ends your turn." },
  { title: "Turn score", line: "The points that you have rolled this turn, and not yet banked." },
];

export function DiceGuide() {
  const mistakes = <Findings game="dice" topic="mistakes" />;
  const glossary = <Glossary entries={GLOSSARY} />;
  const chapters = [
    {
      id: "rules",
      title: "The rules in full",
      line: "Classic and bust, scoring, examples",
      body: rules,
    },
    {
      id: "strategy",
      title: "When to stop",
      line: "A rule of thumb, and where it fails",
      body: strategy,
    },
    { id: "mistakes", title: "The usual mistakes", line: "And what they cost", body: mistakes },
    {
      id: "odds",
      title: "The odds",
      line: "How long a turn lasts, and what a roll is worth",
      body: odds,
    },
    { id: "ladder", title: "The opponents", line: "How they play, and how well", body: ladder },
    {
      id: "house-rules",
      title: "House rules",
      line: "Other targets, other doubles, and Pig",
      body: houseRules,
    },
    {
      id: "origins",
      title: "Where it comes from",
      line: "Its name and its relatives",
      body: origins,
    },
    { id: "glossary", title: "Glossary", line: "The words used at the table", body: glossary },
  ];
  return <Guide game="dice" title="How to play Sevens Out" picture={picture} chapters={chapters} />;
}
