/** How cards move: from the pack to the hands, from a hand to the table, and along a hand. */
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { CardBoard } from "../../../generated/routes";
import { isStill, over } from "../../ui/motion";
import type { BoardProps } from "../props";

const GLIDE = "cubic-bezier(0.2, 0.7, 0.3, 1)";
const LAY = { duration: 420, easing: GLIDE };
const CLOSE_UP = { duration: 260, easing: GLIDE };
const DEAL = { duration: 320, easing: GLIDE, fill: "backwards" } as const;
/** The last card leaves the pack this long after the first, and is down as the computer replies. */
const DEAL_SPREAD_MS = 440;

const placeOf = (element: Element) => element.getBoundingClientRect();
const within = (parent: Element | null | undefined, selector: string) => [
  ...(parent?.querySelectorAll<HTMLElement>(selector) ?? []),
];

/** Flies a card to its place on the table, above the others, rising on the way. */
export function lay(element: Element, from: DOMRect | undefined): void {
  if (!from || isStill()) return;
  element.animate({ transform: [over(from, placeOf(element)), "none"], zIndex: [3, 3] }, LAY);
  const rise = { transform: ["none", "scale(1.3) rotate(-7deg)", "none"] };
  element.firstElementChild?.animate(rise, { ...LAY, easing: "ease-out" });
}

/** Every hand is dealt at once, a card at a time. All are measured before any is moved. */
function deal(hands: Element[], from: DOMRect): void {
  const flights = hands.flatMap((hand) =>
    within(hand, ".card").map((card, place, { length }) => ({
      card,
      start: `${over(from, placeOf(card))} rotate(-30deg)`,
      delay: (DEAL_SPREAD_MS * place) / length,
    })),
  );
  for (const { card, start, delay } of flights) {
    card.animate({ transform: [start, "none"], opacity: [0, 1, 1, 1] }, { ...DEAL, delay });
  }
}

function packOn(runs: Element): DOMRect {
  const { x, y, width, height } = placeOf(runs);
  return new DOMRect(x + width / 2, y + height * 0.38, 0, height * 0.24);
}

function closeUp(hand: HTMLElement[], before: Map<string | undefined, DOMRect>): void {
  const moves = hand.map((held) => [held, before.get(held.dataset.card), placeOf(held)] as const);
  for (const [held, old, now] of moves) {
    if (!old || (old.x === now.x && old.y === now.y)) continue;
    const start = `translate(${old.x - now.x}px, ${old.y - now.y}px)`;
    held.firstElementChild?.animate({ transform: [start, "none"] }, CLOSE_UP);
  }
}

/** Deals and closes up the hands beside `runs`. Returns where a card just laid came from. */
export function useTravel(props: BoardProps<CardBoard>, runs: RefObject<HTMLElement | null>) {
  const { board, gameId, turn, viewer } = props;
  const find = (selector: string) => within(runs.current?.parentElement, selector);
  const backOf = (seat: number | null) =>
    find(`[data-seat="${seat}"] :is(.portrait, .fan .card)`)
      .filter((each) => each.offsetWidth)
      .map(placeOf)
      .at(-1);
  // Measured while rendering, when the page still shows the hand as it was before this move.
  const before = useMemo(
    () => new Map(find("[data-card]").map((held) => [held.dataset.card, placeOf(held)])),
    [gameId, turn],
  );
  useLayoutEffect(() => {
    if (board.last_mover !== null && before.size && !isStill())
      closeUp(find("[data-card]"), before);
  }, [before]);
  useLayoutEffect(() => {
    if (!runs.current || !gameId || board.last_mover !== null || isStill()) return;
    deal(find(".hand, .fan"), packOn(runs.current));
  }, [gameId, board.deal_number]);
  // On a shared device a hand is picked up from its seat.
  const pickedUp = props.play?.onCover !== undefined;
  useLayoutEffect(() => {
    const seat = pickedUp && !isStill() && backOf(viewer);
    if (seat) deal(find(".hand"), seat);
  }, [pickedUp]);
  return (card: string) => before.get(card) ?? backOf(board.last_mover);
}
