import { opening } from "../play/opening";
import { Die } from "../ui/die";
import { Findings, Glossary, Guide, HouseRules } from "./parts";

const EXAMPLE_TURN = [
  { faces: [5, 3], tone: "plain", words: "5 and 3: turn score 8" },
  { faces: [2, 2], tone: "doubles", words: "Doubles count twice: 16" },
  { faces: [6, 4], tone: "plain", words: "6 and 4: now 26" },
  { faces: [3, 4], tone: "out", words: "A seven ends the turn" },
] as const;

const rules = (
  <>
    <p>
      Race the computer to 100 with two dice. You go first. Each roll adds its total to your turn
      score, and doubles add theirs twice. After a roll that scores, choose: <b>Roll</b> again, or{" "}
      <b>Stop</b> and bank what the turn has made. A seven adds nothing and hands the dice over.
    </p>
    <ol class="guide-example felt">
      {EXAMPLE_TURN.map(({ faces, tone, words }) => (
        <li key={words}>
          <Die face={faces[0]} tone={tone} />
          <Die face={faces[1]} tone={tone} />
          <p>{words}</p>
        </li>
      ))}
    </ol>
    <p>
      What happens to those 26 points depends on one switch. In the <b>classic</b> game they are
      banked anyway. Turn on <b>Seven wipes the turn</b> and you are playing <b>bust</b>: they are
      gone, and every roll becomes a real decision.
    </p>
    <p>
      Only banked points win. Reaching the target in the middle of a turn is not enough until you
      stop, and under bust one more roll can still cost you the lot.
    </p>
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
      Open <b>Rules</b> at the table to seat up to six people and computers, and to change any of
      these.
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

export function DiceGuide() {
  const chapters = [
    { id: "rules", title: "The rules", body: rules },
    { id: "odds", title: "The odds", body: odds },
    { id: "strategy", title: "When to stop", body: strategy },
    { id: "ladder", title: "The opponents", body: ladder },
    { id: "house-rules", title: "House rules", body: houseRules },
  ];
  return <Guide game="dice" title="How to play Sevens Out" chapters={chapters} />;
}
