import type { LessonMove, ReviewCards, ReviewDice } from "../../generated/routes";
import { Runs } from "../cards/runs";
import { _, number, rich } from "../language/words";
import { Card } from "../ui/card";
import { Die } from "../ui/die";

interface BoardProps<Shown> {
  board: Shown;
  names: string[];
  /** The moves that a lesson compares on this board. */
  choice: LessonMove[];
}

function DiceBoard({ dice, names }: { dice: ReviewDice; names: string[] }) {
  return (
    <>
      <dl class="review-scores">
        {names.map((name, seat) => (
          <div key={name}>
            <dt class="shortened">{name}</dt>
            <dd>{number(dice.scores[seat] ?? 0)}</dd>
          </div>
        ))}
      </dl>
      <div class="review-dice">
        {dice.roll?.faces.map((face, place) => (
          <Die key={place} face={face} tone={dice.roll?.tone} />
        ))}
        <p>{rich("Turn score {score}", { score: <b>{number(dice.turn_score)}</b> })}</p>
      </div>
    </>
  );
}

function CardBoard({ board: cards, names, choice }: BoardProps<ReviewCards>) {
  const look = (card: string) => {
    const compared = choice.find(({ move }) => move === card);
    if (compared) return compared.good ? "fits good" : "fits bad";
    return cards.layout.open.includes(card) ? "fits" : "";
  };
  return (
    <>
      <Runs layout={cards.layout} />
      {cards.hands.map((hand, seat) => (
        <div class="review-hand" key={seat}>
          <span class="shortened">{names[seat]}</span>
          <span role="img" aria-label={cards.hands_told[seat] || _("No cards")}>
            {hand.map((card) => (
              <span key={card} class={look(card)}>
                <Card card={card} />
              </span>
            ))}
          </span>
        </div>
      ))}
    </>
  );
}

export function Board({ board, names, choice }: BoardProps<ReviewDice | ReviewCards>) {
  return (
    <div class="review-board felt">
      {choice.length > 0 && <p class="review-before">{_("Just before the move")}</p>}
      {board.game === "dice" && <DiceBoard dice={board} names={names} />}
      {board.game === "cards" && <CardBoard board={board} names={names} choice={choice} />}
    </div>
  );
}
