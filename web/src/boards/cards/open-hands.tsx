import built from "../../../generated/card-names.json";
import type { CardBoard } from "../../../generated/routes";
import { enumerated } from "../../language/formats";
import { _, inLanguage } from "../../language/words";
import { Card, CardBack } from "../../ui/card";
import { BadgeMark, nameWith, TryButton } from "../badge";
import type { BoardProps } from "../props";
import "./open-hands.css";

const CARD_NAMES = inLanguage<Record<string, string>>("card-names", built);

function told(name: string, hand: string[]): string {
  if (!hand.length) return _("{name} holds: no cards", { name });
  const cards = enumerated(hand.map((card) => CARD_NAMES[card] ?? card));
  return _("{name} holds: {cards}", { name, cards });
}

function OpenCard({ card, board, badges, onTry }: BoardProps<CardBoard> & { card: string }) {
  const badge = badges?.[card];
  const face = (
    <>
      <Card card={card} />
      <BadgeMark badge={badge} />
    </>
  );
  if (badge && onTry) {
    return (
      <button type="button" data-card={card} data-badge={badge.tone} onClick={() => onTry(card)}>
        {face}
        <span class="visually-hidden">{nameWith(CARD_NAMES[card] ?? card, badge)}</span>
      </button>
    );
  }
  const fits = board.layout.open.includes(card);
  return (
    <span class={fits ? "fits" : ""} data-card={card} data-badge={badge?.tone} aria-hidden="true">
      {face}
    </span>
  );
}

const MOST_IN_A_ROW = 16;

/** A hand that is not known lies face down. On its turn, the cards that it might play are shown. */
function OpenHand(props: BoardProps<CardBoard> & { seat: number }) {
  const { board, seats, seat, badges = {}, onTry } = props;
  const { name = "", toMove = false } = seats[seat] ?? {};
  const hand = board.open_hands[seat] ?? [];
  const faceDown = hand.length ? 0 : (board.hand_sizes[seat] ?? 0);
  const mightPlay = toMove ? Object.keys(badges).filter((move) => move !== "pass") : [];
  const cards = faceDown ? mightPlay : hand;
  const label = faceDown
    ? _("{name} holds unknown cards: {count}", { name, count: faceDown })
    : told(name, hand);
  return (
    <div class="open-hand" data-to-move={toMove || undefined}>
      <bdi class="shortened" role="img" aria-label={label}>
        {name}
      </bdi>
      <div data-long={cards.length > MOST_IN_A_ROW || undefined}>
        {faceDown > 0 && (
          <span class="face-down" aria-hidden="true">
            <CardBack />
            <b>{faceDown}</b>
          </span>
        )}
        {cards.map((card) => (
          <OpenCard key={card} {...props} card={card} />
        ))}
        {toMove && badges.pass && onTry && (
          <TryButton label={board.pass_label} badge={badges.pass} onClick={() => onTry("pass")} />
        )}
      </div>
    </div>
  );
}

/** Every hand face up, but for the viewer's, which is held as usual. */
export function OpenHands(props: BoardProps<CardBoard>) {
  const shown = [...props.board.open_hands.keys()].filter((seat) => seat !== props.viewer);
  return (
    <div class="open-hands" data-full={shown.length > 2 || undefined}>
      {shown.map((seat) => (
        <OpenHand key={seat} {...props} seat={seat} />
      ))}
    </div>
  );
}
