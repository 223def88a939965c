/** How a hand is laid out in rows. A suit is never split, and stays in its row as cards go. */

/** The most cards that share one row, and the most that share two. */
const ONE_ROW = 7;
const TWO_ROWS = 18;
/** A hand that began in four rows closes up into two at this size. */
const CLOSES_UP = 12;

/** The suits in each row, for a hand of this size from a deal of `dealt` each. */
export function suitsByRow(dealt: number, size: number): string[] {
  if (dealt <= ONE_ROW) return ["SHDC"];
  return dealt > TWO_ROWS && size > CLOSES_UP ? ["S", "H", "D", "C"] : ["SH", "DC"];
}

/** The sorted hand, cut into rows, of which none is empty. */
export function inRows<Held extends { card: string }>(hand: Held[], dealt: number): Held[][] {
  return suitsByRow(dealt, hand.length)
    .map((suits) => hand.filter(({ card }) => suits.includes(card.slice(-1))))
    .filter((row) => row.length > 0);
}
