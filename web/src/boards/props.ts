/** All that a board is given. It does not know who runs the game, or where. */

import type { ComponentChild } from "preact";
import type { AskEarlier } from "./dice/turns";

export interface BoardSeat {
  name: string;
  /** The bot whose emblem the seat wears, such as `house`. A person wears their initial. */
  bot: string | null;
  toMove?: boolean;
  away?: boolean;
}

/** What a move wears. With only a `tone` it is the coach's tick, or a warning. */
export interface Badge {
  tone: "good" | "fair" | "bad" | "plain";
  /** Short enough for a card, such as "✓" or "62%". */
  mark?: string;
  /** The verdict in words, such as "wins". It is part of the move's accessible name. */
  figure?: string;
}

/** What makes a board playable. */
export interface Play {
  yourTurn: boolean;
  /** The round is over, so the controls make way for its result. */
  ended: boolean;
  /** A move that has been tapped, and whose answer will be a while. */
  waiting: string | null;
  onMove: (move: string) => void;
  /** A move that the rules forbid was tapped. */
  onRefusal: (objection: string) => void;
  /** Given while a shared device covers the hand, for its owner to turn it up. */
  onReveal?: () => void;
  /** Given while a shared device shows a hand, for its owner to cover it again. */
  onCover?: () => void;
  /** Fetches the part of a dice log that the board does not carry. */
  askEarlier?: AskEarlier;
  /** What stands in place of Stop and Roll, where the dice are real. */
  controls?: ComponentChild;
}

export interface BoardProps<Shown> {
  board: Shown;
  seats: BoardSeat[];
  /** Which game this is, and how far it has got. The id is empty until there is a game. */
  gameId: string;
  turn: number;
  /** The seat that the board is seen from. An onlooker has none. */
  viewer: number | null;
  /** The seat at the near edge of the table. */
  near: number;
  /** What has just happened, and what should happen next. */
  note?: string;
  prompt?: string;
  /** The coach's advice, which takes the place of the note. */
  hint?: ComponentChild;
  /** By move. */
  badges?: Record<string, Badge>;
  /** On a board under study, where no hand is held: tries any move that has a badge. */
  onTry?: (move: string) => void;
  /** Without it the board is only looked at. */
  play?: Play;
}
