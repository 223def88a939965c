import type { ReviewCards, ReviewDice } from "../../generated/routes";
import { Runs } from "../cards/runs";
import { Card } from "../ui/card";
import { Die } from "../ui/die";

function DiceBoard({ dice, names }: { dice: ReviewDice; names: string[] }) {
  return (
    <>
      <dl class="review-scores">
        {names.map((name, seat) => (
          <div key={name}>
            <dt class="shortened">{name}</dt>
            <dd>{dice.scores[seat]}</dd>
          </div>
        ))}
      </dl>
      <div class="review-dice">
        {dice.roll?.faces.map((face, place) => (
          <Die key={place} face={face} tone={dice.roll?.tone} />
        ))}
        <p>
          Turn score <b>{dice.turn_score}</b>
        </p>
      </div>
    </>
  );
}

function CardBoard({ cards, names }: { cards: ReviewCards; names: string[] }) {
  return (
    <>
      <Runs layout={cards.layout} />
      {cards.hands.map((hand, seat) => (
        <div class="review-hand" key={seat}>
          <span class="shortened">{names[seat]}</span>
          <span role="img" aria-label={hand.join(", ") || "No cards"}>
            {hand.map((card) => (
              <span key={card} class={cards.layout.open.includes(card) ? "fits" : ""}>
                <Card card={card} />
              </span>
            ))}
          </span>
        </div>
      ))}
    </>
  );
}

export function Board({ board, names }: { board: ReviewDice | ReviewCards; names: string[] }) {
  return (
    <div class="review-board felt">
      {board.game === "dice" && <DiceBoard dice={board} names={names} />}
      {board.game === "cards" && <CardBoard cards={board} names={names} />}
    </div>
  );
}
