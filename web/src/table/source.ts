import type { ReadonlySignal } from "@preact/signals";
import type { TableCommand, TableView } from "../../generated/routes";
import type { AskEarlier } from "../boards/dice/turns";
import type { Badge } from "../boards/props";

/** The table screen itself only makes moves. What a toolbar does is between it and its source. */
export type Command = Extract<TableCommand, { do: "move" }>;

/**
 * Whatever runs the game that the table screen draws: this device, a room, a script that the build
 * made, or a position under study. The screen reads a view and sends commands, and knows no more.
 */
export interface Source {
  readonly view: ReadonlySignal<TableView>;
  /** Resolves once the command is answered. A source shows a refusal itself, and never rejects. */
  send(command: Command): Promise<unknown>;

  /** Keeps the view up to date while it is on the screen. Returns a function that stops. */
  open?(): () => void;
  /** Lets the bots play, where it is the page that paces them. Returns a function that pauses. */
  runBots?(): () => void;
  /** Fetches the turns of a dice game that are too old for the view to carry. */
  readonly askEarlier?: AskEarlier;
  /** The moves to mark as recommended. */
  readonly advised?: ReadonlySignal<string[]>;
  /** What each move wears, in place of those ticks. */
  readonly badges?: ReadonlySignal<Record<string, Badge>>;
  /** A move that has been sent, and whose answer will be a while. */
  readonly earlyMove?: ReadonlySignal<string | null>;
  /** Answers a tap on a move that the rules forbid. Without it, the objection is read aloud. */
  readonly refuse?: (objection: string) => void;
  /** What happens is read aloud by the source or its screen, so the table keeps quiet. */
  readonly narrates?: boolean;
  /** The other players are elsewhere, so a sound calls this one to their turn. */
  readonly isRemote?: boolean;
}

/** The command for a move, if this view lets its seat make one. It names the turn that was seen. */
export function moveAt({ seat, turn, phase }: TableView, move: string): Command | null {
  return phase === "person" && seat !== null ? { do: "move", seat, turn, move } : null;
}
