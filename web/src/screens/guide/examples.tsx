/** The worked examples that the engine played, drawn with the tables' own dice and cards. */
import type { DiceRoll, Moment } from "../../../generated/routes";
import { _ } from "../../language/words";
import { Card, RANKS, SUITS } from "../../ui/card";
import { Die } from "../../ui/die";
import { numbersAttached } from "../../ui/words";

const SUIT_SYMBOLS = "♠♥♦♣";

const rankOf = (card: string) => card.slice(0, -1);
const suitOf = (card: string) => SUITS.indexOf(card.slice(-1));
const labelOf = (card: string) => rankOf(card) + SUIT_SYMBOLS.charAt(suitOf(card));

export function Rolls({ rolls }: { rolls: DiceRoll[] }) {
  return (
    <ol class="guide-example felt">
      {rolls.map(({ faces, tone, caption }, roll) => (
        <li key={roll}>
          <span role="img" aria-label={faces.join("-")}>
            {faces.map((face, die) => (
              <Die key={die} face={face} tone={tone} />
            ))}
          </span>
          <p>{caption}</p>
        </li>
      ))}
    </ol>
  );
}

interface CardsProps {
  label: string;
  cards: string[];
  marked: string[];
}

function Hand({ label, cards, marked }: CardsProps) {
  const isDimmed = (card: string) => marked.length > 0 && !marked.includes(card);
  return (
    <div>
      <p>{numbersAttached(label)}</p>
      <div class="guide-cards" role="img" aria-label={cards.map(labelOf).join(" ")}>
        {cards.map((card) => (
          <span key={card} data-marked={marked.includes(card)} data-dimmed={isDimmed(card)}>
            <Card card={card} />
          </span>
        ))}
      </div>
    </div>
  );
}

/** A row for each suit that is open, with every card in its rank's column. */
function Runs({ label, cards, marked }: CardsProps) {
  const rows = SUITS.map((_suit, suit) => cards.filter((card) => suitOf(card) === suit));
  return (
    <div>
      <p>{label}</p>
      <div role="img" aria-label={cards.map(labelOf).join(" ")}>
        {rows
          .filter((row) => row.length > 0)
          .map((row) => (
            <div class="guide-cards" key={row[0]}>
              {RANKS.map((rank) => {
                const card = row.find((each) => rankOf(each) === rank);
                return (
                  <span key={rank} data-marked={card && marked.includes(card)}>
                    {card && <Card card={card} />}
                  </span>
                );
              })}
            </div>
          ))}
      </div>
    </div>
  );
}

export function Position({ moment: { table, hands, marked } }: { moment: Moment }) {
  if (table.length === 0 && hands.length === 0) return null;
  return (
    <div class="guide-position felt">
      {table.length > 0 && <Runs label={_("On the table")} cards={table} marked={marked} />}
      {hands.map(({ label, cards }) => (
        <Hand key={label} label={label} cards={cards} marked={marked} />
      ))}
    </div>
  );
}
