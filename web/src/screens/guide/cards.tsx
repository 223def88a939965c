import { opening } from "../../engine/opening";
import { number } from "../../language/figures";
import { _, rich } from "../../language/words";
import { Card } from "../../ui/card";
import { Findings, type FullGuide, Glossary, HouseRules } from "./parts";

const CONTROLS = {
  deal: <b>{_("Deal")}</b>,
  rules: <b>{_("Rules")}</b>,
  setup: <b>{_("Players and house rules")}</b>,
};

const picture = (
  <figure class="guide-run felt">
    <div aria-hidden="true">
      {["5H", "6H", "7H", "8H", "9H", "10H"].map((card) => (
        <span key={card}>
          <Card card={card} />
        </span>
      ))}
    </div>
    <figcaption>{_("With six to nine of hearts down, only the five and the ten fit.")}</figcaption>
  </figure>
);

const rules = (
  <>
    <p>
      {_(
        "Be first to get rid of your cards. The whole pack is dealt, 26 each, and whoever has the seven of diamonds starts, with any seven they like. You may also know the game as Fan Tan, Parliament or Card Dominoes.",
      )}
    </p>
    <p>
      {_(
        "On your turn, lay one card: a seven, which opens its suit, or the next card up or down on a suit that is open. Runs go down to the ace and up to the king, and stop there. The two directions are independent, so an eight does not wait for the six.",
      )}
    </p>
    <p>
      {_(
        "If any card of yours fits, you must play. If none does, you pass. The deal ends the moment a hand is empty.",
      )}
    </p>
  </>
);

const lore = (
  <>
    <p>
      {_(
        "You cannot choose to pass, so the whole skill is the order in which you play. This is what card players have always advised.",
      )}
    </p>
    <ul>
      <li>
        <b>{_("A seven is a gate.")}</b>{" "}
        {_(
          "While you hold it, twelve other cards are stuck. That includes your own in the suit, which is the price: they have to get out some time too.",
        )}
      </li>
      <li>
        <b>{_("Open long suits, sit on short ones.")}</b>{" "}
        {_(
          "A suit where you hold many cards gives you moves. One where you hold few gives them to your rival.",
        )}
      </li>
      <li>
        <b>{_("Follow yourself.")}</b>{" "}
        {_(
          "Lay the nine when you have the ten, and the only card that you have let in is your own.",
        )}
      </li>
      <li>
        <b>{_("Aces and kings are dead weight.")}</b>{" "}
        {_(
          "They block nobody, and need every card before them to go down. Start on their suits early.",
        )}
      </li>
      <li>
        <b>{_("A pass is a confession.")}</b>{" "}
        {_(
          "That player holds none of the cards that fit right now. At a full table this is your best clue. With two hands you knew already: whatever you do not hold, they do.",
        )}
      </li>
    </ul>
    <p>{_("The solver can put such advice to the test.")}</p>
    <Findings game="cards" topic="lore" />
  </>
);

const strategy = <Findings game="cards" topic="strategy" />;

const mistakes = (
  <ul>
    <li>{_("Playing a seven just because you can, and freeing half of your rival’s hand.")}</li>
    <li>{_("Blocking a suit in which your own ace or king is the card that suffers.")}</li>
    <li>{_("Choosing a card without asking who holds the next one.")}</li>
    <li>{_("Feeding a rival who has just passed, when another card would keep them stuck.")}</li>
  </ul>
);

const SCORED = {
  // Translators: the subject of "{a_seven} starts at −4."
  a_seven: <b>{_("A seven")}</b>,
  // Translators: the subject of "{any_other_card} gets 5..."
  any_other_card: <b>{_("Any other card")}</b>,
};

const ladder = (
  <>
    <Glossary entries={opening.games.cards.bots} />
    <h3>{_("How the house computer thinks")}</h3>
    <p>
      {_(
        "It never sees your hand and never looks ahead. It gives each card that fits a score, and plays the highest; a tie goes to the one earlier in its hand.",
      )}
    </p>
    <ul>
      <li>
        {rich(
          "{a_seven} starts at −4. It gains 6 for holding the six, 6 for the eight, and 1 for every card held in the suit.",
          SCORED,
        )}
      </li>
      <li>
        {rich(
          "{any_other_card} gets 5 if the computer holds the next one out and −1 if not, plus {step} for each step from the seven.",
          { ...SCORED, step: number(0.4) },
        )}
      </li>
    </ul>
    <Findings game="cards" topic="ladder" />
  </>
);

const houseRules = (
  <>
    <p>
      {rich(
        "The {deal} menu seats two to eight, and friends can share one device: a cover screen keeps each hand private. For these house rules, open {rules} and then {setup}.",
        CONTROLS,
      )}
    </p>
    <HouseRules game="cards" />
    <p>
      {_(
        "In Shichinarabe a player who drops out lays their cards on the table. These stay stranded, and let nothing down, until the run reaches them.",
      )}
    </p>
  </>
);

const chapters = [
  {
    id: "rules",
    title: _("The rules in full"),
    line: _("The deal, the runs and the pass"),
    body: rules,
  },
  {
    id: "lore",
    title: _("Card lore, tested"),
    line: _("The old advice, and whether it holds"),
    body: lore,
  },
  {
    id: "strategy",
    title: _("Playing to win"),
    line: _("What the solver knows"),
    body: strategy,
  },
  {
    id: "mistakes",
    title: _("The usual mistakes"),
    line: _("How good hands are lost"),
    body: mistakes,
  },
  {
    id: "ladder",
    title: _("The opponents"),
    line: _("How they think, and how well"),
    body: ladder,
  },
  {
    id: "house-rules",
    title: _("House rules"),
    line: _("More hands, Fan Tan, matches"),
    body: houseRules,
  },
];

export const CARD_GUIDE: FullGuide = {
  game: "cards",
  title: _("How to play Sevens"),
  picture,
  chapters,
};
