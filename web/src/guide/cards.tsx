import { opening } from "../play/opening";
import { Card } from "../ui/card";
import { Findings, Glossary, Guide, HouseRules } from "./parts";

const picture = (
  <figure class="guide-run felt">
    <div aria-hidden="true">
      {["5H", "6H", "7H", "8H", "9H", "10H"].map((card) => (
        <span key={card}>
          <Card card={card} />
        </span>
      ))}
    </div>
    <figcaption>With six to nine of hearts down, only the five and the ten fit.</figcaption>
  </figure>
);

const rules = (
  <>
    <p>
      Be first to get rid of your cards. The whole pack is dealt, 26 each, and whoever has the seven
      of diamonds starts, with any seven they like. You may also know the game as Fan Tan,
      Parliament or Card Dominoes.
    </p>
    <p>
      On your turn, lay one card: a seven, which opens its suit, or the next card up or down on a
      suit that is open. Runs go down to the ace and up to the king, and stop there. The two
      directions are independent, so an eight does not wait for the six.
    </p>
    <p>
      If any card of yours fits, you must play. If none does, you pass. The deal ends the moment a
      hand is empty.
    </p>
  </>
);

const lore = (
  <>
    <p>
      You cannot choose to pass, so the whole skill is the order in which you play. This is what
      card players have always advised.
    </p>
    <ul>
      <li>
        <b>A seven is a gate.</b> While you hold it, twelve other cards are stuck. That includes
        your own in the suit, which is the price: they have to get out some time too.
      </li>
      <li>
        <b>Open long suits, sit on short ones.</b> A suit where you hold many cards gives you moves.
        One where you hold few gives them to your rival.
      </li>
      <li>
        <b>Follow yourself.</b> Lay the nine when you have the ten, and the only card that you have
        let in is your own.
      </li>
      <li>
        <b>Aces and kings are dead weight.</b> They block nobody, and need every card before them to
        go down. Start on their suits early.
      </li>
      <li>
        <b>A pass is a confession.</b> That player holds none of the cards that fit right now. At a
        full table this is your best clue. With two hands you knew already: whatever you do not
        hold, they do.
      </li>
    </ul>
    <p>The solver can put such advice to the test.</p>
    <Findings game="cards" topic="lore" />
  </>
);

const strategy = <Findings game="cards" topic="strategy" />;

const mistakes = (
  <ul>
    <li>Playing a seven just because you can, and freeing half of your rival’s hand.</li>
    <li>Blocking a suit in which your own ace or king is the card that suffers.</li>
    <li>Choosing a card without asking who holds the next one.</li>
    <li>Feeding a rival who has just passed, when another card would keep them stuck.</li>
  </ul>
);

const ladder = (
  <>
    <Glossary entries={opening.games.cards.bots} />
    <h3>How the house computer thinks</h3>
    <p>
      It never sees your hand and never looks ahead. It gives each card that fits a score, and plays
      the highest; a tie goes to the one earlier in its hand.
    </p>
    <ul>
      <li>
        <b>A seven</b> starts at −4. It gains 6 for holding the six, 6 for the eight, and 1 for
        every card held in the suit.
      </li>
      <li>
        <b>Any other card</b> gets 5 if the computer holds the next one out and −1 if not, plus 0.4
        for each step from the seven.
      </li>
    </ul>
    <Findings game="cards" topic="ladder" />
  </>
);

const houseRules = (
  <>
    <p>
      The <b>Deal</b> menu seats two to eight, and friends can share one device: a cover screen
      keeps each hand private. For these house rules, open <b>Rules</b> and then{" "}
      <b>Players and house rules</b>.
    </p>
    <HouseRules game="cards" />
    <p>
      In Shichinarabe a player who drops out lays their cards on the table. These stay stranded, and
      let nothing down, until the run reaches them.
    </p>
  </>
);

export function CardGuide() {
  const chapters = [
    {
      id: "rules",
      title: "The rules in full",
      line: "The deal, the runs and the pass",
      body: rules,
    },
    {
      id: "lore",
      title: "Card lore, tested",
      line: "The old advice, and whether it holds",
      body: lore,
    },
    { id: "strategy", title: "Playing to win", line: "What the solver knows", body: strategy },
    {
      id: "mistakes",
      title: "The usual mistakes",
      line: "How good hands are lost",
      body: mistakes,
    },
    { id: "ladder", title: "The opponents", line: "How they think, and how well", body: ladder },
    {
      id: "house-rules",
      title: "House rules",
      line: "More hands, Fan Tan, matches",
      body: houseRules,
    },
  ];
  return <Guide game="cards" title="How to play Sevens" picture={picture} chapters={chapters} />;
}
